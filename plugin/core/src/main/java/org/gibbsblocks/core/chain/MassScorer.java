package org.gibbsblocks.core.chain;

import java.util.Arrays;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.mass.Semiring.Slice;
import org.gibbsblocks.core.chain.mass.TransferMatrix;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.chain.route.ChainSteps;
import org.gibbsblocks.core.chain.route.Route;
import org.gibbsblocks.core.run.Run;

/**
 * Scores sequences with 28 digits, by any route.
 *
 * <p>Guyon and Hardouin 2009. Two passes over each sequence, at N an observed position of a Markov
 * chain.
 */
final class MassScorer implements SequenceScorer {
  private final ChainSteps steps;
  private final Route route;
  private final Mass total;
  private final PositionSet stops;
  private final Mass[][] pasts;
  private final Mass[][] futures;

  MassScorer(ChainSteps steps, Route route, PositionSet stops, Run run) {
    this.steps = steps;
    this.route = route;
    this.stops = stops;
    run.claim(
        3 * steps.messageBytes() * stops.size(),
        "Scoring sequences at " + stops.size() + " positions",
        "Score shorter sequences, or use fewer states.");
    pasts = new Mass[stops.size()][];
    futures = new Mass[stops.size()][];
    new MassSweep(steps, route, stops, run.part(0, 0.4))
        .visit(
            run.part(0.4, 1),
            law -> {
              pasts[law.index()] = law.past();
              futures[law.index()] = law.future();
            });
    total = stops.size() == 0 ? Mass.ONE : dot(pasts[0], futures[0]);
  }

  static void check(int[] at, int[] states, int stateCount) {
    if (at.length == 0
        || at.length != states.length
        || Arrays.stream(states).anyMatch(state -> state < 0 || state >= stateCount)) {
      throw new IllegalArgumentException("Each position needs a state of the chain");
    }
  }

  @Override
  public void score(int[] at, int[] states, Run run, Visitor visitor) {
    check(at, states, steps.chain().states());
    Run quiet = run.quiet();
    Mass[][] later = laterObservations(at, states, quiet);
    Mass[] earlier = pasts[at[0]];
    boolean possible = true;
    for (int i = 0; i < at.length; i++) {
      Mass[] past = pasts[at[i]];
      possible &= !isZero(only(earlier, states[i]));
      Mass all = steps.through(earlier, later[i], states[i]);
      Mass prefix = possible ? steps.through(earlier, futures[at[i]], states[i]) : Mass.ZERO;
      visitor.accept(
          i,
          Math.min(0, prefix.logOver(total)),
          Math.min(0, (possible ? all : Mass.ZERO).logOver(dot(past, later[i]))),
          all.shareOf(dot(earlier, later[i])));
      if (i + 1 < at.length) {
        Mass[] observed = observe(earlier, past, states[i]);
        earlier = route.forward(observed, cut(at[i]), cut(at[i + 1]), quiet);
      }
    }
  }

  private Mass[][] laterObservations(int[] at, int[] states, Run run) {
    Mass[][] later = new Mass[at.length][];
    later[at.length - 1] = futures[at[at.length - 1]];
    for (int i = at.length - 1; i > 0; i--) {
      Mass[] observed = observe(later[i], futures[at[i]], states[i]);
      later[i - 1] = route.backward(observed, cut(at[i - 1]), cut(at[i]), run);
    }
    return later;
  }

  /**
   * The message once a state is seen. In a Markov chain that state hides what lies beyond it, so
   * one forbidden step does not spoil the conditional laws of a whole sequence.
   */
  private Mass[] observe(Mass[] message, Mass[] unobserved, int state) {
    Mass[] observed = only(message, state);
    return steps.isMarkov() && isZero(observed) ? only(unobserved, state) : observed;
  }

  private Mass[] only(Mass[] message, int state) {
    Mass[] kept = TransferMatrix.filled(message.length, Mass.ZERO);
    for (int cell = state; cell < kept.length; cell += steps.chain().states()) {
      kept[cell] = message[cell];
    }
    return kept;
  }

  private long cut(int stop) {
    return stops.get(stop) + 1;
  }

  private static boolean isZero(Mass[] message) {
    return Arrays.stream(message).allMatch(Mass::isZero);
  }

  private static Mass dot(Mass[] past, Mass[] future) {
    return Semiring.SUM.dot(Slice.of(past), Slice.of(future), past.length);
  }
}
