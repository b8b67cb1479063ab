package org.gibbsblocks.core.ising.exact;

import java.util.Comparator;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.exact.elimination.EliminationBackEnd;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/** An exact answer that has been planned and not yet computed. Planning refuses nothing. */
public final class Computation<T> {
  private final String method;
  private final String subject;
  private final Cost cost;
  private final Function<Run, T> work;

  public Computation(String method, String subject, Cost cost, Function<Run, T> work) {
    this.method = method;
    this.subject = subject;
    this.cost = cost;
    this.work = work;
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
    return new Computation<>(method, subject, new Cost(cost.bytes() + bytes, cost.seconds()), work);
  }

  /** Computes for a caller that has claimed the memory. */
  T unclaimed(Run run) {
    return work.apply(run);
  }

  public <R> Computation<R> map(Function<T, R> then) {
    return new Computation<>(method, subject, cost, work.andThen(then));
  }

  /** The name for a Method column. */
  public String method() {
    return method;
  }

  public Cost cost() {
    return cost;
  }

  /** Computes, with a general remedy for a refusal. */
  public T get(Run run) {
    return get(run, "Use a narrower lattice, fewer states or a sparser graph.");
  }

  /** Claims the memory and computes, or refuses at once with the size and this remedy. */
  public T get(Run run, String remedy) {
    String what = "Exact computation for " + subject;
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
