package org.gibbsblocks.core.sbm.predict;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.CombinationSampler;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.model.PairPrediction;

/**
 * The probability of an edge given the rest of the network. It is a logistic regression on the
 * block model's {@link HeldOutOdds}, the two degrees, the shared neighbours and the edge back, none
 * of which reads the pair itself: a pseudo-likelihood (Strauss and Ikeda, JASA 85, 1990) that
 * stacks predictors (Ghasemian and others, PNAS 117, 2020). The score is its logit.
 *
 * <p>It is fitted to a weighted sample of at most {@value #MOST_ROWS} pairs, with equal room for
 * edges, near pairs and far ones.
 */
public final class ClosureLinks extends LinkModel {
  private static final int MOST_ROWS = 300_000;
  private static final int MOST_SOURCES = 5000;

  // The terms after the constant.
  private static final int ODDS = 1;
  private static final int DEGREES = 2;
  private static final int SHARED = 3;
  private static final int ALLOCATION = 4;
  private static final int RETURNED = 5;
  private static final double[] PRIOR_MEANS = {0, 1, 0, 0, 0, 0};
  private static final double[] PRIOR_DEVIATIONS = {10, 0.5, 2, 2, 2, 2};

  private final BlockLinks links;
  private final KnownEdges network;
  private final HeldOutOdds odds;
  private final double[] logs;
  private final double[] coefficients;

  /** The law must have pairs without an edge. */
  public ClosureLinks(BlockLinks links, KnownEdges network, Run run) {
    super(links.model, links.nodes);
    this.links = links;
    this.network = network;
    odds = new HeldOutOdds(links, network);
    int size = nodes.nodes().total();
    logs = IntStream.rangeClosed(0, size).mapToDouble(count -> Math.log(count + 1.0)).toArray();
    double bytes =
        8.0 * (PRIOR_MEANS.length + 1) * Math.min(MOST_ROWS, 3.0 * size * size)
            + (double) NearPairs.BYTES_PER_NODE * size;
    coefficients =
        run.withClaim(
            bytes,
            "Weighing shared neighbours",
            "Give Java more memory.",
            () -> fit(sample(run), run));
  }

  @Override
  public PairPrediction predict(int source, int target) {
    PairPrediction own = links.predict(source, target);
    if (source == target) {
      return own;
    }
    double probability = 1 / (1 + Math.exp(-ArrayAlgebra.dot(coefficients, terms(source, target))));
    // The weight of an edge stays the block model's. Where that has no edges, a count is 1.
    double least = model.law().support() == EdgeLaw.Support.REALS ? 0 : 1;
    double edgeWeight =
        own.edgeProbability() > 0 ? own.expectedWeight() / own.edgeProbability() : least;
    return new PairPrediction(
        probability,
        model.law().support() == EdgeLaw.Support.BINARY ? probability : probability * edgeWeight);
  }

  @Override
  double[][] affinities() {
    return odds.rates;
  }

  @Override
  double propensity(int partner) {
    return odds.propensity(partner, isSourceSide(partner) ? 0 : 1);
  }

  @Override
  double bonus(int partner) {
    return coefficients[DEGREES] * logs[network.arriving(partner)];
  }

  @Override
  double bound(int node, double propensity, double bonus, double affinity) {
    double own = odds.propensity(node, nodes.nodes().sideOf(node));
    return coefficients[0]
        + coefficients[ODDS] * odds.logOdds(own * propensity * affinity)
        + coefficients[DEGREES] * logs[network.leaving(node)]
        + bonus;
  }

  @Override
  double score(NearPairs around, int partner, double affinity) {
    double far = bound(around.node(), propensity(partner), bonus(partner), affinity);
    return around.isFar(partner) ? far : far + closure(around, around.placeOf(partner));
  }

  @Override
  double closure(NearPairs around, int place) {
    return coefficients[SHARED] * logs[around.sharedCount(place)]
        + coefficients[ALLOCATION] * Math.sqrt(around.allocation(place))
        + (network.isReturned(around.node(), around.near(place)) ? coefficients[RETURNED] : 0);
  }

  @Override
  boolean readsNeighbours() {
    return true;
  }

  private double[] terms(int source, int target) {
    int edge = network.has(source, target) ? 1 : 0;
    double rate =
        edge == 1
            ? mean(odds.ratesWithoutEdge, source, target) * odds.withoutEdge(source, target)
            : mean(odds.rates, source, target);
    KnownEdges.Shared shared = network.shared(source, target);
    return new double[] {
      1,
      odds.logOdds(odds.propensity(source, 0) * odds.propensity(target, 1) * rate),
      logs[network.leaving(source) - edge] + logs[network.arriving(target) - edge],
      logs[shared.count()],
      Math.sqrt(shared.allocation()),
      network.isReturned(source, target) ? 1 : 0
    };
  }

  /** The bound needs a score that does not fall as the block model's odds rise. */
  private static double[] fit(WeightedLogistic regression, Run run) {
    double[] free = regression.fit(PRIOR_MEANS, PRIOR_DEVIATIONS, run);
    if (free[ODDS] >= 0) {
      return free;
    }
    double[] deviations = PRIOR_DEVIATIONS.clone();
    deviations[ODDS] = 1e-9;
    double[] held = regression.fit(new double[PRIOR_MEANS.length], deviations, run);
    held[ODDS] = 0;
    return held;
  }

  private WeightedLogistic sample(Run run) {
    SideSizes sizes = nodes.nodes();
    int sources = Math.min(MOST_SOURCES, sizes.sources());
    int side = model.kind().sides() - 1;
    int quota = Math.min(sizes.on(side), MOST_ROWS / (3 * sources));
    WeightedLogistic regression = new WeightedLogistic(PRIOR_MEANS.length, 3 * sources * quota);
    NearPairs around = new NearPairs(network, sizes.total(), true);
    UniformRandomProvider random = RandomStreams.of(0);
    Adjacency edges = network.edges;
    for (int source : new CombinationSampler(random, sizes.sources(), sources).sample()) {
      run.checkCancelled();
      around.moveTo(source, 0);
      Stratum stratum =
          (count, partnerAt, outcome) -> {
            double stride = Math.max(1, (double) count / quota);
            double offset = random.nextDouble();
            for (int k = 0; k < Math.min(count, quota); k++) {
              int partner = partnerAt.applyAsInt((int) Math.min(count - 1, (k + offset) * stride));
              if (partner >= 0 && KnownEdges.find(network.unobserved, source, partner) < 0) {
                regression.add(terms(source, partner), outcome, stride);
              }
            }
          };
      stratum.sample(
          network.leaving(source), at -> edges.neighbours()[edges.starts()[source] + at], true);
      stratum.sample(around.nearCount(), around::near, false);
      stratum.sample(
          sizes.on(side),
          at -> around.isFar(sizes.first(side) + at) ? sizes.first(side) + at : -1,
          false);
    }
    return regression;
  }

  /** Takes evenly spaced partners from a list, in which -1 is none. */
  private interface Stratum {
    void sample(int count, IntUnaryOperator partnerAt, boolean outcome);
  }
}
