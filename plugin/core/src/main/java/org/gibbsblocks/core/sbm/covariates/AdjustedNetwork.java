package org.gibbsblocks.core.sbm.covariates;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.EdgeModel;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.internal.sparse.DirectedAdjacency;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.internal.vem.TotalsCounter;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.EdgeLikelihood;
import org.gibbsblocks.core.sbm.law.Gaussian;
import org.gibbsblocks.core.sbm.law.LinkFunction;
import org.gibbsblocks.core.sbm.law.Poisson;

/**
 * A network without covariates that has the same blocks, so that the ordinary search can find them.
 *
 * <p>Real weights lose their effects, and Poisson counts get them as exposures; both are exact. A
 * binary pair counts as a part of an edge or of a zero, with the weights of Mantel and Haenszel
 * (1959), and an overdispersed count is discounted. These two estimate any cell consistently. Their
 * log-likelihood is exact at the regression's partition, and right to second order around it.
 *
 * @param shift what the network's connectivities have beyond those at the mean covariates, on the
 *     scale of the link
 */
record AdjustedNetwork(Network network, double shift) {
  private static final int MOST_STEPS = 50;
  private static final double LONGEST_STEP = 5;
  private static final double SETTLED = 1e-3;

  /** The logarithm of a pair's exposure is at most this. */
  private static final double LARGEST_OFFSET = 200;

  /** The search sums 1 - exposure, so it would lose a smaller one to rounding. */
  private static final double LEAST_EXPOSURE = 1e-9;

  /** The intercept of a cell without edges, or without zeros, has more variance than this. */
  private static final double UNKNOWN = 1e4;

  static AdjustedNetwork of(PairData data, RegressionFit fit, Run run) {
    double[] offsets = fit.offsets(data);
    if (fit.law().link() == LinkFunction.IDENTITY) {
      return new AdjustedNetwork(residuals(data, offsets, run), 0);
    }
    double shift = shift(data, fit.law().link(), offsets);
    double[] statistics = new double[offsets.length];
    double[] exposures = offsets;
    weigh(data, fit, shift, statistics, exposures);
    Network raw = data.network();
    NodePairs edges = raw.edgeList();
    edges =
        edges.withWeights(
            IntStream.range(0, edges.size())
                .mapToDouble(edge -> statistics[data.grid().index(raw.edgeList(), edge)])
                .toArray());
    // The search takes a pair's exposure from what is withheld of it.
    Adjacency[] withheld =
        Adjacency.byDirection(
            raw.size(), data.pairs(), raw.kind().ways(), pair -> 1 - exposures[pair], run);
    EdgeLaw law = fit.law().link() == LinkFunction.LOG ? new Poisson() : raw.law();
    Network working = network(raw, law, edges, withheld, run);
    BlockTotals totals = TotalsCounter.of(working, fit.shape().sides(), fit.labels(), run);
    double ofLabels =
        IntStream.range(0, totals.blocks())
            .filter(block -> totals.size(block) > 0)
            .mapToDouble(
                block ->
                    totals.size(block)
                        * Math.log(totals.size(block) / raw.nodes().on(totals.side(block))))
            .sum();
    double constant = fit.logLikelihood() + ofLabels - totals.logLikelihood();
    return new AdjustedNetwork(
        with(working, constant, surprises(data, statistics, exposures, run)), shift);
  }

  /** Where a law has a hurdle, the pairs without an edge stay as they are. */
  private static Network residuals(PairData data, double[] offsets, Run run) {
    Network raw = data.network();
    NodePairs pairs = data.pairs();
    NodePairs.Builder rest = new NodePairs.Builder((int) data.observed());
    for (int layer = 0; layer < pairs.layers(); layer++) {
      if (layer > 0) {
        rest.nextLayer();
      }
      for (int pair = pairs.first(layer); pair < pairs.end(layer); pair++) {
        if (data.isObserved(pair)) {
          rest.add(
              pairs.sources()[pair], pairs.targets()[pair], pairs.weights()[pair] - offsets[pair]);
        }
      }
    }
    return network(raw, raw.law(), rest.build(), unobserved(raw), run);
  }

