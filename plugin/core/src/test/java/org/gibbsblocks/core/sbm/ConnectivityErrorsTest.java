package org.gibbsblocks.core.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.interval.IntervalUtils;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.law.Bernoulli;
import org.gibbsblocks.core.sbm.law.Poisson;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.sample.SampledNodes;
import org.gibbsblocks.core.sbm.uncertainty.ConnectivityErrors;
import org.gibbsblocks.core.sbm.uncertainty.Interval;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Intervals against closed forms and repeated draws; refitted rates against all pairs. */
class ConnectivityErrorsTest {
  private static final Run RUN = Run.serial();
  private static final int[] SIZES = {30, 22};

  private static BlockFit fitFromTruth(Planted planted) {
    return new BlockFitter(planted.network(), new BlockFitOptions(OptionalInt.empty(), 1e-6, 50, 1))
        .from(planted.model().blocks(), planted.population().labels(), RUN);
  }

  @Test
  void sureBlocksHaveWilsonsInterval() {
    Planted planted = Planted.of(Setup.PLAIN, SIZES, (q, l) -> q.equals(l) ? 0.8 : 0, 1);
    BlockFit fit = fitFromTruth(planted);
    Interval[][] intervals = ConnectivityErrors.of(fit, RUN).get(0);

    double share = fit.model().between(0, 0).connectivity();
    var wilson = IntervalUtils.getWilsonScoreInterval(435, (int) Math.round(435 * share), 0.95);
    assertThat(intervals[0][0].error())
        .isCloseTo(Math.sqrt(share * (1 - share) / 435), within(1e-9));
    assertThat(intervals[0][0].lower()).isCloseTo(wilson.getLowerBound(), within(1e-9));
    assertThat(intervals[0][0].upper()).isCloseTo(wilson.getUpperBound(), within(1e-9));
    assertThat(intervals[1][0].lower()).isZero();
    assertThat(intervals[1][0].upper())
        .isCloseTo(
            IntervalUtils.getWilsonScoreInterval(660, 0, 0.95).getUpperBound(), within(1e-9));
  }

  @ParameterizedTest
  @EnumSource(NetworkKind.class)
  void doubtAndUnobservedPairsEnterAsInSumsOverAllPairs(NetworkKind kind) {
    Planted planted =
        Planted.of(
            new Setup(kind, new Poisson(), false), SIZES, (q, l) -> q.equals(l) ? 0.2 : 0.06, 1);
    SideSizes nodes = planted.population().nodes();
    int size = nodes.total();
    double[][] weights = new double[size][size];
    for (int edge = 0; edge < planted.edges().size(); edge++) {
      weights[planted.edges().sources()[edge]][planted.edges().targets()[edge]] =
          planted.edges().weights()[edge];
    }
    NodePairs.Builder hidden = new NodePairs.Builder(size * size);
    List<int[]> observed = new ArrayList<>();
    for (int i = 0; i < nodes.sources(); i++) {
      for (int j = kind == NetworkKind.UNDIRECTED ? i : nodes.first(kind.sides() - 1);
          j < size;
          j++) {
        weights[i][j] += kind == NetworkKind.UNDIRECTED ? weights[j][i] : 0;
        if (i != j && weights[i][j] == 0 && (i + 3 * j) % 7 == 0) {
          hidden.add(i, j, 0);
        } else if (i != j) {
          observed.add(new int[] {i, j});
        }
      }
    }
    Network network =
        Network.of(kind, nodes, planted.edges(), hidden.build(), new Poisson(), false, RUN);
    BlockFit fit =
        new BlockFitter(network, Planted.DEFAULTS)
            .from(planted.model().blocks(), planted.population().labels(), RUN);
    int[] cell = {0, fit.model().firstTarget() + 1};
    double rate = fit.model().between(cell[0], cell[1]).connectivity();
    double pairs = 0;
    double[][] scores = new double[2][size];
    for (int[] pair : observed) {
      for (int turn = 0; turn < (kind == NetworkKind.UNDIRECTED ? 2 : 1); turn++) {
        pairs += fit.membership(pair[turn], cell[0]) * fit.membership(pair[1 - turn], cell[1]);
        for (int end = 0; end < 2; end++) {
          scores[end][pair[end ^ turn]] +=
              fit.membership(pair[1 ^ end ^ turn], cell[1 - end])
                  * (weights[pair[0]][pair[1]] - rate);
        }
      }
    }
    double lost = 0;
    for (int at = 0; at < 2 * size; at++) {
      double share = fit.membership(at % size, cell[at / size]);
      lost += share * (1 - share) * Math.pow(scores[at / size][at % size], 2) / (pairs * rate);
    }

    assertThat(lost).isPositive();
    assertThat(Math.pow(rate / ConnectivityErrors.of(fit, RUN).get(0)[0][1].error(), 2))
        .isCloseTo(pairs * rate * (1 - lost), withinPercentage(1e-4));
  }

