package org.gibbsblocks.core.ising.mcmc.kernel;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;

/**
 * Consecutive edges, which a cluster sweep takes together.
 *
 * @param parallel whether no coupling is negative and each edge has both ends one site further than
 *     the edge before, as along a lattice's row
 * @param fresh whether each edge leads up to a site that is higher than any so far
 */
record EdgeBlock(int from, int size, boolean parallel, boolean fresh) {
  static final int LARGEST = 1024;

  private static final int SHORTEST_PARALLEL = 32;

  /** All edges, in order. */
  static List<EdgeBlock> cut(IsingModel model) {
    Graph graph = model.graph();
    int fresh = 0;
    for (int highest = 0;
        fresh < graph.edges() && graph.target(fresh) > Math.max(highest, graph.source(fresh));
        fresh++) {
      highest = graph.target(fresh);
    }
    List<EdgeBlock> blocks = new ArrayList<>();
    for (int from = 0, end; from < graph.edges(); from = end) {
      int limit = Math.min(graph.edges() - from, LARGEST) + from;
      end = endOfRun(model, from, limit);
      boolean parallel = end - from >= SHORTEST_PARALLEL;
      while (!parallel && end < limit && endOfRun(model, end, limit) - end < SHORTEST_PARALLEL) {
        end++;
      }
      blocks.add(new EdgeBlock(from, end - from, parallel, end <= fresh));
    }
    return blocks;
  }

  private static int endOfRun(IsingModel model, int from, int limit) {
    Graph graph = model.graph();
    int end = from;
    while (end < limit
        && model.couplings()[end] >= 0
        && graph.source(end) - end == graph.source(from) - from
        && graph.target(end) - end == graph.target(from) - from) {
      end++;
    }
    return end;
  }
}