  /** The shift under which the pairs have an exposure of about 1, as the priors suppose. */
  private static double shift(PairData data, LinkFunction link, double[] offsets) {
    double total = Arrays.stream(data.network().edgeList().weights()).sum();
    double overall = link.apply(total / data.observed());
    if (!Double.isFinite(overall)) {
      return 0;
    }
    PairLaw law = new PairLaw(link, 0);
    double shift = 0;
    double step = LONGEST_STEP;
    for (int steps = 0; steps < MOST_STEPS && Math.abs(step) > SETTLED; steps++) {
      double expected = 0;
      double information = 0;
      for (int pair = 0; pair < offsets.length; pair++) {
        double mean = data.isObserved(pair) ? link.mean(overall + offsets[pair] - shift) : 0;
        expected += mean;
        information += law.information(mean);
      }
      step = Math.log(expected / total) * expected / information;
      double longest = link == LinkFunction.LOG ? LARGEST_OFFSET : LONGEST_STEP;
      shift += Double.isNaN(step) ? 0 : Math.max(-longest, Math.min(longest, step));
    }
    return shift;
  }

  /**
   * Writes what each pair adds to its cell's sum, and turns its offset into what it adds to the
   * pairs.
   */
  private static void weigh(
      PairData data, RegressionFit fit, double shift, double[] statistics, double[] exposures) {
    NodePairs pairs = data.pairs();
    LinkFunction link = fit.law().link();
    double[] means = Arrays.stream(fit.cells()).map(cell -> link.mean(cell + shift)).toArray();
    // Weights that suit a probability of 0 or 1 would let one pair count for thousands.
    double density = (data.network().edges() + 0.5) / (data.observed() + 1);
    for (int cell = 0; cell < means.length && link == LinkFunction.LOGIT; cell++) {
      means[cell] =
          fit.cellVariances()[cell] < UNKNOWN
              ? means[cell]
              : means[cell] < density ? density / 2 : (1 + density) / 2;
    }
    for (int layer = 0; layer < pairs.layers(); layer++) {
      for (int pair = pairs.first(layer); pair < pairs.end(layer); pair++) {
        double weight = pairs.weights()[pair];
        double factor = Math.exp(Math.min(LARGEST_OFFSET, exposures[pair] - shift));
        double mean =
            means[
                fit.cell(data.grid().kind(), layer, pairs.sources()[pair], pairs.targets()[pair])];
        if (!data.isObserved(pair)) {
          exposures[pair] = 0;
        } else if (link == LinkFunction.LOG) {
          double discount = fit.law().discount(mean * factor);
          statistics[pair] = weight * discount;
          exposures[pair] = Math.max(LEAST_EXPOSURE, factor * discount);
        } else {

          statistics[pair] = weight / (1 - mean + mean * factor);
          exposures[pair] =
              Math.max(LEAST_EXPOSURE, (weight == 1 ? 1 : factor) / (1 - mean + mean * factor));
        }
      }
    }
  }

  /**
   * What a layer without blocks would not expect, as real weights. It overwrites the statistics.
   */
  private static Network surprises(
      PairData data, double[] statistics, double[] exposures, Run run) {
    NodePairs pairs = data.pairs();
    for (int layer = 0; layer < pairs.layers(); layer++) {
      int first = pairs.first(layer);
      int end = pairs.end(layer);
      double exposure = Arrays.stream(exposures, first, end).sum();
      double rate = exposure > 0 ? Arrays.stream(statistics, first, end).sum() / exposure : 0;
      for (int pair = first; pair < end; pair++) {
        statistics[pair] -= rate * exposures[pair];
      }
    }
    return network(
        data.network(),
        new Gaussian(),
        pairs.withWeights(statistics),
        unobserved(data.network()),
        run);
  }

  private static Adjacency[] unobserved(Network raw) {
    return raw.directions().stream().map(DirectedAdjacency::unobserved).toArray(Adjacency[]::new);
  }

  /** The nodes of a network that is not degree-corrected, with other pairs. */
  private static Network network(
      Network raw, EdgeLaw law, NodePairs edges, Adjacency[] withheld, Run run) {
    EdgeLikelihood likelihood = law.likelihood(edges.weights(), raw.pairs());
    Adjacency[] present =
        Adjacency.byDirection(
            raw.size(),
            edges,
            raw.kind().ways(),
            edge -> likelihood.statistic(edges.weights()[edge]),
            run);
    double[] ones = raw.directions().get(0).own();
    List<DirectedAdjacency> directions =
        IntStream.range(0, present.length)
            .mapToObj(d -> new DirectedAdjacency(present[d], withheld[d], ones, ones))
            .toList();
    return new Network(
        raw.kind(),
        raw.nodes(),
        new EdgeModel(law, false),
        likelihood,
        directions,
        edges,
        raw.pairs(),
        0,
        null);
  }

  private static Network with(Network working, double constant, Network residuals) {
    return new Network(
        working.kind(),
        working.nodes(),
        working.model(),
        working.likelihood(),
        working.directions(),
        working.edgeList(),
        working.pairs(),
        constant,
        residuals);
  }
}
