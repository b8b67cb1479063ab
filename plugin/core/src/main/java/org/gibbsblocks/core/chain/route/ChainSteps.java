package org.gibbsblocks.core.chain.route;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.mass.PairWeights;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.mass.Semiring.Slice;
import org.gibbsblocks.core.chain.mass.TransferMatrix;
import org.gibbsblocks.core.chain.model.ChainTerms;
import org.gibbsblocks.core.chain.model.ChainTerms.Span;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * A chain as a product of {@link TransferMatrix transfers}, one a position.
 *
 * <p>An open chain's messages have one row, and start from window 0, which stands for nothing. A
 * ring's have a row for each window that it may start from and must return to.
 */
public final class ChainSteps {
  private static final int MOST_FLAT_STATES = 3000;
  private static final int KEPT_BYTES = 32 << 20;
  private static final String REMEDY = "Use fewer states or shorter lags.";

  private final GibbsChain chain;
  private final ChainTerms terms;
  private final int states;
  private final int order;
  private final int windows;
  private final boolean hasNeighbourPairs;
  private final boolean markov;
  private final int[] used;
  private final Mass[][] tables;
  private final BitSet[] listed;
  private final PairWeights uniformPairs;
  private final TransferMatrix uniform;
  private final long[] irregular;
  private final @Nullable TransferMatrix[] kept;

  public ChainSteps(GibbsChain chain, Run run) {
    this.chain = chain;
    terms = chain.terms();
    states = chain.states();
    int[] present = terms.tables();
    int longestLag = Arrays.stream(present).map(ChainTerms::reachOf).max().orElse(0);
    // A lag that is longer than an open chain joins nothing.
    long reach = chain.cyclic() ? longestLag : Math.min(longestLag, chain.length() - 1);
    order = (int) Math.max(1, reach);
    windows = windows(states, order);
    hasNeighbourPairs = Arrays.stream(present).anyMatch(table -> table == 1);
    used =
        IntStream.concat(IntStream.of(0, 1), Arrays.stream(present).filter(table -> table > 1))
            .filter(table -> ChainTerms.reachOf(table) <= order)
            .toArray();
    markov = longestLag <= 1 && !chain.cyclic();
    irregular = irregularPositions();
    double stepBytes = largestStepBytes();
    Span everywhere = terms.at(ChainTerms.EVERYWHERE);
    boolean keep = irregular.length * stepBytes <= KEPT_BYTES;
    String work =
        (chain.cyclic() ? "A ring of " : "A chain of ")
            + states
            + " states"
            + (order > 1 ? " with a lag of " + order : "");
    run.claim(
        (double) Mass.BYTES * (everywhere.to() - everywhere.from())
            + (order == 1 ? 12.0 : 2.0 * Mass.BYTES) * windows * states
            + (keep ? irregular.length : 2) * stepBytes
            + 6 * messageBytes(),
        work,
        REMEDY);
    tables = new Mass[ChainTerms.TABLES][];
    listed = new BitSet[ChainTerms.TABLES];
    for (int table : used) {
      readUniform(terms.ofTable(everywhere, table), table, run);
    }
    boolean flat = order == 1 && states <= MOST_FLAT_STATES;
    run.claim(flat || chain.cyclic() ? PairWeights.flatBytes(states) : 0, work, REMEDY);
    uniformPairs = new PairWeights(pairs(new Span(0, 0), order), states, flat);
    uniform = new TransferMatrix(uniformPairs, tables[0]);
    kept = new TransferMatrix[keep ? irregular.length : 0];
  }

