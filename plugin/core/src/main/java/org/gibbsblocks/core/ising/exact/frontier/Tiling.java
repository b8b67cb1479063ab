package org.gibbsblocks.core.ising.exact.frontier;

import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.exact.order.EliminationOrder;
import org.gibbsblocks.core.ising.exact.order.Scopes;
import org.gibbsblocks.core.ising.exact.order.StaircaseOrder;
import org.gibbsblocks.core.ising.model.IsingModel;

/**
 * Cuts the steps of a front into {@link TiledPass passes} whose tiles fit the cache.
 *
 * @param rowDigits the most sites that tell a tile's rows apart, unless one step needs more
 * @param laneDigits the sites that tell the entries of a row apart
 * @param period passes also end at every multiple of this
 */
public record Tiling(Front front, int rowDigits, int laneDigits, int mostSteps, int period) {
  /** The most steps of a pass that keeps its tiles for a walk back. */
  public static final int USUAL_STEPS = 10;

  /** Half of a second-level cache. */
  private static final int CACHED_ENTRIES = 1 << 15;

  /** Longer rows spend less on starting and ending their loops, but leave room for fewer steps. */
  private static final int MOST_LANES = 256;

  private static final int USUAL_LANES = 128;
  private static final int FEWEST_ROWS = 16;

  /** The steps up to {@code to}, and the sites that they touch. */
  record Cut(int to, int[] active) {}

  /** For work on this many tiles at once. */
  public static Tiling of(Front front, int tiles) {
    int lanes = tiles == 1 && front.states() == 2 ? MOST_LANES : USUAL_LANES;
    int laneDigits = (int) Math.max(1, Math.round(Math.log(lanes) / Math.log(front.states())));
    // Where the tables are far from the cache, fewer passes are worth some spilling of the tiles.
    boolean spills = tiles > 1 && Math.pow(front.states(), front.width()) > 4 * CACHED_ENTRIES;
    int digits = digitsFor(front.states(), (spills ? 2 : 1) * CACHED_ENTRIES / tiles + 1) - 1;
    int rowDigits = Math.max(digits - laneDigits, digitsFor(front.states(), FEWEST_ROWS));
    return new Tiling(front, rowDigits, laneDigits, USUAL_STEPS, Integer.MAX_VALUE);
  }

  public Tiling withPeriod(int steps) {
    return new Tiling(front, rowDigits, laneDigits, mostSteps, steps);
  }

  /**
   * The same lattice in the order of {@link StaircaseOrder}, where that is no larger and is in
   * range. No pass has more steps than {@code limit}.
   */
  Tiling asStaircaseFor(IsingModel model, int limit) {
    return asStaircase(model, limit)
        .filter(other -> other.front.isInRange(model, other.mostSteps))
        .orElse(this);
  }

  /** The same at any range. */
  Optional<Tiling> asStaircase(IsingModel model, int limit) {
    int band = rowDigits(front.width());
    int steps = Math.min(limit, band * band / 2);
    return model
        .graph()
        .placement()
        .filter(placement -> band > 4 && StaircaseOrder.suits(placement))
        .flatMap(
            placement ->
                Front.of(
                    new EliminationOrder(model.graph(), StaircaseOrder.order(placement, band)),
                    front.states()))
        .filter(other -> other.width() <= front.width() && other.entries() < 1.1 * front.entries())
        .map(other -> new Tiling(other, rowDigits, laneDigits, steps, period));
  }

  Cut cut(int from) {
    if (from == front.steps()) {
      return new Cut(from, Scopes.EMPTY);
    }
    int room = rowDigits(front.width(from));
    int[] active = Scopes.EMPTY;
    int live = 0;
    int peak = 0;
    int step = from;
    do {
      int[] more = Scopes.union(active, front.touched(step, front.order().scope(step)));
      int held = countHeld(more, from) - countHeld(active, from);
      live += more.length - active.length - 1;
      peak = Math.max(peak + held, live);
      if (step > from && peak > room) {
        break;
      }
      active = more;
      step++;
    } while (step < front.steps() && step - from < mostSteps && step % period != 0);
    return new Cut(step, active);
  }

  /** The first step of each pass. */
  int[] starts() {
    return IntStream.iterate(0, from -> from < front.steps(), from -> cut(from).to).toArray();
  }

  /** About how many steps a pass takes where the front is widest. */
  double stepsPerPass() {
    return Math.max(1, rowDigits(front.width()) + 1 - front.stepDigits());
  }

  int lanes() {
    return Scopes.size(front.states(), laneDigits);
  }

  /** The memory of some tiles that every pass uses, and of more for passes of several steps. */
  double bytes(double tiles, double moreTiles) {
    double rows = Math.pow(front.states(), rowDigits(front.width()));
    double mostRows = Math.max(rows, Math.pow(front.states(), front.stepDigits()));
    return (tiles * mostRows + moreTiles * rows) * (40 + 8.0 * lanes());
  }

  /** A narrow front leaves most of its sites to the lanes. */
  private int rowDigits(int width) {
    return Math.min(rowDigits, Math.max((width - 1) / 2, digitsFor(front.states(), FEWEST_ROWS)));
  }

  private int countHeld(int[] sites, int step) {
    int count = 0;
    for (int site : sites) {
      count += front.holds(site, step) ? 1 : 0;
    }
    return count;
  }

  private static int digitsFor(int states, int entries) {
    int digits = 0;
    for (long size = 1; size < entries; size *= states) {
      digits++;
    }
    return digits;
  }
}
