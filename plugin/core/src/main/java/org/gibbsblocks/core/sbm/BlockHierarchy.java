package org.gibbsblocks.core.sbm;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.internal.search.Partition;
import org.gibbsblocks.core.sbm.internal.vem.BlockTotals;
import org.gibbsblocks.core.sbm.internal.vem.IclCriterion;
import org.gibbsblocks.core.sbm.internal.vem.TotalsCounter;
import org.gibbsblocks.core.sbm.law.Gaussian;
import org.gibbsblocks.core.sbm.law.Poisson;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/**
 * Groups of blocks, and groups of those. Each level is the block model with the largest evidence
 * for the network between the groups of the level below (after Peixoto 2014), with at most half as
 * many groups. It ends below the level that would have one group on each side.
 *
 * @param levels from fine to coarse: each block's group, numbered from 0 across both sides
 */
public record BlockHierarchy(List<int[]> levels) {
  public static BlockHierarchy of(BlockFit fit, BlockFitOptions options, Run run) {
    Network network = fit.network();
    SideSizes shape = fit.model().blocks();
    BlockTotals totals = TotalsCounter.of(network, shape.sides(), fit.labels(), run);
    int[] groups = IntStream.range(0, shape.total()).toArray();
    List<int[]> levels = new ArrayList<>();
    while (Math.max(shape.sources(), shape.targets()) >= 4) {
      BlockFit above = fitBetween(totals.regrouped(groups, shape.sides()), options, run.quiet());
      Partition used =
          Partition.of(
              above.network(), above.labels(), above.sizes().length, IclCriterion::of, run);
      shape = used.shape();
      if (shape.total() == network.kind().sides()) {
        break;
      }
      groups = Arrays.stream(groups).map(group -> used.labels()[group]).toArray();
      levels.add(groups);
    }
    return new BlockHierarchy(List.copyOf(levels));
  }

  /**
   * Two groups are joined by their number of edges or, where all pairs have one, their mean weight.
   */
  private static BlockFit fitBetween(BlockTotals totals, BlockFitOptions options, Run run) {
    NetworkKind kind = totals.network().kind();
    boolean counts = totals.network().law().hasZeros();
    BlockParameters means = totals.estimates();
    SideSizes groups = totals.shape();
    NodePairs.Builder edges = new NodePairs.Builder(groups.total() * groups.total());
    for (int q = 0; q < groups.sources(); q++) {
      for (int l = kind == NetworkKind.DIRECTED ? 0 : q + 1; l < groups.total(); l++) {
        double weight =
            counts ? totals.edgeCounts()[totals.cell(0, q, l)] : means.between(q, l).connectivity();
        if (l != q && totals.arePaired(q, l) && weight != 0) {
          edges.add(q, l, weight);
        }
      }
    }
    EdgeModel model = new EdgeModel(counts ? new Poisson() : new Gaussian(), counts);
    Network between =
        Network.of(kind, groups, edges.build(), NodePairs.NONE, model.law(), counts, run);
    SideSizes one = new SideSizes(1, kind.sides() - 1);
    SideSizes half =
        new SideSizes(
            Math.max(1, groups.sources() / 2), Math.max(one.targets(), groups.targets() / 2));
    return new ModelChooser(between, List.of(model), options)
        .choose(new BlockBounds(one, half), false, run);
  }
}
