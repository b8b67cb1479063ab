package org.gibbsblocks.core.chain.learn;

import org.gibbsblocks.core.run.Run;

/**
 * The EM algorithm with the squared extrapolation of Varadhan and Roland 2008 (SQUAREM). A cycle
 * costs three EM steps, and never lowers the objective.
 */
public final class AcceleratedEm {
  /** No probability falls below this, so that none is stuck at 0 or slows the arithmetic. */
  public static final double FLOOR = 1e-30;

  /** A probability that ends below this is 0. */
  private static final double VANISHED = 1e-12;

  private AcceleratedEm() {}

  /** A model whose parameters are laws, one after another, and then any free numbers. */
  public interface Model {
    /** Where each law starts, and where the last ends. */
    int[] laws();

    /** Gives the objective at these parameters, and fills in those after one EM step. */
    double step(double[] parameters, double[] next);
  }

  /** Parameters, and their objective. */
  public record Result(double[] parameters, double objective, boolean converged) {}

  /** Climbs until a cycle gains less than {@code tolerance}, or only rounding. */
  public static Result maximise(
      Model model, double[] start, double tolerance, int mostCycles, Run run) {
    double[] at = start.clone();
    double[] once = new double[at.length];
    double[] twice = new double[at.length];
    double[] far = new double[at.length];
    double[] beyond = new double[at.length];
    double longest = 4;
    double value = model.step(at, once);
    for (int cycle = 1; cycle <= mostCycles; cycle++) {
      run.progress(cycle / (cycle + 30.0), "Fitting by EM, cycle " + cycle);
      double plain = model.step(once, twice);
      double length = Math.min(longest, stepLength(at, once, twice));
      extrapolate(model.laws(), at, once, twice, length, far);
      boolean better = model.step(far, beyond) >= plain;
      longest = better ? Math.max(longest, 4 * length) : Math.max(2, length / 4);
      System.arraycopy(better ? beyond : twice, 0, at, 0, at.length);
      double gain = -value;
      value = model.step(at, once);
      if (gain + value < tolerance + 1e-13 * Math.abs(value)) {
        return new Result(at, value, true);
      }
    }
    return new Result(at, value, false);
  }

  private static double stepLength(double[] at, double[] once, double[] twice) {
    double speed = 0;
    double bend = Double.MIN_NORMAL;
    for (int i = 0; i < at.length; i++) {
      speed += Math.pow(once[i] - at[i], 2);
      bend += Math.pow(twice[i] - 2 * once[i] + at[i], 2);
    }
    return Math.max(1, Math.sqrt(speed / bend));
  }

  private static void extrapolate(
      int[] laws, double[] at, double[] once, double[] twice, double length, double[] far) {
    for (int i = 0; i < at.length; i++) {
      double bend = twice[i] - 2 * once[i] + at[i];
      double value = at[i] + 2 * length * (once[i] - at[i]) + length * length * bend;
      far[i] = i < laws[laws.length - 1] ? Math.max(value, twice[i] / 10) : value;
    }
    normalise(laws, far);
  }

  /** Turns counts into laws, in place. A law without any count becomes uniform. */
  public static void normalise(int[] laws, double[] values) {
    rescale(laws, values, FLOOR, FLOOR);
  }

  /** The parameters as they are reported: with 0 for a probability that has vanished. */
  public static double[] cleaned(int[] laws, double[] parameters) {
    double[] values = parameters.clone();
    rescale(laws, values, VANISHED, 0);
    rescale(laws, values, 0, 0);
    return values;
  }

  private static void rescale(int[] laws, double[] values, double least, double below) {
    for (int law = 0; law + 1 < laws.length; law++) {
      double total = 0;
      for (int i = laws[law]; i < laws[law + 1]; i++) {
        total += values[i];
      }
      for (int i = laws[law]; i < laws[law + 1]; i++) {
        double share = total > 0 ? values[i] / total : 1.0 / (laws[law + 1] - laws[law]);
        values[i] = share < least ? below : share;
      }
    }
  }
}
