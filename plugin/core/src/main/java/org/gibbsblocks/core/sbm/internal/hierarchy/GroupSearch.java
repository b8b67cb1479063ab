package org.gibbsblocks.core.sbm.internal.hierarchy;

import java.util.Optional;
import org.gibbsblocks.core.run.Run;

/**
 * Finds one level of a hierarchy (after Peixoto 2014): merges the blocks round by round, and keeps
 * the grouping on the way that has the most evidence. It costs about Q³ products.
 */
public final class GroupSearch {
  /** The log odds that groups need over none. */
  private static final double ODDS = 3;

  /** Blocks move between groups up to this work of a sweep. */
  private static final double MOST_MOVES = 6e5;

  /** The way down ends after so many rounds that found nothing better than good groups. */
  private static final int PATIENCE = 3;

  private GroupSearch() {}

  /** At most half as many groups as blocks, and more than one a side; empty without evidence. */
  public static Optional<BlockGroups> best(BlockGraph graph, Run run) {
    BlockGroups together = BlockGroups.of(graph.shape(), graph.shape().sides());
    int most = graph.size() / 2;
    if (most <= together.count()) {
      return Optional.empty();
    }
    GroupEvidence none = GroupEvidence.of(graph, together, new double[graph.factors().size()]);
    double bar = none.value() + ODDS;
    double[] powers = none.powers();
    // Without groups, all structure would pass for noise; so the first merges trust every cell.
    BlockGraph cells = graph;
    Optional<BlockGroups> best = Optional.empty();
    BlockGroups current = BlockGroups.apart(graph.shape());
    for (int failures = 0; current.count() > together.count() + 1 && failures < PATIENCE; ) {
      current = GroupMerges.round(cells, current, run);
      if (current.count() <= most && current.count() > together.count()) {
        if ((double) graph.size() * current.count() * current.count() <= MOST_MOVES) {
          current = GroupMoves.refine(cells, current, run);
        }
        GroupEvidence evidence = GroupEvidence.of(graph, current, powers);
        cells = evidence.tempered();
        powers = evidence.powers();
        failures = evidence.value() > bar || best.isEmpty() ? 0 : failures + 1;
        if (evidence.value() > bar) {
          bar = evidence.value();
          best = Optional.of(current);
        }
      }
    }
    return best;
  }
}
