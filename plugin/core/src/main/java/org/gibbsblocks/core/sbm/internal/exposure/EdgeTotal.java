package org.gibbsblocks.core.sbm.internal.exposure;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.Hazard;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.Memberships;

/**
 * Scales a layer's rates by the one factor under which it expects its observed number of edges.
 * Rates that were fitted to a partition miss that by several percent in a small network, or where
 * memberships are in doubt. The expectation is concave in the factor, so Newton's method finds it.
 */
public final class EdgeTotal {
  private static final int MOST_STEPS = 8;
  private static final double NEAR_ENOUGH = 1e-3;

  /** A complete network asks for infinite rates. */
  private static final double LARGEST_STEP = 2;

  /** Two blocks that expect fewer edges are left out. */
  private static final double NEGLIGIBLE = 1e-6;

  private static final double FAINT = 0.01;

  private final BlockFit fit;
  private final int blocks;
  private final List<PropensityBins> sources;
  private final List<PropensityBins> targets;
  private final Memberships known;
  private final double least;
  private double expected;
  private double slope;

  /** The fit's law gives an edge the probability 1 - exp(-rate). */
  public EdgeTotal(BlockFit fit) {
    this.fit = fit;
    blocks = fit.sizes().length;
    known = fit.memberships();
    sources = PropensityBins.of(known, blocks, fit.out());
    targets =
        Arrays.equals(fit.out(), fit.in()) ? sources : PropensityBins.of(known, blocks, fit.in());
    // The fewer pairs are taken out of the sum, the less their faint memberships matter.
    double taken = fit.network().work() - 2.0 * fit.network().edges();
    least = Math.min(FAINT, NEGLIGIBLE * fit.network().pairs() / taken);
  }

  public BlockModel matched(int layer, Run run) {
    BlockModel model = fit.layers().get(layer);
    NodePairs edges = fit.network().edgeList();
    double observed =
        (edges.end(layer) - edges.first(layer))
            * (model.kind() == NetworkKind.UNDIRECTED ? 2.0 : 1.0);
    double factor = 1;
    for (int step = 0; step < MOST_STEPS && observed > 0; step++) {
      sum(layer, factor, run);
      double change = slope > 0 ? (observed - expected) / slope : 0;
      factor *= Math.max(1 / LARGEST_STEP, Math.min(LARGEST_STEP, 1 + change));
      if (change * change < NEAR_ENOUGH) {
        break;
      }
    }
    return scaled(model, factor);
  }

  private static BlockModel scaled(BlockModel model, double factor) {
    UnaryOperator<Connection> scale =
        cell ->
            model.law().hasPresence()
                ? new Connection(cell.connectivity(), cell.variance(), factor * cell.presence())
                : Connection.of(factor * cell.connectivity());
    Connection[][] cells =
        Arrays.stream(model.connections())
            .map(row -> Arrays.stream(row).map(scale).toArray(Connection[]::new))
            .toArray(Connection[][]::new);
    return new BlockModel(model.kind(), model.law(), model.blocks(), model.proportions(), cells);
  }

  /** Over the ordered pairs that were observed; the slope is by the logarithm of the factor. */
  private void sum(int layer, double factor, Run run) {
    BlockModel model = fit.layers().get(layer);
    expected = 0;
    slope = 0;
    for (int q = 0; q < model.blocks().sources(); q++) {
      run.checkCancelled();
      for (int l = model.firstTarget(); l < blocks; l++) {
        addCell(sources.get(q), targets.get(l), factor * model.law().hazard(model.between(q, l)));
      }
    }
    Adjacency unobserved =
        fit.network().directions().get(fit.network().forward(layer)).unobserved();
    for (int node = 0; node < fit.network().nodes().sources(); node++) {
      run.checkCancelled();
      if (model.kind() != NetworkKind.BIPARTITE) {
        removePair(model, factor, node, node);
      }
      for (int entry = unobserved.starts()[node]; entry < unobserved.starts()[node + 1]; entry++) {
        removePair(model, factor, node, unobserved.neighbours()[entry]);
      }
    }
  }

  private void addCell(PropensityBins from, PropensityBins to, double rate) {
    if (rate > 0 && rate * from.mass() * to.mass() > NEGLIGIBLE) {
      for (int a = 0; a < from.size(); a++) {
        for (int b = 0; b < to.size(); b++) {
          add(
              from.nodes()[a] * to.nodes()[b],
              rate * from.propensities()[a] * to.propensities()[b]);
        }
      }
    }
  }

  private void removePair(BlockModel model, double factor, int source, int target) {
    double exposure = factor * fit.out()[source] * fit.in()[target];
    for (int a = known.starts()[source]; a < known.starts()[source + 1]; a++) {
      for (int b = known.starts()[target];
          b < known.starts()[target + 1] && known.shares()[a] > least;
          b++) {
        if (known.shares()[b] > least) {
          Connection cell = model.between(known.blocks()[a], known.blocks()[b]);
          add(-known.shares()[a] * known.shares()[b], exposure * model.law().hazard(cell));
        }
      }
    }
  }

  private void add(double pairs, double rate) {
    double probability = Hazard.probability(rate);
    expected += pairs * probability;
    slope += pairs * rate * (1 - probability);
  }
}
