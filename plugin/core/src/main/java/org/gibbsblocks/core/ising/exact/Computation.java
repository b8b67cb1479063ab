package org.gibbsblocks.core.ising.exact;

import java.util.Comparator;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.ising.exact.elimination.EliminationBackEnd;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/** An answer that has been planned and not yet computed. Planning refuses nothing. */
public final class Computation<T> {
  private final String method;
  private final String what;
  private final Cost cost;
  private final Function<Run, Answer<T>> work;

  /** An exact one. */
  public Computation(String method, String subject, Cost cost, Function<Run, T> work) {
    this(
        cost,
        method,
        "Exact computation for " + subject,
        run -> new Answer<>(work.apply(run), Accuracy.exact(method)));
  }

  private Computation(Cost cost, String method, String what, Function<Run, Answer<T>> work) {
    this.method = method;
    this.what = what;
    this.cost = cost;
    this.work = work;
  }

  /** One whose error and rank show only as it runs. */
  public static <T> Computation<T> compressed(
      double sites, Cost cost, Function<Run, Answer<T>> work) {
    String what = String.format(Locale.ROOT, "Compressed computation for %,.0f sites", sites);
    return new Computation<>(cost, Accuracy.COMPRESSED, what, work);
  }

  /** The first of the offers that cost least. */
  static <T> Computation<T> cheapest(Stream<Computation<T>> offers) {
    return offers.min(Comparator.comparing(Computation::cost)).orElseThrow();
  }

  public static String subject(Spins spins, long width) {
    return "a model of width "
        + width
        + (spins.states() > 2 ? " with " + spins.states() + " states" : "");
  }

  /** Work that is sure to be refused. */
  static <T> Computation<T> unbounded(String subject) {
    return new Computation<>(
        EliminationBackEnd.METHOD,
        subject,
        Cost.UNBOUNDED,
        run -> {
          throw new UnsupportedOperationException();
        });
  }

  /** The same, but refused in the end where its log Z is not a number. */
  Computation<T> finite(ToDoubleFunction<T> logZ) {
    return map(
        answer -> {
          if (!Double.isFinite(logZ.applyAsDouble(answer))) {
            throw new Refusal("Log Z is too large for a number. Use smaller fields and couplings.");
          }
          return answer;
        });
  }

  /** The same with more memory. */
  public Computation<T> needing(double bytes) {
    return new Computation<>(new Cost(cost.bytes() + bytes, cost.seconds()), method, what, work);
  }

  /** Computes for a caller that has claimed the memory. */
  public Answer<T> unclaimed(Run run) {
    return work.apply(run);
  }

  public <R> Computation<R> map(Function<T, R> then) {
    return new Computation<>(
        cost,
        method,
        what,
        work.andThen(answer -> new Answer<>(then.apply(answer.value()), answer.accuracy())));
  }

  /** The method that is planned. The {@link Answer} names the one that was used. */
  public String method() {
    return method;
  }

  public boolean isExact() {
    return !method.equals(Accuracy.COMPRESSED);
  }

  public Cost cost() {
    return cost;
  }

  /** The value alone, for a caller that has asked for an exact one. */
  public T get(Run run) {
    return answer(run).value();
  }

  public T get(Run run, String remedy) {
    return answer(run, remedy).value();
  }

  /** Computes, with a general remedy for a refusal. */
  public Answer<T> answer(Run run) {
    return answer(run, "Use a narrower lattice, fewer states or a sparser graph.");
  }

  /** Claims the memory and computes, or refuses at once with the size and this remedy. */
  public Answer<T> answer(Run run, String remedy) {
    return run.withClaim(
        cost.bytes(),
        what,
        remedy,
        () -> {
          if (cost.seconds() > Cost.LONGEST_SECONDS) {
            throw new Refusal(
                String.format(
                    Locale.ROOT,
                    "%s would take about %,.0f hours. %s",
                    what,
                    cost.seconds() / 3600,
                    remedy));
          }
          return work.apply(run);
        });
  }
}
