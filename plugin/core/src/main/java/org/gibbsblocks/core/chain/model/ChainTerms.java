package org.gibbsblocks.core.chain.model;

import java.util.Arrays;
import java.util.OptionalLong;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.route.ChainSteps;
import org.gibbsblocks.core.run.Run;

/**
 * The listed potentials of a chain, sorted by position, table and cell.
 *
 * <p>Table 0 holds θ, table k the pairs at lag k, and {@link #fullTable} the terms that depend on
 * all of the last few states. A cell has a term's states as its digits, the newest lowest.
 */
public final class ChainTerms {
  /** The position of a term that holds at every position. */
  public static final long EVERYWHERE = Long.MIN_VALUE;

  public static final int MOST_STATES = 4096;
  public static final int MOST_LAG = 23;
  public static final int MOST_CELLS = 1 << 24;

  /** The most that a term takes while it is sorted, beside the arrays passed in. */
  public static final int BYTES_PER_TERM = TwoKeySort.BYTES_PER_ITEM;

  public static final int TABLES = 2 * MOST_LAG;

  private static final double LAW_TOLERANCE = 1e-6;

  private final long[] positions;
  private final int[] starts;
  private final int[] codes;
  private final double[] values;
  private final PotentialScale scale;

  /** The terms from one index to just before another. */
  public record Span(int from, int to) {
    public boolean isEmpty() {
      return from == to;
    }
  }

  private ChainTerms(
      long[] positions, int[] starts, int[] codes, double[] values, PotentialScale scale) {
    this.positions = positions;
    this.starts = starts;
    this.codes = codes;
    this.values = values;
    this.scale = scale;
  }

  /**
   * Sorts the first {@code count} terms, and takes them for potentials.
   *
   * @param codes made by {@link #code}
   * @throws IllegalArgumentException for a value that is NaN or +Infinity
   */
  public static ChainTerms of(
      long[] positions,
      int[] codes,
      double[] values,
      int count,
      TwoKeySort.Repeats repeats,
      Run run) {
    if (!Arrays.stream(values, 0, count).allMatch(value -> value < Double.POSITIVE_INFINITY)) {
      throw new IllegalArgumentException("A potential is NaN or +Infinity");
    }
    TwoKeySort sorted = TwoKeySort.of(positions, item -> codes[item], count, repeats, run);
    return new ChainTerms(
        sorted.keys(),
        sorted.starts(),
        Arrays.stream(sorted.items()).map(item -> codes[item]).toArray(),
        Arrays.stream(sorted.items()).mapToDouble(item -> values[item]).toArray(),
        PotentialScale.POTENTIALS);
  }

  /**
   * The same values, as exp(potential).
   *
   * @throws IllegalArgumentException for a negative value
   */
  public ChainTerms asWeights() {
    return with(values, PotentialScale.WEIGHTS);
  }

  ChainTerms with(double[] weights, PotentialScale kind) {
    if (Arrays.stream(weights).anyMatch(weight -> weight < 0)) {
      throw new IllegalArgumentException("A weight is negative");
    }
    return new ChainTerms(positions, starts, codes, weights, kind);
  }

  public static int code(int table, int cell) {
    return table * MOST_CELLS + cell;
  }

  public static int tableOf(int code) {
    return code / MOST_CELLS;
  }

  public static int cellOf(int code) {
    return code % MOST_CELLS;
  }

  /** The table whose terms depend on a state and on all of the {@code order} before it. */
  public static int fullTable(int order) {
    return order < 2 ? order : MOST_LAG + order - 1;
  }

  /** Refuses a table of more than {@link #MOST_CELLS} cells. */
  public static void checkOrder(int states, int order) {
    ChainSteps.windows(states, order);
  }

  /** How many positions back the earliest state of a table's terms stands. */
  public static int reachOf(int table) {
    return table <= MOST_LAG ? table : table - MOST_LAG + 1;
  }

  /** How many states before the last one a table's terms depend on. */
  public static int earlierStatesOf(int table) {
    return table <= MOST_LAG ? Math.min(1, table) : reachOf(table);
  }

  /**
   * The first position, if any, whose single weights add up to 1 without listing every state. They
   * look like a law, but the other states keep the weight 1.
   */
  public OptionalLong firstPartialLaw(int states) {
    for (int bucket = 0; scale == PotentialScale.WEIGHTS && bucket < positions.length; bucket++) {
      Span singles = ofTable(new Span(starts[bucket], starts[bucket + 1]), 0);
      if (singles.to() - singles.from() < states
          && addsUpToOne(singles)
          && positions[bucket] != EVERYWHERE) {
        return OptionalLong.of(positions[bucket]);
      }
    }
    return OptionalLong.empty();
  }

  void checkWithin(int states, long first, long last) {
    double[] cells = new double[TABLES];
    Arrays.setAll(cells, table -> Math.pow(states, earlierStatesOf(table) + 1));
    if (Arrays.stream(codes).anyMatch(code -> cellOf(code) >= cells[tableOf(code)])
        || Arrays.stream(positions()).anyMatch(position -> position < first || position > last)) {
      throw new IllegalArgumentException("A term has a state or position that the chain lacks");
    }
  }

  /** Whether these single states are a whole law, which leaves nothing for those not listed. */
  public boolean isWholeLaw(Span singles) {
    return scale.isMarkov() && addsUpToOne(singles);
  }

  private boolean addsUpToOne(Span span) {
    return Math.abs(Arrays.stream(values, span.from(), span.to()).sum() - 1) < LAW_TOLERANCE;
  }

  public boolean areWeights() {
    return scale != PotentialScale.POTENTIALS;
  }

  /** The tables that have a term, in increasing order. */
  public int[] tables() {
    return Arrays.stream(codes).map(ChainTerms::tableOf).distinct().sorted().toArray();
  }

  /** The positions with terms of their own, in increasing order. */
  public long[] positions() {
    return Arrays.stream(positions).filter(position -> position != EVERYWHERE).toArray();
  }

  public Span at(long position) {
    int bucket = Arrays.binarySearch(positions, position);
    return bucket < 0 ? new Span(0, 0) : new Span(starts[bucket], starts[bucket + 1]);
  }

  /** The part of one position's terms that is in this table. */
  public Span ofTable(Span span, int table) {
    return ofCells(span, table, 0, MOST_CELLS);
  }

  /** The same, for so many cells from the given one. */
  Span ofCells(Span span, int table, int cell, int count) {
    return new Span(placeOf(span, code(table, cell)), placeOf(span, code(table, cell + count)));
  }

  private int placeOf(Span span, int code) {
    int found = Arrays.binarySearch(codes, span.from(), span.to(), code);
    return found < 0 ? -found - 1 : found;
  }

  int size() {
    return codes.length;
  }

  int table(int term) {
    return tableOf(codes[term]);
  }

  public int cell(int term) {
    return cellOf(codes[term]);
  }

  double value(int term) {
    return values[term];
  }

  /** A term's weight; with all digits where it is {@code repeated} along the chain. */
  public Mass mass(int term, boolean repeated) {
    if (areWeights()) {
      return Mass.of(values[term]);
    }
    return repeated ? Mass.exp(values[term]) : Mass.roughExp(values[term]);
  }
}