  public static int windows(int states, int order) {
    if (Math.pow(states, order + 1) > ChainTerms.MOST_CELLS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "%d states with a lag of %d make %d^%d combinations at each position, and the limit"
                  + " is %,d. %s",
              states,
              order,
              states,
              order + 1,
              ChainTerms.MOST_CELLS,
              REMEDY));
    }
    return (int) Math.pow(states, order);
  }

  private long[] irregularPositions() {
    long complete = chain.cyclic() ? chain.first() : Math.min(chain.end(), chain.first() + order);
    return LongStream.concat(
            LongStream.range(chain.first(), complete),
            Arrays.stream(terms.positions()).filter(position -> position >= complete))
        .toArray();
  }

  private double largestStepBytes() {
    double pairBytes = order > 1 ? (double) Mass.BYTES * windows * states : 0;
    for (int i = 0; order == 1 && i < irregular.length; i++) {
      Span pairs = terms.ofTable(terms.at(irregular[i]), 1);
      if (!pairs.isEmpty()) {
        double own = (double) Mass.BYTES * (pairs.to() - pairs.from());
        pairBytes = Math.max(pairBytes, 4.0 * states * states + own);
      }
    }
    return 80 + Mass.BYTES * states + pairBytes;
  }

  private void readUniform(Span span, int table, Run run) {
    int cells = (int) Math.pow(states, ChainTerms.earlierStatesOf(table) + 1);
    tables[table] = TransferMatrix.filled(cells, Mass.ONE);
    listed[table] = new BitSet();
    for (int term = span.from(); term < span.to(); term++) {
      run.checkCancelled();
      tables[table][terms.cell(term)] = terms.mass(term, true);
      listed[table].set(terms.cell(term));
    }
  }

  public GibbsChain chain() {
    return chain;
  }

  public int windows() {
    return windows;
  }

  int rows() {
    return chain.cyclic() ? windows : 1;
  }

  /** Whether the state at a position alone separates the past from the future. */
  public boolean isMarkov() {
    return markov;
  }

  public double messageBytes() {
    return 24 + (double) Mass.BYTES * rows() * windows;
  }

  /** The message before the first position. */
  public Mass[] start() {
    if (chain.cyclic()) {
      return TransferMatrix.identity(windows);
    }
    Mass[] start = TransferMatrix.filled(windows, Mass.ZERO);
    start[0] = Mass.ONE;
    return start;
  }

  /** The message after the last position. */
  public Mass[] finish() {
    return chain.cyclic()
        ? TransferMatrix.identity(windows)
        : TransferMatrix.filled(windows, Mass.ONE);
  }

  /** The mass of each row's paths, from the backward message before the first position. */
  public Mass[] byStart(Mass[] future) {
    Mass[] masses = new Mass[rows()];
    Arrays.setAll(masses, row -> future[row * windows + row]);
    return masses;
  }

  /** The mass of the paths through a state, from the two messages just after its position. */
  public Mass through(Mass[] past, Mass[] future, int state) {
    return Semiring.SUM.dot(
        new Slice(past, state, states), new Slice(future, state, states), past.length / states);
  }

  /** The step at every position that has nothing of its own. */
  public TransferMatrix uniform() {
    return uniform;
  }

  /** How many steps from this position on are uniform. */
  long uniformFrom(long position) {
    int found = Arrays.binarySearch(irregular, position);
    int next = found < 0 ? -found - 1 : found;
    return (next == irregular.length ? chain.end() : irregular[next]) - position;
  }

  /** How many steps up to and including this position are uniform. */
  long uniformUpTo(long position) {
    int found = Arrays.binarySearch(irregular, position);
    int previous = found < 0 ? -found - 2 : found;
    return position - (previous < 0 ? chain.first() - 1 : irregular[previous]);
  }

  /** The lengths of the stretches of uniform steps. */
  public long[] uniformStretches() {
    LongStream.Builder lengths = LongStream.builder();
    long start = chain.first();
    for (int i = 0; i <= irregular.length; i++) {
      long stop = i < irregular.length ? irregular[i] : chain.end();
      if (stop > start) {
        lengths.add(stop - start);
      }
      start = stop + 1;
    }
    return lengths.build().toArray();
  }

  int irregularCount() {
    return irregular.length;
  }

  /** At most how many steps have pairs of their own. */
  public long countOwnPairs() {
    return order
        + Arrays.stream(irregular)
            .mapToObj(terms::at)
            .filter(own -> !own.isEmpty() && terms.ofTable(own, 0).to() < own.to())
            .count();
  }

  public TransferMatrix at(long position) {
    int index = Arrays.binarySearch(irregular, position);
    if (index < 0) {
      return uniform;
    }
    TransferMatrix step = index < kept.length ? kept[index] : null;
    if (step == null) {
      step = build(position);
      if (index < kept.length) {
        kept[index] = step;
      }
    }
    return step;
  }

  private TransferMatrix build(long position) {
    Span own = terms.at(position);
    Span singles = terms.ofTable(own, 0);
    int lags = chain.cyclic() ? order : (int) Math.min(order, position - chain.first());
    boolean usualPairs = lags == order && singles.to() == own.to();
    PairWeights pairs =
        usualPairs ? uniformPairs : new PairWeights(pairs(own, lags), states, false);
    return new TransferMatrix(pairs, weights(singles, 0));
  }

  private Mass[] pairs(Span own, int lags) {
    if (order == 1 && lags == 1) {
      return weights(terms.ofTable(own, 1), 1);
    }
    Mass[] pairs = TransferMatrix.filled(windows * states, Mass.ONE);
    for (int table : used) {
      Span span = terms.ofTable(own, table);
      int reach = ChainTerms.reachOf(table);
      boolean acts = isCompulsory(table) || !span.isEmpty() || !listed[table].isEmpty();
      if (table > 0 && reach <= lags && acts) {
        Mass[] weights = weights(span, table);
        int digit = (int) Math.pow(states, reach - ChainTerms.earlierStatesOf(table));
        for (int edge = 0; edge < pairs.length; edge++) {
          int context = edge / states / digit % (weights.length / states);
          pairs[edge] = pairs[edge].times(weights[context * states + edge % states]);
        }
      }
    }
    return pairs;
  }

  /** Neighbours must be listed at every position, unless a full table takes their place. */
  private boolean isCompulsory(int table) {
    return table == 1 && hasNeighbourPairs && used[used.length - 1] <= ChainTerms.MOST_LAG;
  }

  /** The weights of one table at one position: those that hold everywhere, times its own. */
  private Mass[] weights(Span own, int table) {
    Mass[] weights = tables[table].clone();
    if (table == 0 && terms.isWholeLaw(own)) {
      Arrays.fill(weights, Mass.ZERO);
    } else if (terms.areWeights() && (table > 1 || (table == 1 && hasNeighbourPairs))) {
      for (int cell = 0; cell < weights.length; cell++) {
        weights[cell] = listed[table].get(cell) ? weights[cell] : Mass.ZERO;
      }
    }
    for (int term = own.from(); term < own.to(); term++) {
      int cell = terms.cell(term);
      weights[cell] = tables[table][cell].times(terms.mass(term, false));
    }
    return weights;
  }
}
