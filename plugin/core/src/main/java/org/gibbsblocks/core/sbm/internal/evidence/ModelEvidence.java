package org.gibbsblocks.core.sbm.internal.evidence;

import java.util.Arrays;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.EdgeModel;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.search.Partition;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.internal.vem.TotalsCounter;
import org.gibbsblocks.core.sbm.law.CellFactor;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/**
 * A partition with its log evidence, which is comparable between laws, and with and without degree
 * correction. It is the search's criterion and what the propensities add to it.
 */
public record ModelEvidence(Partition partition, double value) {
  /** The log prior odds against overdispersion, so that a handful of counts stay Poisson. */
  private static final double OVERDISPERSION = 3;

  /** The partition's criterion is an {@link EvidenceCriterion}. */
  public static ModelEvidence of(Partition partition, Run run) {
    Network network = partition.network();
    double value = partition.score();
    if (network.model().isThresholded()) {
      LatentCounts latent = new LatentCounts(network, partition.labels(), partition.blocks(), run);
      value =
          atLatentRates(partition, latent)
              + latent.gain()
              + DegreeEvidence.of(network, latent.degrees());
    } else if (network.degreeCorrected()) {
      double[][] strengths = new double[network.kind().ways()][network.size()];
      for (int d = 0; d < network.directions().size(); d++) {
        ArrayAlgebra.add(
            strengths[d % strengths.length], network.directions().get(d).edges().rowSums(), 1);
      }
      value += DegreeEvidence.of(network, strengths);
    }
    return new ModelEvidence(
        partition, network.law() instanceof NegativeBinomial ? value - OVERDISPERSION : value);
  }

  /** Dense cells differ more in their latent rates than in their edges, and must pay for that. */
  private static double atLatentRates(Partition partition, LatentCounts latent) {
    BlockTotals totals = partition.copyOfTotals();
    double[] pairs = totals.ofCells(CellFactor.Total.PAIRS);
    double[] edges = totals.edgeCounts();
    for (int cell = 0; cell < pairs.length; cell++) {
      if (edges[cell] > 0) {
        pairs[cell] /=
            latent.countsAnEdge(cell / totals.blocks(), cell % totals.blocks(), edges[cell]);
      }
    }
    return new EvidenceCriterion(totals).value()
        - totals.logLikelihood()
        + partition.totals().logLikelihood();
  }

  /** Of any labels under {@code bound}. */
  public static ModelEvidence of(Network network, int[] labels, int bound, Run run) {
    return of(Partition.of(network, labels, bound, EvidenceCriterion::new, run), run);
  }

  /** The network with the dispersion that these blocks leave, where its law has one. */
  public static Network redispersed(Network network, int[] labels, SideSizes blocks, Run run) {
    if (!(network.model().law() instanceof NegativeBinomial)) {
      return network;
    }
    BlockTotals totals = TotalsCounter.of(network, blocks.sides(), labels, run);
    BlockParameters means = totals.estimates();
    NodePairs edges = network.edgeList();
    double dispersion =
        NegativeBinomial.dispersion(
            edges.weights(),
            edge ->
                means
                    .between(
                        edges.layerOf(edge),
                        labels[edges.sources()[edge]],
                        labels[edges.targets()[edge]])
                    .connectivity(),
            (double)
                Arrays.stream(totals.ofCells(CellFactor.Total.EDGES))
                    .filter(count -> count > 0)
                    .count());
    return network.under(
        new EdgeModel(new NegativeBinomial(false, dispersion), network.degreeCorrected()));
  }

  public Network network() {
    return partition.network();
  }

  /** What the value has beyond the search's criterion. */
  public double offset() {
    return value - partition.score();
  }
}
