package org.gibbsblocks.core.sbm.internal.evidence;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.LogGamma;
import org.gibbsblocks.core.numerics.LogSpace;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.internal.vem.Criterion;
import org.gibbsblocks.core.sbm.law.CellFactor;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/**
 * log P(network, partition) with the parameters integrated out: the exact ICL of Côme and Latouche
 * (2015), under a hierarchical prior. The cells' prior is learned from the cells, so a block costs
 * only what it does not share with the others. That removes the resolution limit, as the nesting of
 * Peixoto (2014, 2017) does. The value costs Q², and a move or merge costs Q.
 *
 * <p>The first block to be split is unlike all others, so changes are weighed under loose priors.
 */
public final class EvidenceCriterion implements Criterion {
  /** The Dirichlet priors of the proportions, from uniform to nearly equal blocks. */
  private static final double[] CONCENTRATIONS = {1, 1, 32, 1024, 1e6};

  private final Network network;
  private final double variance;

  /** Layer by layer: each learns its own priors. */
  private final List<FactorPrior> factors;

  private final double[] concentrations = new double[2];
  private final double value;

  public EvidenceCriterion(BlockTotals totals) {
    network = totals.network();
    variance = totals.variance();
    List<CellFactor> ofLaw = network.likelihood().factors(variance);
    factors =
        IntStream.range(0, network.layers())
            .boxed()
            .flatMap(
                layer -> ofLaw.stream().map(factor -> FactorPrior.learn(factor, layer, totals)))
            .toList();
    double sum = network.constant() + network.likelihood().constant(variance);
    sum += factors.stream().mapToDouble(FactorPrior::logEvidence).sum();
    if (network.law().hasVariance()) {
      sum -= 0.5 * Math.log1p(network.law().hasPresence() ? network.edges() : network.pairs());
    }
    for (int side = 0; side < network.kind().sides(); side++) {
      double[] sizes = Arrays.stream(totals.blocksOn(side)).mapToDouble(totals::size).toArray();
      double[] logs = Arrays.stream(CONCENTRATIONS).map(each -> logOfLabels(sizes, each)).toArray();
      int best =
          IntStream.range(0, logs.length).reduce((i, j) -> logs[j] > logs[i] ? j : i).orElseThrow();
      concentrations[side] = CONCENTRATIONS[best];
      sum += LogSpace.sum(logs) - Math.log(logs.length) + logOfCount(sizes.length);
    }
    value = sum;
  }

  private static double logOfLabels(double[] sizes, double concentration) {
    return Arrays.stream(sizes).map(size -> LogGamma.rising(concentration, size)).sum()
        - LogGamma.rising(concentration * sizes.length, Arrays.stream(sizes).sum());
  }

  /** The prior of the number of blocks. */
  private static double logOfCount(double blocks) {
    return -Math.log(blocks * (blocks + 1));
  }

  @Override
  public double value() {
    return value;
  }

  @Override
  public Criterion at(BlockTotals totals) {
    return new EvidenceCriterion(totals);
  }

  @Override
  public CellRise rises(BlockTotals totals) {
    CellRise[] byLayer = new CellRise[network.layers()];
    Arrays.setAll(byLayer, layer -> rises(totals, layer));
    int cells = totals.blocks() * totals.blocks();
    return byLayer.length == 1
        ? byLayer[0]
        : (cell, inside, pairs, edges, sum) ->
            byLayer[cell / cells].of(cell, inside, pairs, edges, sum);
  }

  private List<FactorPrior> factorsOf(int layer) {
    int each = factors.size() / network.layers();
    return factors.subList(layer * each, (layer + 1) * each);
  }

  private CellRise rises(BlockTotals totals, int layer) {
    return factorsOf(layer).stream()
        .map(factor -> factor.rises(totals))
        .reduce(
            (one, other) ->
                (cell, inside, pairs, edges, sum) ->
                    one.of(cell, inside, pairs, edges, sum)
                        + other.of(cell, inside, pairs, edges, sum))
        .orElseThrow();
  }

  @Override
  public double sizeRise(double size) {
    return Math.log(size + 1);
  }

  @Override
  public double mergeGain(BlockTotals totals, SideSizes shape, int a, int b) {
    int blocks = shape.on(totals.side(a));
    int nodes = network.nodes().on(totals.side(a));
    double gain =
        -LogGamma.rising(1, totals.size(b))
            + LogGamma.rising(1 + totals.size(a), totals.size(b))
            + Math.log((nodes + blocks - 1.0) / (blocks - 1))
            + logOfCount(blocks - 1)
            - logOfCount(blocks);
    for (FactorPrior factor : factors) {
      gain += factor.mergeGain(totals, a, b);
    }
    return gain;
  }

  @Override
  public double splitGain(BlockTotals totals, int block, int added) {
    return -mergeGain(totals, totals.shape(), block, added);
  }

  @Override
  public BlockParameters smoothed(BlockTotals totals) {
    return means(totals, CellPrior.Learned::loose, new double[] {1, 1});
  }

  /** It finds several times the blocks that ICL does, and each step takes longer. */
  @Override
  public boolean isSearchedInFull() {
    return false;
  }

  /** The posterior means under the priors that these totals make most probable. */
  public static BlockParameters posteriorMeans(BlockTotals totals) {
    EvidenceCriterion learned = new EvidenceCriterion(totals);
    return learned.means(totals, CellPrior.Learned::best, learned.concentrations);
  }

  private BlockParameters means(
      BlockTotals totals, Function<CellPrior.Learned, CellPrior> which, double[] pseudoSizes) {
    SideSizes shape = totals.shape();
    int perLayer = factors.size() / network.layers();
    return new BlockParameters() {
      @Override
      public double proportion(int block) {
        int side = totals.side(block);
        return (totals.size(block) + pseudoSizes[side])
            / (network.nodes().on(side) + pseudoSizes[side] * shape.on(side));
      }

      /** The estimate from one pair with the totals that are expected of it. */
      @Override
      public Connection between(int layer, int source, int target) {
        int cell = totals.cell(network.forward(layer), source, target);
        double edges = 0;
        double expected = 1;
        for (int i = layer * perLayer; i < (layer + 1) * perLayer; i++) {
          FactorPrior each = factors.get(i);
          CellPrior prior = which.apply(each.of(source == target));
          expected *=
              (prior.total() + totals.ofCells(each.factor().total())[cell])
                  / (prior.trials() + totals.ofCells(each.factor().trials())[cell]);
          edges = each.factor().total() == CellFactor.Total.EDGES ? expected : edges;
        }
        return network.likelihood().estimate(1, edges, expected, variance);
      }
    };
  }
}
