package org.gibbsblocks.core.chain.model;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.model.ChainTerms.Span;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * Reads a chain's terms as the laws of a Markov chain. As mere weights, a row that does not add up
 * to 1 would bend every other probability, so each is checked and then freed of its rounding.
 */
public final class TransitionLaws {
  private static final double PERCENT = 100;
  private static final double LEAST_SLACK = 1e-6;
  private static final double MOST_SLACK = 0.05;
  private static final double EXACT = 1e-14;
  private static final String OR_WEIGHTS = " or, if they are only weights, set scale to weights.";

  private final GibbsChain chain;
  private final ChainTerms terms;
  private final PotentialScale scale;
  private final IntFunction<String> names;
  private final Run run;
  private final double[] values;
  private double unit = 1;

  /** The terms at one position that share all their states but the last. */
  private record Law(long position, int table, int context, Span span) {}

  private TransitionLaws(
      GibbsChain chain, PotentialScale scale, IntFunction<String> names, Run run) {
    this.chain = chain;
    this.scale = scale;
    this.names = names;
    this.run = run;
    terms = chain.terms();
    values = new double[terms.size()];
    Arrays.setAll(values, i -> scale.isLogarithmic() ? Math.exp(terms.value(i)) : terms.value(i));
    if (scale == PotentialScale.PROBABILITIES) {
      forEachLaw(law -> unit = Math.abs(sum(law) / PERCENT - 1) < MOST_SLACK ? PERCENT : unit);
    }
  }

  /** Whether the values out of some state add up to 1 or 100 in a way that is hardly chance. */
  public static boolean lookLikeProbabilities(GibbsChain chain, Run run) {
    TransitionLaws laws = new TransitionLaws(chain, PotentialScale.PROBABILITIES, z -> "", run);
    int[] found = {0};
    int[] all = {0};
    laws.forEachLaw(
        law -> {
          boolean mixed = laws.valuesOf(law).anyMatch(value -> value > 0 && value < laws.unit);
          found[0] += mixed && laws.addsUp(law) ? 1 : 0;
          all[0] += mixed ? 1 : 0;
        });
    // Among counts, a few totals are near 100 by chance.
    return Arrays.stream(laws.values).allMatch(value -> value >= 0 && value <= laws.unit)
        && 2 * found[0] > (laws.unit == 1 ? all[0] / 2 : all[0]);
  }

  /**
   * The chain, with each law adding up to 1.
   *
   * @param names each state as a message is to show it
   * @throws Refusal where the terms are not those of a Markov chain
   */
  public static GibbsChain of(
      GibbsChain chain, PotentialScale scale, IntFunction<String> names, Run run) {
    if (!scale.isMarkov()) {
      throw new IllegalArgumentException(scale + " are no laws");
    }
    TransitionLaws laws = new TransitionLaws(chain, scale, names, run);
    laws.forEachLaw(laws::refuseSecondTable);
    laws.forEachLaw(laws::normalise);
    GibbsChain normalised = chain.with(chain.terms().with(laws.values, scale));
    laws.checkStart(normalised.terms());
    laws.forEachLaw(laws::checkSuccessors);
    return normalised;
  }

  private void forEachLaw(Consumer<Law> visitor) {
    forEachLawAt(ChainTerms.EVERYWHERE, visitor);
    Arrays.stream(terms.positions()).forEach(position -> forEachLawAt(position, visitor));
  }

  private void forEachLawAt(long position, Consumer<Law> visitor) {
    Span all = terms.at(position);
    for (int term = all.from(); term < all.to(); ) {
      run.checkCancelled();
      int context = terms.cell(term) / chain.states();
      Span span = law(all, terms.table(term), context);
      visitor.accept(new Law(position, terms.table(term), context, span));
      term = span.to();
    }
  }

  private Span law(Span all, int table, int context) {
    int first = context * chain.states();
    return terms.ofCells(
        all, table, first, Math.min(chain.states(), ChainTerms.MOST_CELLS - first));
  }

  /** Two laws of one state would multiply. Single states at a position may be evidence. */
  private void refuseSecondTable(Law law) {
    int last = terms.table(terms.at(law.position()).to() - 1);
    boolean everywhere = law.position() == ChainTerms.EVERYWHERE;
    if (law.table() == 0) {
      boolean hasPairs = everywhere && last > 0;
      if (hasPairs && valuesOf(law).anyMatch(value -> value != unit)) {
        throw refusal(
            "rows with neither a Previous state nor a Position multiply every transition, which"
                + " then no longer add up to 1. If they are the starting law, give them Position "
                + chain.first());
      }
    } else if (law.table() != last) {
      throw refusal(
          describe(law)
              + " are multiplied by those of another lag, and then no longer add up to 1. Give one"
              + " full table, with the column Earlier states,");
    } else if (!everywhere && acts(terms.at(ChainTerms.EVERYWHERE), law.position())) {
      throw refusal(
          describe(law)
              + " are multiplied by the rows without a Position, and then no longer add up to 1."
              + " Give every transition its Position");
    }
  }

  /** Whether these terms have transitions whose earlier states are in the chain. */
  private boolean acts(Span span, long position) {
    int reach = span.isEmpty() ? 0 : ChainTerms.reachOf(terms.table(span.to() - 1));
    return reach > 0 && (chain.cyclic() || position - reach >= chain.first());
  }

