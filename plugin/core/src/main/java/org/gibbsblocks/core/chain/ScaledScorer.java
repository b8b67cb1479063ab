package org.gibbsblocks.core.chain;

import java.util.Arrays;
import java.util.function.Function;
import org.gibbsblocks.core.chain.mass.DoubleDouble;
import org.gibbsblocks.core.chain.model.PositionSet;
import org.gibbsblocks.core.chain.scaled.RoundingBound;
import org.gibbsblocks.core.chain.scaled.ScaledChain;
import org.gibbsblocks.core.chain.scaled.ScaledSteps;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * Scores sequences on a {@link ScaledChain}, in two passes. One that is impossible, leaves the
 * range of the doubles, or goes unobserved for so long that rounding could pile up, is handed to
 * {@link MassScorer}.
 */
final class ScaledScorer implements SequenceScorer {
  private final ScaledChain chain;
  private final ScaledSteps steps;
  private final PositionSet stops;
  private final Function<Run, SequenceScorer> fallback;
  private @Nullable SequenceScorer precise;

  ScaledScorer(
      ScaledChain chain, PositionSet stops, Function<Run, SequenceScorer> fallback, Run run) {
    this.chain = chain;
    this.stops = stops;
    this.fallback = fallback;
    steps = chain.steps();
    run.claim(
        (44 + 8.0 * steps.windows()) * stops.size(),
        "Scoring sequences at " + stops.size() + " positions",
        "Score shorter sequences, or use fewer states.");
  }

  @Override
  public void score(int[] at, int[] states, Run run, Visitor visitor) {
    MassScorer.check(at, states, steps.states());
    int[] places = Arrays.stream(at).map(stop -> chain.stepOf(stops.get(stop))).toArray();
    double[] scores = new double[3 * at.length];
    if (tryToScore(places, states, scores, run)) {
      for (int i = 0; i < at.length; i++) {
        visitor.accept(i, scores[3 * i], scores[3 * i + 1], scores[3 * i + 2]);
      }
      return;
    }
    if (precise == null) {
      precise = fallback.apply(run.quiet());
    }
    precise.score(at, states, run, visitor);
  }

  private boolean tryToScore(int[] places, int[] states, double[] scores, Run run) {
    int last = places.length - 1;
    double[][] later = new double[places.length][];
    later[last] = chain.future(places[last]);
    if (!forgetsRounding(places)) {
      return false;
    }
    for (int i = last; i > 0; i--) {
      double[] message = only(later[i], states[i]);
      for (int step = places[i]; step > places[i - 1]; step--) {
        run.checkCancelled();
        message = steps.backward(step, message);
        if (!(ScaledSteps.normalise(message) > 0)) {
          return false;
        }
      }
      later[i - 1] = message;
    }
    double[] earlier = chain.past(places[0]);
    DoubleDouble prefix = DoubleDouble.ZERO;
    for (int i = 0; i <= last; i++) {
      double[] past = chain.past(places[i]);
      double[] future = chain.future(places[i]);
      double[] seen = only(earlier, states[i]);
      double next = steps.share(earlier, future, states[i]);
      double given = steps.share(earlier, later[i], states[i]);
      if (!(next > 0 && given > 0)) {
        return false;
      }
      prefix = prefix.plus(new DoubleDouble(Math.log(next), 0));
      // Bayes' rule: what follows tilts the prefix, and the whole past that it is a part of.
      double tilt =
          ArrayAlgebra.dot(seen, later[i])
              / ArrayAlgebra.dot(seen, future)
              / (ArrayAlgebra.dot(past, later[i]) / ArrayAlgebra.dot(past, future));
      scores[3 * i] = prefix.high();
      scores[3 * i + 1] = Math.min(0, prefix.high() + Math.log(tilt));
      scores[3 * i + 2] = given;
      earlier = seen;
      for (int step = places[i] + 1; i < last && step <= places[i + 1]; step++) {
        run.checkCancelled();
        earlier = steps.forward(step, earlier);
        if (!(ScaledSteps.normalise(earlier) > 0)) {
          return false;
        }
      }
    }
    return true;
  }

  /** A whole window of observed states leaves a message one direction, whatever was rounded. */
  private boolean forgetsRounding(int[] places) {
    int order = steps.order();
    int anchor = places[0];
    for (int i = 0; i < places.length; i++) {
      if ((places[i] - anchor + order) * steps.errorOfAStep() > RoundingBound.MOST_ERROR) {
        return false;
      }
      anchor = i + 1 >= order && places[i] - places[i + 1 - order] < order ? places[i] : anchor;
    }
    return true;
  }

  private double[] only(double[] message, int state) {
    double[] kept = new double[message.length];
    for (int window = state; window < kept.length; window += steps.states()) {
      kept[window] = message[window];
    }
    return kept;
  }
}
