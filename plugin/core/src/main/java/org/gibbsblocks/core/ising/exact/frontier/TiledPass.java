package org.gibbsblocks.core.ising.exact.frontier;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.ising.exact.algebra.VectorLoops;
import org.gibbsblocks.core.ising.exact.frontier.SiteTransfer.Offsets;
import org.gibbsblocks.core.ising.exact.order.Scopes;
import org.gibbsblocks.core.ising.exact.order.SiteFactor;

/**
 * Several steps of a front, taken in one pass over its table. The sites that they touch are active
 * and tell the rows of a tile apart. The others are idle, and tell apart tiles and the lanes of a
 * row, which all undergo the same. A table has the active sites of the pass that reads it as its
 * first digits, so that a tile's rows are runs in it.
 */
final class TiledPass {
  /** Rows that are moved together, so that they share the cache lines of the table. */
  private static final int BUNDLE = 4;

  /**
   * One site summed out.
   *
   * @param sites the active sites that are in the front both before and after the step
   * @param strides what their states multiply in the number of a row
   */
  record Step(SiteFactor factor, SiteTransfer transfer, int[] sites, int[] strides) {}

  private final int states;
  private final int to;
  private final int[] active;
  private final int[] strides;
  private final int[] idle;
  private final int[] scopeAfter;
  private final List<Step> steps = new ArrayList<>();
  private final int rowsBefore;
  private final int[] rowsAfter;
  private final int[] rowOffsets;
  private final int[] laneOffsets;
  private final int[] tileOffsets;
  private int rows;
  private int spareRows;

  /** {@code scope} is the front before step {@code from}. */
  TiledPass(Tiling tiling, int from, int[] scope) {
    Front front = tiling.front();
    Tiling.Cut cut = tiling.cut(from);
    states = front.states();
    to = cut.to();
    active = cut.active();
    idle = Scopes.without(scope, active);
    strides = new int[active.length];
    int[] live = Scopes.without(scope, idle);
    rows = 1;
    for (int digit = live.length - 1; digit >= 0; digit--, rows *= states) {
      strides[Arrays.binarySearch(active, live[digit])] = rows;
    }
    rowsBefore = rows;
    for (int step = from; step < to; step++) {
      live = plan(front, step, live);
    }
    scopeAfter = Scopes.union(live, idle);

    int[] idleNext = Scopes.without(scopeAfter, tiling.cut(to).active());
    int[] layout = Scopes.concatenated(Scopes.without(scopeAfter, idleNext), idleNext);
    int[] rowSites = Scopes.without(layout, idle);
    int outer = Math.max(0, idle.length - tiling.laneDigits());
    rowsAfter = Scopes.offsets(states, strides(rowSites));
    rowOffsets = Scopes.indices(states, rowSites, layout);
    tileOffsets = Scopes.indices(states, Arrays.copyOf(idle, outer), layout);
    laneOffsets = Scopes.indices(states, Arrays.copyOfRange(idle, outer, idle.length), layout);
  }

  /** Adds a step, and returns the active sites in the front after it. */
  private int[] plan(Front front, int step, int[] live) {
    SiteFactor factor = front.order().factor(step);
    int[] rest = Scopes.withoutFirst(live);
    int[] arrivals = Scopes.without(front.touched(step, factor.scope()), live);
    int[] taken = strides(rest);
    int stride = strides[Arrays.binarySearch(active, step)];
    for (int site : arrivals) {
      for (int free = 1; Scopes.find(taken, stride) >= 0; free *= states) {
        stride = free;
      }
      strides[Arrays.binarySearch(active, site)] = stride;
      taken = Scopes.concatenated(taken, new int[] {stride});
      rows = Math.max(rows, stride * states);
    }
    SiteTransfer transfer =
        new SiteTransfer(
            offsets(rest, factor), offsets(new int[] {step}, factor), offsets(arrivals, factor));
    spareRows = Math.max(spareRows, Math.max(states, transfer.outputs().size()));
    steps.add(new Step(factor, transfer, rest, strides(rest)));
    return Scopes.union(rest, arrivals);
  }

  private Offsets offsets(int[] sites, SiteFactor factor) {
    return new Offsets(
        Scopes.offsets(states, strides(sites)), Scopes.indices(states, sites, factor.scope()));
  }

  private int[] strides(int[] sites) {
    int[] found = new int[sites.length];
    for (int k = 0; k < sites.length; k++) {
      found[k] = strides[Arrays.binarySearch(active, sites[k])];
    }
    return found;
  }

  /** The step that follows the pass. */
  int to() {
    return to;
  }

  List<Step> steps() {
    return steps;
  }

  int[] idle() {
    return idle;
  }

  int[] scopeAfter() {
    return scopeAfter;
  }

  int tiles() {
    return tileOffsets.length;
  }

  int lanes() {
    return laneOffsets.length;
  }

  /** The rows that a tile needs. */
  int rows() {
    return rows;
  }

  /** How many rows, from the first on, the table before the pass fills. */
  int rowsBefore() {
    return rowsBefore;
  }

  /** The rows that make the table after it. */
  int[] rowsAfter() {
    return rowsAfter;
  }

  /** The rows that a step needs beside its tile. */
  int spareRows() {
    return spareRows;
  }

  /** About how many entries all steps work through. */
  double entries() {
    double groups = 0;
    for (Step step : steps) {
      groups += step.transfer.groups().size();
    }
    return groups * states * tiles() * lanes();
  }

  void readBefore(double[] table, int tile, double[][] to) {
    for (int row = 0; row < rowsBefore; row++) {
      System.arraycopy(table, (row * tiles() + tile) * lanes(), to[row], 0, lanes());
    }
  }

  /** Fills a lane with the entries at one configuration of the idle sites. */
  void readLaneBefore(double[] table, int idleIndex, double[][] to, int lane) {
    for (int row = 0; row < rowsBefore; row++) {
      to[row][lane] = table[row * tiles() * lanes() + idleIndex];
    }
  }

  void writeBefore(double[][] from, double[] table, int tile) {
    for (int row = 0; row < rowsBefore; row++) {
      System.arraycopy(from[row], 0, table, (row * tiles() + tile) * lanes(), lanes());
    }
  }

  void readAfter(double[] table, int tile, double[][] to) {
    for (int k = 0; k < rowsAfter.length; ) {
      int start = tileOffsets[tile] + rowOffsets[k];
      if (isBundle(k)) {
        VectorLoops.gather(
            table,
            start,
            laneOffsets,
            to[rowsAfter[k]],
            to[rowsAfter[k + 1]],
            to[rowsAfter[k + 2]],
            to[rowsAfter[k + 3]]);
        k += BUNDLE;
      } else {
        VectorLoops.gather(table, start, laneOffsets, to[rowsAfter[k++]]);
      }
    }
  }

  void writeAfter(double[][] from, double[] table, int tile) {
    for (int k = 0; k < rowsAfter.length; ) {
      int start = tileOffsets[tile] + rowOffsets[k];
      if (isBundle(k)) {
        VectorLoops.scatter(
            table,
            start,
            laneOffsets,
            from[rowsAfter[k]],
            from[rowsAfter[k + 1]],
            from[rowsAfter[k + 2]],
            from[rowsAfter[k + 3]]);
        k += BUNDLE;
      } else {
        VectorLoops.scatter(table, start, laneOffsets, from[rowsAfter[k++]]);
      }
    }
  }

  private boolean isBundle(int k) {
    return k + BUNDLE <= rowOffsets.length
        && rowOffsets[k + BUNDLE - 1] == rowOffsets[k] + BUNDLE - 1;
  }
}
