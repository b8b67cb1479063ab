package org.gibbsblocks.core.sbm.internal.icl;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockBounds;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.BlockFitOptions;
import org.gibbsblocks.core.sbm.BlockFitter;
import org.gibbsblocks.core.sbm.FitScore;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.internal.search.Partition;
import org.gibbsblocks.core.sbm.internal.search.PartitionSearch;
import org.gibbsblocks.core.sbm.internal.vem.IclCriterion;
import org.gibbsblocks.core.sbm.internal.vem.Vem;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the number of blocks: runs VEM from the search's best partitions, and from a ladder of
 * partitions with fewer and more blocks, and keeps the fit with the largest ICL. ICL is that of
 * Biernacki, Celeux and Govaert (2000), as Daudin, Picard and Robin (2008) carry it over to
 * networks.
 */
public final class IclSelection {
  /** The work, in entries times blocks, of a run that only has to show that it is not the best. */
  private static final double TRIAL_BUDGET = 2e6;

  /** The ladder has every number of blocks this near the best; further off it has wider steps. */
  private static final int NEAR = 20;

  private static final int RUNGS_ABOVE = 2;

  private final Network network;
  private final BlockBounds bounds;
  private final BlockFitOptions options;
  private final PartitionSearch search;
  private final Map<SideSizes, FitScore> scores = new HashMap<>();
  private @Nullable ScoredVem best;

  public IclSelection(Network network, BlockBounds bounds, BlockFitOptions options) {
    this.network = network;
    this.bounds = bounds;
    this.options = options;
    search = new PartitionSearch(network, IclCriterion::of, options.seed());
  }

  /** With {@code wholeRange} the ladder goes up to the most blocks allowed. */
  public BlockFit fit(boolean wholeRange, Run run) {
    List<Partition> optima = search.run(bounds, options.restarts(), run.part(0, 0.6));
    for (Partition optimum : optima) {
      // VEM seldom raises ICL, so an optimum that is behind already is not run.
      if (leads(optimum.score() - 1e-6)) {
        consider(optimum, run.part(0.6, 0.7));
      }
    }
    SideSizes done = null;
    while (!chosen().score().blocks().equals(done)) {
      done = chosen().score().blocks();
      Partition centre =
          Partition.of(network, chosen().vem().labels(), done.total(), IclCriterion::of, run);
      for (int side = 0; side < network.kind().sides(); side++) {
        int most = bounds.most().on(side);
        ladder(centre, side, bounds.least().on(side), run.part(0.7, 0.85));
        int top = wholeRange ? most : Math.min(most, done.on(side) + RUNGS_ABOVE);
        ladder(centre, side, top, run.part(0.85, 1));
      }
    }
    List<FitScore> rows = new ArrayList<>(scores.values());
    rows.sort(
        Comparator.comparingInt((FitScore score) -> score.blocks().sources())
            .thenComparingInt(score -> score.blocks().targets()));
    return BlockFit.of(chosen().vem(), chosen().score(), rows, true);
  }

  private ScoredVem chosen() {
    return Objects.requireNonNull(best);
  }

  /** Walks one side's number of blocks from the centre's to {@code end}. */
  private void ladder(Partition centre, int side, int end, Run run) {
    int start = centre.shape().on(side);
    Partition rung = centre;
    for (int blocks = start; blocks != end; ) {
      int distance = Math.abs(blocks - start);
      int near = trialIterations(rung) > 2 ? NEAR : RUNGS_ABOVE;
      int step = Math.min(Math.abs(end - blocks), distance < near ? 1 : 1 + blocks / 3);
      blocks += Integer.signum(end - start) * step;
      SideSizes shape = centre.shape().plus(side, blocks - start);
      if (bounds.contains(shape) && !scores.containsKey(shape)) {
        rung = search.resized(rung, shape, run);
        double length = Math.abs(end - start);
        consider(rung, run.part(distance / length, (distance + step) / length));
      }
    }
  }

  private int trialIterations(Partition start) {
    return (int) Math.min(200, 2 + TRIAL_BUDGET / network.work() / start.blocks());
  }

  private void consider(Partition start, Run run) {
    ScoredVem fitted =
        BlockFitter.withMemory(network, start.shape(), 1.5, run, () -> run(start, run));
    FitScore score = fitted.score();
    scores.merge(score.blocks(), score, (old, next) -> next.icl() > old.icl() ? next : old);
    if (leads(score.icl())) {
      best = fitted;
      // Without a block that no node prefers, the same partition has a smaller penalty.
      Partition preferred = start.relabelled(fitted.vem().labels(), start.blocks(), run);
      if (preferred.blocks() < start.blocks() && bounds.contains(preferred.shape())) {
        consider(preferred, run);
      }
    }
  }

  private ScoredVem run(Partition start, Run run) {
    Vem vem = Vem.of(network, start.shape(), start.labels(), run);
    vem.iterate(
        options.tolerance(), Math.min(options.mostIterations(), trialIterations(start)), run);
    FitScore score = FitScore.of(vem, run);
    return leads(score.icl())
        ? ScoredVem.finish(vem, options, run).orHeldAt(start, options, run)
        : new ScoredVem(vem, score);
  }

  private boolean leads(double icl) {
    return best == null || icl > best.score().icl();
  }
}
