package org.gibbsblocks.core.sbm.internal.icl;

import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockFitOptions;
import org.gibbsblocks.core.sbm.FitScore;
import org.gibbsblocks.core.sbm.internal.search.Partition;
import org.gibbsblocks.core.sbm.internal.vem.Vem;

/** A run of VEM with its score. */
public record ScoredVem(Vem vem, FitScore score) {
  private static final int MOST_HELD_NODES = 3;

  /** In a larger network a few nodes are not worth a second run. */
  private static final long MOST_WORK = 1_000_000;

  /** Fits whose J differs by less than this are as good as equal. */
  private static final double NEGLIGIBLE = 0.5;

  /** Goes on until the run converges or reaches the iterations that are allowed. */
  public static ScoredVem finish(Vem vem, BlockFitOptions options, Run run) {
    vem.iterate(options.tolerance(), options.mostIterations(), run);
    return new ScoredVem(vem, FitScore.of(vem, run));
  }

  /**
   * VEM can tip a node that lies between two blocks over to the one where ICL is lower. Where
   * keeping the start's partition most probable costs J next to nothing, ICL decides.
   */
  public ScoredVem orHeldAt(Partition start, BlockFitOptions options, Run run) {
    if (start.network().work() > MOST_WORK) {
      return this;
    }
    int[] labels = vem.labels();
    long moved =
        IntStream.range(0, labels.length).filter(i -> labels[i] != start.labels()[i]).count();
    if (moved == 0
        || moved > MOST_HELD_NODES
        || score.icl() >= start.score()
        || !score.converged()) {
      return this;
    }
    Vem held = Vem.of(start.network(), start.shape(), start.labels(), run);
    held.hold(start.labels());
    ScoredVem other = finish(held, options, run);
    return other.score.elbo() > score.elbo() - NEGLIGIBLE ? other : this;
  }
}