  private void normalise(Law law) {
    double sum = sum(law);
    boolean whole = scale == PotentialScale.COUNTS ? sum > 0 : addsUp(law);
    if (!whole && (law.table() > 0 || isStartingLaw(law))) {
      String total = new BigDecimal(Math.min(sum, 1e300), new MathContext(6)).doubleValue() + "";
      throw refusal(
          describe(law)
              + " add up to "
              + total.replaceFirst("\\.0$", "")
              + (scale == PotentialScale.COUNTS ? "" : ", not " + (int) unit)
              + (law.table() == 1 && addsUpByColumn(law)
                  ? ". Those into each state do: swap the previous and the next state"
                  : ". Correct them"));
    }
    // Decimals that add up as they were typed keep their 28 digits.
    double divisor = whole && Math.abs(sum / unit - 1) > EXACT ? sum : unit;
    for (int term = law.span().from(); term < law.span().to(); term++) {
      values[term] /= divisor;
    }
  }

  /** Unlike evidence, it stands at the first position alone and does more than forbid. */
  private boolean isStartingLaw(Law law) {
    return law.position() == chain.first()
        && valuesOf(law).anyMatch(value -> value != 0 && value != unit)
        && Arrays.stream(terms.positions())
            .allMatch(at -> at == chain.first() || terms.ofTable(terms.at(at), 0).isEmpty());
  }

  private boolean addsUp(Law law) {
    double miss = Math.abs(sum(law) / unit - 1);
    if (miss <= LEAST_SLACK || !(miss <= MOST_SLACK)) {
      return miss <= LEAST_SLACK;
    }
    // A 0.5 is more likely typed in full than rounded from 0.45.
    int digits = 2;
    for (int term = law.span().from(); term < law.span().to(); term++) {
      if (Double.isFinite(terms.value(term))) {
        BigDecimal typed = BigDecimal.valueOf(terms.value(term)).stripTrailingZeros();
        digits = Math.max(digits, scale.isLogarithmic() ? typed.scale() : typed.precision());
      }
    }
    int rounded = scale.isLogarithmic() ? 1 : law.span().to() - law.span().from();
    return miss <= rounded * 0.5 * Math.pow(10, -digits) + EXACT;
  }

  private boolean addsUpByColumn(Law law) {
    double[] sums = new double[chain.states()];
    Span pairs = terms.ofTable(terms.at(law.position()), 1);
    for (int term = pairs.from(); term < pairs.to(); term++) {
      sums[terms.cell(term) % sums.length] += terms.value(term);
    }
    return Arrays.stream(sums).allMatch(sum -> Math.abs(sum / unit - 1) < 0.02);
  }

  private void checkStart(ChainTerms normalised) {
    int[] tables = terms.tables();
    if (chain.cyclic() || tables[tables.length - 1] == 0) {
      return;
    }
    Span singles = terms.ofTable(terms.at(chain.first()), 0);
    BitSet allowed = new BitSet();
    allowed.set(0, chain.states(), !normalised.isWholeLaw(singles));
    IntStream.range(singles.from(), singles.to())
        .forEach(term -> allowed.set(terms.cell(term), values[term] > 0));
    int first = tables[tables[0] == 0 ? 1 : 0];
    int step = first <= ChainTerms.MOST_LAG ? first : 1;
    allowed.stream().forEach(state -> requireLaw(chain.first() + step, state, 1));
  }

  /** What a law can lead to needs a law of its own. */
  private void checkSuccessors(Law law) {
    int step = law.table() <= ChainTerms.MOST_LAG ? law.table() : 1;
    long next =
        law.position() == ChainTerms.EVERYWHERE ? ChainTerms.EVERYWHERE : law.position() + step;
    for (int term = law.span().from(); term < law.span().to() && step > 0; term++) {
      if (values[term] > 0) {
        requireLaw(next, terms.cell(term), ChainTerms.earlierStatesOf(law.table()) + 1);
      }
    }
  }

  /** {@code cell} has the {@code known} latest states. */
  private void requireLaw(long position, int cell, int known) {
    Span own = terms.at(position);
    boolean hasOwn = !own.isEmpty() && terms.table(own.to() - 1) > 0;
    long where = hasOwn ? position : ChainTerms.EVERYWHERE;
    Span all = terms.at(where);
    if (position > chain.last() || all.isEmpty()) {
      return;
    }
    int table = terms.table(all.to() - 1);
    int needed = ChainTerms.earlierStatesOf(table);
    int context = cell % (int) Math.pow(chain.states(), needed);
    if (table > 0 && needed <= known && law(all, table, context).isEmpty()) {
      throw refusal(
          describe(new Law(where, table, context, all))
              + " add up to 0, as there is no row for them. Add them (a state that is never left"
              + " goes to itself with probability 1)");
    }
  }

  private DoubleStream valuesOf(Law law) {
    return Arrays.stream(values, law.span().from(), law.span().to());
  }

  private double sum(Law law) {
    return valuesOf(law).sum();
  }

  private String describe(Law law) {
    List<String> earlier = new ArrayList<>();
    for (int rest = law.context(); earlier.size() < ChainTerms.earlierStatesOf(law.table()); ) {
      earlier.add(0, names.apply(rest % chain.states()));
      rest /= chain.states();
    }
    return (scale == PotentialScale.COUNTS ? "the counts" : "the probabilities")
        + (earlier.isEmpty() ? "" : " out of " + String.join(" then ", earlier))
        + (law.table() > 1 && law.table() <= ChainTerms.MOST_LAG ? " at lag " + law.table() : "")
        + (law.position() == ChainTerms.EVERYWHERE ? "" : " at position " + law.position());
  }

  private Refusal refusal(String problem) {
    String other =
        scale.isLogarithmic()
            ? " or, if they are only potentials, set scale to potentials."
            : OR_WEIGHTS;
    return new Refusal("The potentials table: " + problem + other);
  }
}