  @Test
  void everyLawCoversItsConnectivitiesWithErrorsOfTheRightSize() {
    Stream<Setup> binary =
        Arrays.stream(NetworkKind.values()).map(kind -> new Setup(kind, new Bernoulli(), true));
    for (Setup setup : Stream.concat(Setup.allWithOverdispersion().stream(), binary).toList()) {
      double covered = 0;
      double squares = 0;
      int count = 0;
      for (int seed = 0; seed < 60; seed++) {
        Planted planted = Planted.of(setup, SIZES, (q, l) -> q.equals(l) ? 0.5 : 0.1, seed);
        BlockFit fit = fitFromTruth(planted).withLatentRates(RUN);
        Interval[][] intervals = ConnectivityErrors.of(fit, RUN).get(0);
        for (int cell = 0; cell < 4; cell++) {
          int target = fit.model().firstTarget() + cell % 2;
          double truth = truth(planted, cell / 2, target);
          Interval interval = intervals[cell / 2][cell % 2];
          covered += interval.lower() <= truth && truth <= interval.upper() ? 1 : 0;
          squares +=
              Math.pow(
                  (fit.model().between(cell / 2, target).connectivity() - truth) / interval.error(),
                  2);
          count++;
        }
      }
      assertThat(covered / count).as("%s", setup).isBetween(0.9, 0.99);
      // The error of a rate behind binary edges leaves out its bias, which the interval allows for.
      boolean biased = setup.corrected() && setup.law() instanceof Bernoulli;
      assertThat(Math.sqrt(squares / count)).as("%s", setup).isBetween(0.85, biased ? 1.45 : 1.15);
    }
  }

  /** On the fit's scale, where propensities are expected degrees over their side's mean. */
  private static double truth(Planted planted, int source, int target) {
    BlockModel model = planted.model();
    if (!planted.setup().corrected() || model.law().hasPresence()) {
      return model.between(source, target).connectivity();
    }
    SampledNodes nodes = planted.population();
    int blocks = model.blocks().total();
    double[][] totals = new double[blocks][blocks];
    double pairs = 0;
    double[] out = new double[nodes.labels().length];
    double[] in = new double[out.length];
    int firstTarget = nodes.nodes().first(model.kind().sides() - 1);
    for (int i = 0; i < nodes.nodes().sources(); i++) {
      for (int j = firstTarget; j < out.length; j++) {
        double rate =
            i == j
                ? 0
                : nodes.out()[i]
                    * nodes.in()[j]
                    * model.law().hazard(model.between(nodes.labels()[i], nodes.labels()[j]));
        totals[nodes.labels()[i]][nodes.labels()[j]] += rate;
        out[i] += rate;
        in[j] += rate;
      }
    }
    for (int i = 0; i < out.length; i++) {
      for (int j = 0; j < out.length; j++) {
        pairs +=
            i != j && nodes.labels()[i] == source && nodes.labels()[j] == target
                ? out[i] * in[j]
                : 0;
      }
    }
    double whole = Arrays.stream(out).sum();
    return totals[source][target]
        / pairs
        * whole
        / nodes.nodes().sources()
        * whole
        / (out.length - firstTarget);
  }

  @ParameterizedTest
  @EnumSource(NetworkKind.class)
  void refittedRatesExpectTheObservedEdges(NetworkKind kind) {
    Planted planted =
        Planted.of(
            new Setup(kind, new Bernoulli(), true),
            new int[] {9, 8, 7},
            (q, l) -> q.equals(l) ? 0.7 : 0.3,
            1);
    BlockFit fit = fitFromTruth(planted).withLatentRates(RUN);
    SideSizes nodes = planted.population().nodes();
    double expected = 0;
    for (int i = 0; i < nodes.sources(); i++) {
      for (int j = kind == NetworkKind.UNDIRECTED ? i : nodes.first(kind.sides() - 1);
          j < nodes.total();
          j++) {
        for (int cell = 0; cell < 9 && i != j; cell++) {
          int target = fit.model().firstTarget() + cell % 3;
          double rate =
              fit.out()[i] * fit.in()[j] * fit.model().between(cell / 3, target).connectivity();
          expected -= fit.membership(i, cell / 3) * fit.membership(j, target) * Math.expm1(-rate);
        }
      }
    }
    assertThat(expected).isCloseTo(planted.edges().size(), withinPercentage(0.2));
  }
}
