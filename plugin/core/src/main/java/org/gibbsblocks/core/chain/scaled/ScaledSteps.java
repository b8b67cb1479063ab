package org.gibbsblocks.core.chain.scaled;

import java.util.Optional;
import org.gibbsblocks.core.chain.mass.Mass;
import org.gibbsblocks.core.chain.mass.Semiring;
import org.gibbsblocks.core.chain.mass.TransferMatrix;
import org.gibbsblocks.core.chain.model.GibbsChain;
import org.gibbsblocks.core.chain.route.ChainSteps;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;

/**
 * The steps of an open chain as doubles, each table divided by its largest weight.
 *
 * <p>Every weight and every entry of a message is 0 or at least {@link #LEAST}, so a product of
 * four never underflows, and 0 always means forbidden.
 */
public final class ScaledSteps {
  static final double LEAST = 1e-70;

  private static final double UNIT_ROUNDOFF = 0x1p-53;

  private final int states;
  private final int windows;
  private final double[][] pairs;
  private final double[] singles;
  private final double[] logScales;
  private double smallest = 1;

  private ScaledSteps(int length, int states, int windows) {
    this.states = states;
    this.windows = windows;
    pairs = new double[length][];
    singles = new double[length * states];
    logScales = new double[length];
  }

  /** Empty where a weight is out of range. */
  static Optional<ScaledSteps> of(ChainSteps steps, Run run) {
    GibbsChain chain = steps.chain();
    ScaledSteps scaled = new ScaledSteps((int) chain.length(), chain.states(), steps.windows());
    TransferMatrix uniform = steps.uniform();
    double[] usualPairs = new double[uniform.pairs().length];
    double usualScale = scaled.convert(uniform.pairs(), usualPairs, 0);
    for (int step = 0; step < scaled.length(); step++) {
      if (step % 1024 == 0) {
        run.progress((double) step / scaled.length(), "Summing along the chain");
      }
      TransferMatrix move = steps.at(chain.first() + step);
      boolean usual = move.pairs() == uniform.pairs();
      scaled.pairs[step] = usual ? usualPairs : new double[usualPairs.length];
      scaled.logScales[step] =
          scaled.convert(move.singles(), scaled.singles, step * scaled.states)
              + (usual ? usualScale : scaled.convert(move.pairs(), scaled.pairs[step], 0));
      // The logs of vast potentials would cancel.
      if (!(scaled.smallest >= LEAST && Math.abs(scaled.logScales[step]) < 1e4)) {
        return Optional.empty();
      }
    }
    return Optional.of(scaled);
  }

  /** Gives the log of the largest mass. */
  private double convert(Mass[] masses, double[] shares, int offset) {
    Mass largest = Semiring.BEST.total(masses);
    for (int i = 0; i < masses.length; i++) {
      if (!masses[i].isZero()) {
        shares[offset + i] = masses[i].digitsOver(largest).high();
        smallest = Math.min(smallest, shares[offset + i]);
      }
    }
    return largest.isZero() ? 0 : Math.abs(largest.log()) < 1e4 ? largest.log() : Double.NaN;
  }

  public int states() {
    return states;
  }

  public int windows() {
    return windows;
  }

  /** How many states a window holds. */
  public int order() {
    return states == 1 ? 1 : (int) Math.round(Math.log(windows) / Math.log(states));
  }

  int length() {
    return pairs.length;
  }

  /** The log of what a step's weights were divided by. */
  double logScale(int step) {
    return logScales[step];
  }

  /** The most that a step's rounding, its weights' included, moves two entries apart in ratio. */
  public double errorOfAStep() {
    // A weight is two tables, each within four roundings.
    return 2 * (states + 3 + 8) * UNIT_ROUNDOFF;
  }

  public double weight(int step, int window, int state) {
    return pairs[step][window * states + state] * singles[step * states + state];
  }

  /** The window that state 0 leads to; the others follow it. */
  int next(int window) {
    return window * states % windows;
  }

  public double[] forward(int step, double[] past) {
    double[] result = new double[windows];
    for (int window = 0, to = 0;
        window < windows;
        window++, to = to + states == windows ? 0 : to + states) {
      for (int z = 0; z < states && past[window] > 0; z++) {
        result[to + z] += past[window] * weight(step, window, z);
      }
    }
    return result;
  }

  public double[] backward(int step, double[] future) {
    double[] result = new double[windows];
    for (int window = 0, to = 0;
        window < windows;
        window++, to = to + states == windows ? 0 : to + states) {
      double sum = 0;
      for (int z = 0; z < states; z++) {
        sum += weight(step, window, z) * future[to + z];
      }
      result[window] = sum;
    }
    return result;
  }

  /** Divides by the largest entry, and gives that; NaN where an entry is out of range. */
  public static double normalise(double[] message) {
    double largest = 0;
    for (double entry : message) {
      largest = Math.max(largest, entry);
    }
    boolean inRange = true;
    for (int window = 0; window < message.length; window++) {
      message[window] /= largest;
      inRange &= message[window] == 0 || message[window] >= LEAST;
    }
    return inRange ? largest : Double.NaN;
  }

  /** The share of the paths through a state, from the two messages just after its position. */
  public double share(double[] past, double[] future, int state) {
    double through = 0;
    for (int window = state; window < windows; window += states) {
      through += past[window] * future[window];
    }
    return Math.min(1, through / ArrayAlgebra.dot(past, future));
  }
}
