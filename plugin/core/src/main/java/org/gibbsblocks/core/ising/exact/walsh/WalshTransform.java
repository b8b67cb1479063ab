package org.gibbsblocks.core.ising.exact.walsh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.exact.algebra.VectorLoops;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.PlusMinusForm;
import org.gibbsblocks.core.run.Run;

/**
 * The mean of every product of a few spins, which are the low coefficients of the Walsh-Hadamard
 * transform of the law (Yates 1937). The first sites tell the lanes of a row apart. The others are
 * transformed depth first, keeping only the rows of few sites, so that the whole law is never held.
 * For n sites it costs a small multiple of 2^n.
 */
final class WalshTransform {
  static final int LANE_SITES = 10;

  /** The weights of a row may span e^500, which leaves room to scale rows against each other. */
  private static final double LARGEST_RANGE = 500;

  private static final int SITES_WORTH_A_THREAD = 17;
  private static final int THREADED_LEVELS = 2;

  private record Row(int sites, double[] lanes) {}

  private record Sums(double logScale, List<Row> rows) {}

  private final double[][] couplings;
  private final int laneSites;
  private final int degree;
  private final double[] laneWeights;
  private final Run run;
  private final Map<Integer, double[]> rows = new HashMap<>();
  private final double total;
  private final double logZ;

  /** For products of at most {@code degree} spins. */
  WalshTransform(PlusMinusForm form, int degree, Run run) {
    IsingModel model = form.model();
    Graph graph = model.graph();
    this.degree = degree;
    this.run = run;
    couplings = new double[graph.sites()][graph.sites()];
    for (int edge = 0; edge < graph.edges(); edge++) {
      couplings[graph.source(edge)][graph.target(edge)] = model.couplings()[edge];
      couplings[graph.target(edge)][graph.source(edge)] = model.couplings()[edge];
    }
    laneSites = laneSites(model);
    laneWeights = laneExponents();
    double largest = Arrays.stream(laneWeights).max().orElseThrow();
    Arrays.setAll(laneWeights, lane -> Math.exp(laneWeights[lane] - largest));
    Sums sums = sum(graph.sites(), model.fields(), 0);
    for (Row row : sums.rows) {
      transformLanes(row.lanes);
      rows.put(row.sites, row.lanes);
    }
    total = sums.rows.get(0).lanes[0];
    logZ = form.constant() + largest + sums.logScale + Math.log(total);
  }

  /** As many as the range of doubles allows. */
  static int laneSites(IsingModel model) {
    int sites = Math.min(LANE_SITES, model.graph().sites());
    while (range(model, sites) > LARGEST_RANGE) {
      sites--;
    }
    return sites;
  }

  /** The most that the edges among the first sites can change the exponent. */
  private static double range(IsingModel model, int sites) {
    return IntStream.range(0, model.graph().edges())
        .filter(edge -> Monomial.ends(model.graph(), edge) >> sites == 0)
        .mapToDouble(edge -> 2 * Math.abs(model.couplings()[edge]))
        .sum();
  }

  double logZ() {
    return logZ;
  }

  /** The mean of the product of the spins of a set of sites, given as bits. */
  double mean(int sites) {
    int lane = sites & (laneWeights.length - 1);
    return Objects.requireNonNull(rows.get(sites - lane))[lane] / total;
  }

  private double[] laneExponents() {
    double[] exponents = new double[1 << laneSites];
    for (int site = 0; site < laneSites; site++) {
      for (int lane = 0; lane < 1 << site; lane++) {
        double pull = 0;
        for (int other = 0; other < site; other++) {
          pull += couplings[site][other] * (2 * (lane >> other & 1) - 1);
        }
        exponents[lane | 1 << site] = exponents[lane] + pull;
        exponents[lane] -= pull;
      }
    }
    return exponents;
  }

  /** Sums over the first sites, to whose fields the others have added, as to the exponent. */
  private Sums sum(int sites, double[] fields, double exponent) {
    if (sites == laneSites) {
      return leaf(fields, exponent);
    }
    Sums[] halves = new Sums[2];
    if (sites >= SITES_WORTH_A_THREAD && sites > couplings.length - THREADED_LEVELS) {
      run.parallel(2, state -> halves[state] = given(sites - 1, 2 * state - 1, fields, exponent));
    } else {
      run.checkCancelled();
      halves[0] = given(sites - 1, -1, fields, exponent);
      halves[1] = given(sites - 1, 1, fields, exponent);
    }
    double logScale = Math.max(halves[0].logScale, halves[1].logScale);
    double minus = Math.exp(halves[0].logScale - logScale);
    double plus = Math.exp(halves[1].logScale - logScale);
    List<Row> joined = halves[0].rows;
    for (int k = 0; k < halves[1].rows.size(); k++) {
      Row row = joined.get(k);
      double[] other = halves[1].rows.get(k).lanes;
      VectorLoops.butterfly(
          row.lanes, other, row.lanes, other, minus, plus, -minus, plus, other.length);
      if (Integer.bitCount(row.sites) < degree) {
        joined.add(new Row(row.sites | 1 << (sites - 1), other));
      }
    }
    return new Sums(logScale, joined);
  }

  private Sums given(int site, int spin, double[] fields, double exponent) {
    double[] pulled = new double[site];
    for (int other = 0; other < site; other++) {
      pulled[other] = fields[other] + spin * couplings[site][other];
    }
    return sum(site, pulled, exponent + spin * fields[site]);
  }

  private Sums leaf(double[] fields, double exponent) {
    double[] lanes = new double[laneWeights.length];
    double logScale = exponent;
    lanes[0] = 1;
    for (int site = 0; site < laneSites; site++) {
      double unlikely = Math.exp(-2 * Math.abs(fields[site]));
      double plus = fields[site] < 0 ? unlikely : 1;
      double minus = fields[site] < 0 ? 1 : unlikely;
      logScale += Math.abs(fields[site]);
      for (int lane = 0, half = 1 << site; lane < half; lane++) {
        lanes[lane + half] = lanes[lane] * plus;
        lanes[lane] *= minus;
      }
    }
    for (int lane = 0; lane < lanes.length; lane++) {
      lanes[lane] *= laneWeights[lane];
    }
    return new Sums(logScale, new ArrayList<>(List.of(new Row(0, lanes))));
  }

  private static void transformLanes(double[] lanes) {
    for (int half = 1; half < lanes.length; half *= 2) {
      for (int pair = 0; pair < lanes.length / 2; pair++) {
        int lane = pair + (pair & -half);
        double minus = lanes[lane];
        lanes[lane] += lanes[lane + half];
        lanes[lane + half] -= minus;
      }
    }
  }
}
