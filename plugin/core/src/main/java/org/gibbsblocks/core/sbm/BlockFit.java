package org.gibbsblocks.core.sbm;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.evidence.LatentCounts;
import org.gibbsblocks.core.sbm.internal.exposure.EdgeTotal;
import org.gibbsblocks.core.sbm.internal.vem.MembershipFit;
import org.gibbsblocks.core.sbm.internal.vem.TotalsCounter;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.law.ThresholdedPoisson;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.BlockParameters;
import org.gibbsblocks.core.sbm.model.Memberships;

/**
 * A fitted block model.
 *
 * @param network under the model that was chosen
 * @param layers the model of each layer; all have the same blocks and proportions
 * @param out each node's propensity as a source; 1 without degree correction
 * @param in the same as a target
 * @param tau the memberships, node by node
 * @param labels each node's most probable block
 * @param sizes the nodes with each label
 * @param selection the best fit found for each model and number of blocks, {@code score} among them
 * @param trace J at the start and after each iteration
 * @param betheTrace the Bethe log-likelihood beside it; empty for the mean field
 */
public record BlockFit(
    Network network,
    List<BlockModel> layers,
    double[] out,
    double[] in,
    double[] tau,
    int[] labels,
    int[] sizes,
    FitScore score,
    List<FitScore> selection,
    double[] trace,
    double[] betheTrace) {
  private static final double NEGLIGIBLE = 1e-9;

  /** Takes over the memberships of a finished run. */
  public static BlockFit of(
      MembershipFit fit, FitScore score, List<FitScore> selection, boolean largestFirst) {
    Network network = fit.totals().network();
    SideSizes blocks = fit.totals().shape();
    int[] labels = fit.labels();
    int[] sizes = new int[blocks.total()];
    int[] firstNodes = new int[blocks.total()];
    for (int node = labels.length - 1; node >= 0; node--) {
      sizes[labels[node]]++;
      firstNodes[labels[node]] = node;
    }
    Comparator<Integer> bySize =
        Comparator.<Integer>comparingInt(blocks::sideOf)
            .thenComparingInt(block -> -sizes[block])
            .thenComparingInt(block -> firstNodes[block]);
    int[] order =
        IntStream.range(0, sizes.length)
            .boxed()
            .sorted(largestFirst ? bySize : Comparator.naturalOrder())
            .mapToInt(Integer::intValue)
            .toArray();
    int[] ranks = new int[order.length];
    IntStream.range(0, order.length).forEach(rank -> ranks[order[rank]] = rank);
    Arrays.setAll(labels, node -> ranks[labels[node]]);
    BlockParameters estimates = reordered(fit.totals().estimates(), order);
    return new BlockFit(
        network,
        IntStream.range(0, network.layers())
            .mapToObj(
                layer -> BlockModel.of(network.kind(), network.law(), blocks, estimates, layer))
            .toList(),
        network.directions().get(0).own(),
        network.directions().get(0).partner(),
        reorder(fit.tau(), order),
        labels,
        Arrays.stream(order).map(block -> sizes[block]).toArray(),
        score,
        selection,
        fit.trace(),
        fit.betheTrace());
  }

  /** The first layer's model, which is the whole model where there are no others. */
  public BlockModel model() {
    return layers.get(0);
  }

  /** The same fit, with another network in the place of its own. */
  public BlockFit on(Network other) {
    return new BlockFit(
        other, layers, out, in, tau, labels, sizes, score, selection, trace, betheTrace);
  }

  /** The same fit, as one of these. */
  public BlockFit among(FitScore own, List<FitScore> all) {
    return new BlockFit(network, layers, out, in, tau, labels, sizes, own, all, trace, betheTrace);
  }

  /**
   * The same memberships, with the rates and propensities under which 1 - exp(-rate) is the
   * probability of an edge. Those of a count expect too few edges where the data have no counts.
   */
  public BlockFit withLatentRates(Run run) {
    if (!network.model().isThresholded()) {
      return this;
    }
    LatentCounts latent = new LatentCounts(network, labels, sizes.length, run);
    BlockParameters counted =
        TotalsCounter.of(network, model().blocks().sides(), labels, run).estimates();
    double[] newOut = latent.propensities(0);
    double[] newIn = latent.propensities(network.kind().ways() - 1);
    List<BlockModel> refitted =
        IntStream.range(0, layers.size())
            .mapToObj(layer -> atLatentRates(layer, latent, counted))
            .toList();
    EdgeTotal total = new EdgeTotal(with(refitted, newOut, newIn));
    return with(
        IntStream.range(0, layers.size()).mapToObj(layer -> total.matched(layer, run)).toList(),
        newOut,
        newIn);
  }

  private BlockFit with(List<BlockModel> others, double[] newOut, double[] newIn) {
    return new BlockFit(
        network, others, newOut, newIn, tau, labels, sizes, score, selection, trace, betheTrace);
  }

  private BlockModel atLatentRates(int layer, LatentCounts latent, BlockParameters counted) {
    BlockModel model = layers.get(layer);
    Connection[][] cells =
        new Connection[model.connections().length][model.connections()[0].length];
    for (int q = 0; q < cells.length; q++) {
      for (int l = model.firstTarget(); l < sizes.length; l++) {
        // The partition gives only the factor: its own rates are too sharp where memberships are in
        // doubt.
        double factor =
            latent.rate(layer, q, l) > 0
                ? latent.rate(layer, q, l) / model.law().hazard(counted.between(layer, q, l))
                : 1;
        Connection cell = model.between(q, l);
        cells[q][l - model.firstTarget()] =
            l < q && model.kind() == NetworkKind.UNDIRECTED
                ? cells[l][q]
                : model.law().hasPresence()
                    ? new Connection(cell.connectivity(), cell.variance(), factor * cell.presence())
                    : Connection.of(factor * cell.connectivity());
      }
    }
    EdgeLaw law = model.law().hasPresence() ? model.law() : new ThresholdedPoisson();
    return new BlockModel(model.kind(), law, model.blocks(), model.proportions(), cells);
  }

  /** The memberships that are not negligible, with the propensities. */
  public Memberships memberships() {
    int[] starts = new int[labels.length + 1];
    int[] blocks = new int[membershipCount()];
    double[] shares = new double[blocks.length];
    for (int node = 0, entry = 0; node < labels.length; starts[++node] = entry) {
      for (int block = 0; block < sizes.length; block++) {
        if (membership(node, block) > NEGLIGIBLE) {
          blocks[entry] = block;
          shares[entry++] = membership(node, block);
        }
      }
    }
    return new Memberships(network.nodes(), starts, blocks, shares, out, in);
  }

  /** How many entries {@link #memberships} has. */
  public int membershipCount() {
    int count = 0;
    for (double share : tau) {
      count += share > NEGLIGIBLE ? 1 : 0;
    }
    return count;
  }

  public double membership(int node, int block) {
    return tau[node * sizes.length + block];
  }

  private static double[] reorder(double[] tau, int[] order) {
    double[] row = new double[order.length];
    for (int at = 0; at < tau.length; at += order.length) {
      System.arraycopy(tau, at, row, 0, row.length);
      for (int rank = 0; rank < order.length; rank++) {
        tau[at + rank] = row[order[rank]];
      }
    }
    return tau;
  }

  private static BlockParameters reordered(BlockParameters parameters, int[] order) {
    return new BlockParameters() {
      @Override
      public double proportion(int block) {
        return parameters.proportion(order[block]);
      }

      @Override
      public Connection between(int layer, int source, int target) {
        return parameters.between(layer, order[source], order[target]);
      }
    };
  }
}
