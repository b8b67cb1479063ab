package org.gibbsblocks.core.ising.adequacy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.PermutationSampler;
import org.gibbsblocks.core.ising.model.Direction;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;

/**
 * The pairs of sites at one distance in one direction. Where they are very many, it has those that
 * start from a fixed random choice of sites.
 *
 * @param ends the two sites of each pair in turn
 */
public record Lag(String direction, int distance, int[] ends) {
  private static final int FARTHEST_ON_LATTICE = 8;
  private static final int FARTHEST_ON_GRAPH = 4;
  private static final int MOST_STARTS = 100_000;
  private static final int MOST_GRAPH_PAIRS = 1_000_000;
  private static final long MOST_EDGE_VISITS = 100_000_000;
  private static final String WORK = "Listing pairs of sites";
  private static final String REMEDY = "Use fewer or smaller maps.";

  /** Rows and columns together, and then each direction. A diagonal step counts as 1. */
  public static List<Lag> of(Lattice lattice, Run run) {
    int sites = lattice.graph().sites();
    run.claim(8.0 * 6 * FARTHEST_ON_LATTICE * Math.min(sites, MOST_STARTS), WORK, REMEDY);
    int[] starts = Arrays.stream(shuffled(sites)).limit(MOST_STARTS).sorted().toArray();
    List<Lag> lags = new ArrayList<>();
    addLags(lags, "rows and columns", lattice, starts, Direction.HORIZONTAL, Direction.VERTICAL);
    for (Direction direction : Direction.values()) {
      run.checkCancelled();
      addLags(lags, direction.name().toLowerCase(Locale.ROOT), lattice, starts, direction);
    }
    return lags;
  }

  /** By the length of the shortest path, with each pair in both orders. */
  public static List<Lag> of(Graph graph, Run run) {
    double most = Math.min(MOST_GRAPH_PAIRS, (double) graph.sites() * graph.sites());
    run.claim(16 * FARTHEST_ON_GRAPH * most + 12.0 * graph.sites(), WORK, REMEDY);
    IntStream.Builder[] ends = new IntStream.Builder[FARTHEST_ON_GRAPH];
    Arrays.setAll(ends, step -> IntStream.builder());
    int[] pairs = new int[FARTHEST_ON_GRAPH];
    int[] reachedFrom = new int[graph.sites()];
    Arrays.fill(reachedFrom, -1);
    int[] queue = new int[graph.sites()];
    long[] visits = new long[FARTHEST_ON_GRAPH];
    for (int start : shuffled(graph.sites())) {
      run.checkCancelled();
      reachedFrom[start] = start;
      queue[0] = start;
      int head = 0;
      int size = 1;
      for (int step = 0;
          step < ends.length && pairs[step] < MOST_GRAPH_PAIRS && visits[step] < MOST_EDGE_VISITS;
          step++) {
        for (int ringEnd = size; head < ringEnd; head++) {
          visits[step] += graph.degree(queue[head]);
          for (int k = 0; k < graph.degree(queue[head]); k++) {
            int next = graph.neighbour(queue[head], k);
            if (reachedFrom[next] != start) {
              reachedFrom[next] = start;
              queue[size++] = next;
              ends[step].add(start).add(next);
              pairs[step]++;
            }
          }
        }
      }
    }
    return IntStream.range(0, ends.length)
        .mapToObj(step -> new Lag("along edges", step + 1, ends[step].build().toArray()))
        .toList();
  }

  private static void addLags(
      List<Lag> lags, String name, Lattice lattice, int[] starts, Direction... directions) {
    for (int distance = 1; distance <= FARTHEST_ON_LATTICE; distance++) {
      IntStream.Builder ends = IntStream.builder();
      for (Direction direction : directions) {
        for (int start : starts) {
          int end =
              lattice.site(
                  lattice.row(start) + distance * direction.rowStep(),
                  lattice.column(start) + distance * direction.columnStep());
          if (end >= 0) {
            ends.add(start).add(end);
          }
        }
      }
      lags.add(new Lag(name, distance, ends.build().toArray()));
    }
  }

  private static int[] shuffled(int sites) {
    int[] order = PermutationSampler.natural(sites);
    PermutationSampler.shuffle(RandomStreams.of(0), order);
    return order;
  }
}
