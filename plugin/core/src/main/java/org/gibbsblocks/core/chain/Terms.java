package org.gibbsblocks.core.chain;

import java.util.Arrays;
import java.util.OptionalLong;
import org.gibbsblocks.core.run.Run;

/** The listed potentials of a chain, sorted by position, lag and states. */
public final class Terms {
  /** The position of a term that holds at every position. */
  public static final long EVERYWHERE = Long.MIN_VALUE;

  public static final int MOST_STATES = 4096;
  public static final int MOST_LAG = 23;

  /** The most that a term takes while it is sorted, beside the arrays passed in. */
  public static final int BYTES_PER_TERM = Buckets.BYTES_PER_ITEM;

  private static final int STATE_BITS = 12;

  private final long[] positions;
  private final int[] starts;
  private final int[] codes;
  private final double[] values;
  private final boolean weights;

  /** The terms from one index to just before another. */
  record Span(int from, int to) {
    boolean isEmpty() {
      return from == to;
    }
  }

  private Terms(Buckets buckets, int[] codes, double[] values, boolean weights) {
    positions = buckets.keys();
    starts = buckets.starts();
    int[] items = buckets.items();
    this.codes = Arrays.stream(items).map(item -> codes[item]).toArray();
    this.values = Arrays.stream(items).mapToDouble(item -> values[item]).toArray();
    this.weights = weights;
  }

  /**
   * Sorts the first {@code count} terms.
   *
   * @param codes made by {@link #code}
   * @param values potentials below +Infinity or, with {@code weights}, finite weights from 0. Among
   *     weights a pair that is not listed is forbidden.
   */
  public static Terms of(
      long[] positions,
      int[] codes,
      double[] values,
      int count,
      boolean weights,
      Buckets.Repeats repeats,
      Run run) {
    return new Terms(
        Buckets.of(positions, item -> codes[item], count, repeats, run), codes, values, weights);
  }

  /** Which potential a term is: Ψ(previous, state) at a lag or, with lag and previous 0, θ. */
  public static int code(int lag, int previous, int state) {
    return (lag << STATE_BITS | previous) << STATE_BITS | state;
  }

  public static int lagOf(int code) {
    return code >>> (2 * STATE_BITS);
  }

  public static int previousOf(int code) {
    return (code >>> STATE_BITS) & (MOST_STATES - 1);
  }

  public static int stateOf(int code) {
    return code & (MOST_STATES - 1);
  }

  /**
   * The first position, if any, whose single weights add up to 1 without listing every state. They
   * look like a law, but the other states keep the weight 1.
   */
  public OptionalLong firstPartialLaw(int states) {
    for (int bucket = 0; weights && bucket < positions.length; bucket++) {
      Span singles = ofLag(new Span(starts[bucket], starts[bucket + 1]), 0);
      if (singles.to() - singles.from() < states
          && Math.abs(Arrays.stream(values, singles.from(), singles.to()).sum() - 1) < 1e-6
          && positions[bucket] != EVERYWHERE) {
        return OptionalLong.of(positions[bucket]);
      }
    }
    return OptionalLong.empty();
  }

  boolean areWeights() {
    return weights;
  }

  int longestLag() {
    return lagOf(Arrays.stream(codes).max().orElse(0));
  }

  boolean hasLag(int lag) {
    return Arrays.stream(codes).anyMatch(code -> lagOf(code) == lag);
  }

  /** The positions with terms of their own, in increasing order. */
  long[] positions() {
    return Arrays.stream(positions).filter(position -> position != EVERYWHERE).toArray();
  }

  Span at(long position) {
    int bucket = Arrays.binarySearch(positions, position);
    return bucket < 0 ? new Span(0, 0) : new Span(starts[bucket], starts[bucket + 1]);
  }

  /** The part of one position's terms that has this lag. */
  Span ofLag(Span span, int lag) {
    return new Span(placeOf(span, code(lag, 0, 0)), placeOf(span, code(lag + 1, 0, 0)));
  }

  private int placeOf(Span span, int code) {
    int found = Arrays.binarySearch(codes, span.from(), span.to(), code);
    return found < 0 ? -found - 1 : found;
  }

  /** A term's place in a table of previous state by state. */
  int cell(int term, int states) {
    return previousOf(codes[term]) * states + stateOf(codes[term]);
  }

  /** A term's weight; with all digits where it is {@code repeated} along the chain. */
  Mass mass(int term, boolean repeated) {
    if (weights) {
      return Mass.of(values[term]);
    }
    return repeated ? Mass.exp(values[term]) : Mass.roughExp(values[term]);
  }
}
