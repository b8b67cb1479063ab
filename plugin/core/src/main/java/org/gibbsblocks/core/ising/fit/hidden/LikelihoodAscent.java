package org.gibbsblocks.core.ising.fit.hidden;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.ising.fit.hidden.HiddenLikelihood.Evaluation;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.Cholesky;
import org.gibbsblocks.core.run.Run;

/**
 * Quasi-Newton steps (L-BFGS; Nocedal and Wright 2006, 7.2) that start each time from a given
 * information. From that of seen classes, the first step is EM's and the later ones accelerate it
 * (Jamshidian and Jennrich 1997). Newton's method of the exponential families does not serve here:
 * this likelihood is not concave, and is known only to a tolerance.
 */
final class LikelihoodAscent {
  /** Beyond this, neighbours agree or differ all but surely. */
  static final double STRONGEST_COUPLING = 12;

  private static final int MOST_PAIRS = 20;
  private static final int MOST_CUTS = 6;
  private static final int STEPS_BEFORE_DROPPING = 4;

  private final HiddenLikelihood likelihood;
  private final Effort effort;
  private final Optional<Cholesky> metric;
  private final Run run;
  private final List<Secant> secants = new ArrayList<>();

  private record Secant(double[] move, double[] drop, double bend) {}

  /** Where the steps ended, and what the next one was expected to gain. */
  record Summit(Evaluation point, double gain) {}

  /** Without a metric, each point's own information serves. */
  LikelihoodAscent(HiddenLikelihood likelihood, Effort effort, Optional<Cholesky> metric, Run run) {
    this.likelihood = likelihood;
    this.effort = effort;
    this.metric = metric;
    this.run = run;
  }

  /** Stops at a gain below {@code settled}, at a collapse, or once {@code bar} is out of reach. */
  Summit climb(double[] start, double settled, double bar, int mostSteps, String task) {
    run.progress(0, task);
    Evaluation point = likelihood.at(start, effort);
    double risen = 0;
    for (int step = 0; point.collapse().isEmpty(); step++) {
      Cholesky base = metric.isPresent() ? metric.get() : new Cholesky(point.information(), run);
      if (!base.isDefinite()) {
        break;
      }
      double[] direction = direction(point.gradient(), base);
      double gain = ArrayAlgebra.dot(direction, point.gradient()) / 2;
      boolean hopeless = step >= STEPS_BEFORE_DROPPING && point.value() + 5 * (gain + risen) < bar;
      if (gain < settled || hopeless || step == mostSteps) {
        return new Summit(point, gain);
      }
      run.progress((step + 1) / (step + 4.0), task + ", step " + (step + 1));
      Optional<Evaluation> next = advance(point, direction, gain);
      if (next.isEmpty()) {
        return new Summit(point, gain);
      }
      learn(point, next.get());
      risen = risen / 2 + Math.max(0, next.get().value() - point.value());
      point = next.get();
    }
    return new Summit(point, Double.POSITIVE_INFINITY);
  }

  private Optional<Evaluation> advance(Evaluation point, double[] direction, double gain) {
    double noise = likelihood.noise(effort);
    double length =
        1 / Math.max(1, Math.max(ArrayAlgebra.largest(direction), 2 * Math.abs(direction[0])));
    for (int cut = 0; cut < MOST_CUTS; cut++) {
      double[] trial = ArrayAlgebra.along(point.at(), direction, length);
      if (!(Math.abs(trial[0]) <= STRONGEST_COUPLING)) {
        break;
      }
      Evaluation next = likelihood.at(trial, effort);
      double rise = next.value() - point.value();
      // Where the values are too rough to tell, the slopes at both ends do.
      boolean notFarPast = ArrayAlgebra.dot(next.gradient(), direction) > -1.6 * gain;
      if (rise > 0.01 * length * gain || (rise > -noise && notFarPast)) {
        return Optional.of(next);
      }
      double peak = gain * length / (2 * gain * length - rise);
      length *= peak > 0.1 ? Math.min(0.5, peak) : 0.1;
    }
    return Optional.empty();
  }

  private void learn(Evaluation from, Evaluation to) {
    double[] move = ArrayAlgebra.along(to.at(), from.at(), -1);
    double[] drop = ArrayAlgebra.along(from.gradient(), to.gradient(), -1);
    double bend = ArrayAlgebra.dot(move, drop);
    double slope = ArrayAlgebra.dot(move, from.gradient());
    // Where the likelihood bends upward, the next step may be five times as long (Powell 1978).
    if (bend < 0.2 * slope) {
      ArrayAlgebra.add(drop, from.gradient(), 0.2 - bend / slope);
      bend = 0.2 * slope;
    }
    secants.add(new Secant(move, drop, bend));
    if (secants.size() > MOST_PAIRS) {
      secants.remove(0);
    }
  }

  private double[] direction(double[] gradient, Cholesky base) {
    double[] rest = gradient.clone();
    double[] shares = new double[secants.size()];
    for (int k = shares.length - 1; k >= 0; k--) {
      Secant secant = secants.get(k);
      shares[k] = ArrayAlgebra.dot(secant.move, rest) / secant.bend;
      ArrayAlgebra.add(rest, secant.drop, -shares[k]);
    }
    double[] direction = base.solve(rest);
    for (int k = 0; k < shares.length; k++) {
      Secant secant = secants.get(k);
      double back = ArrayAlgebra.dot(secant.drop, direction) / secant.bend;
      ArrayAlgebra.add(direction, secant.move, shares[k] - back);
    }
    return direction;
  }
}
