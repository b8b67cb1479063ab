package org.gibbsblocks.core.chain.scaled;

import java.util.Arrays;
import org.gibbsblocks.core.run.Run;

/**
 * Proves that rounding does not pile up along a chain.
 *
 * <p>In Hilbert's projective metric a step without negative weights never moves two messages apart,
 * and a positive block of steps draws them together by tanh(Δ/4), where Δ is the diameter of its
 * image (Birkhoff 1957). Errors are added up over all steps, and shrunk at a sample of blocks,
 * which costs at most one more pass.
 */
public final class RoundingBound {
  /** Of a message. A probability takes two, and a score four. */
  public static final double MOST_ERROR = 2e-11;

  private static final int BLOCK = 32;
  private static final int LEAST_PERIOD = 256;

  private RoundingBound() {}

  static boolean holds(ScaledSteps steps, Run run) {
    double each = steps.errorOfAStep();
    int period = Math.max(LEAST_PERIOD, BLOCK * steps.windows());
    if (steps.length() * each <= MOST_ERROR) {
      return true;
    }
    double[] factors = new double[steps.length() / period];
    Arrays.setAll(factors, block -> contraction(steps, (block + 1) * period - BLOCK, run));
    double forward = 0;
    double backward = 0;
    // A block shrinks what came before it, and leaves its own errors.
    for (int block = 0; block < factors.length; block++) {
      forward = forward * factors[block] + period * each;
      backward = backward * factors[factors.length - 1 - block] + period * each;
      if (Math.max(forward, backward) + 2 * period * each > MOST_ERROR) {
        return false;
      }
    }
    return factors.length > 0;
  }

  /** 1 where nothing is proved. The same holds for the block's transpose. */
  private static double contraction(ScaledSteps steps, int from, Run run) {
    double[] reference = {};
    double widest = 1;
    for (int window = 0; window < steps.windows(); window++) {
      run.checkCancelled();
      double[] row = new double[steps.windows()];
      row[window] = 1;
      boolean alive = true;
      for (int step = from; step < from + BLOCK && alive; step++) {
        row = steps.forward(step, row);
        alive = Arrays.stream(row).anyMatch(entry -> entry > 0);
        if (alive && Double.isNaN(ScaledSteps.normalise(row))) {
          return 1;
        }
      }
      if (alive) {
        reference = reference.length == 0 ? row : reference;
        widest = Math.max(widest, spread(row, reference));
      }
    }
    // Each row is within log(widest) of the reference; the margin covers the rounding of the rows.
    return Math.tanh(Math.log(widest) / 2 + 1e-9);
  }

  private static double spread(double[] row, double[] reference) {
    double least = Double.POSITIVE_INFINITY;
    double most = 0;
    for (int window = 0; window < row.length; window++) {
      if (row[window] > 0 || reference[window] > 0) {
        least = Math.min(least, row[window] / reference[window]);
        most = Math.max(most, row[window] / reference[window]);
      }
    }
    return least > 0 && Double.isFinite(most) ? most / least : Double.POSITIVE_INFINITY;
  }
}
