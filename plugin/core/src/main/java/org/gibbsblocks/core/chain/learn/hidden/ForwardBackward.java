package org.gibbsblocks.core.chain.learn.hidden;

import java.util.Arrays;
import org.gibbsblocks.core.run.Run;

/**
 * The forward-backward recursion of a hidden Markov model (Baum et al. 1970), in doubles that are
 * scaled as in Rabiner 1989. With K hidden states a position costs 3·K² products.
 *
 * <p>Every vector is padded with zeros to a {@link #stride}, and taken four entries at a time: a
 * loop over a few states spends more on starting than on adding.
 */
final class ForwardBackward {
  static final double RESCALE_BELOW = 0x1p-100;
  static final int CHECK_MASK = 0xFFF;

  private final int hidden;
  private final int stride;
  private final int[] rows;
  private final double[] densities;
  private final double[] sums;
  private final double[] posteriors;
  private final double[] start;
  private final double[] outOf;
  private final double[] into;
  private final double[] pairs;
  private final double[] future;
  private final double[] ahead;
  private final Run run;

  ForwardBackward(int hidden, Emissions emissions, Run run) {
    this.hidden = hidden;
    this.run = run;
    stride = stride(hidden);
    rows = emissions.rows();
    densities = new double[Math.multiplyExact(emissions.rowCount(), stride)];
    sums = new double[densities.length];
    posteriors = new double[Math.multiplyExact(rows.length, stride)];
    start = new double[stride];
    future = new double[stride];
    ahead = new double[stride];
    outOf = new double[stride * stride];
    into = new double[outOf.length];
    pairs = new double[outOf.length];
  }

  static int stride(int hidden) {
    return (hidden + 3) / 4 * 4;
  }

  /** For the emissions to fill in. */
  double[] densities() {
    return densities;
  }

  /** The posteriors, added up by the emissions' rows. */
  double[] sums() {
    return sums;
  }

  double posterior(int position, int state) {
    return posteriors[position * stride + state];
  }

  double transitionCount(int previous, int state) {
    return pairs[previous * stride + state] * outOf[previous * stride + state];
  }

  /** Takes the starting law and the transitions, and clears the counts. */
  void reset(double[] parameters) {
    System.arraycopy(parameters, 0, start, 0, hidden);
    for (int i = 0; i < hidden * hidden; i++) {
      outOf[i / hidden * stride + i % hidden] = parameters[hidden + i];
      into[i % hidden * stride + i / hidden] = parameters[hidden + i];
    }
    Arrays.fill(pairs, 0);
    Arrays.fill(sums, 0);
  }

  /** Adds a sequence to the counts so many times, and gives the log of its total density. */
  double add(int from, int to, double times) {
    if (stride == 4) {
      FourStatePasses four = new FourStatePasses(rows, densities, posteriors, sums, run);
      double log = four.forward(start, outOf, from, to);
      four.backward(outOf, pairs, from, to, times);
      return log;
    }
    long exponent = 0;
    double total = 0;
    for (int t = from; t < to; t++) {
      if ((t & CHECK_MASK) == 0) {
        run.checkCancelled();
      }
      total = forward(t, t == from);
      if (total < RESCALE_BELOW) {
        int shift = Math.getExponent(total);
        exponent += shift;
        total = Math.scalb(total, -shift);
        scale(posteriors, t * stride, Math.scalb(1.0, -shift));
      }
    }
    Arrays.fill(ahead, 0);
    for (int t = to - 1; t >= from; t--) {
      if ((t & CHECK_MASK) == 0) {
        run.checkCancelled();
      }
      backward(t, t == to - 1, times);
    }
    return Math.log(total) + exponent * Math.log(2);
  }

  /** Leaves the forward message in the place of the posteriors, and gives its sum. */
  private double forward(int t, boolean first) {
    int at = t * stride;
    int row = rows[t] * stride;
    double total = 0;
    for (int k = 0; k < stride; k += 4) {
      if (first) {
        System.arraycopy(start, k, posteriors, at + k, 4);
      } else {
        multiply(into, k, posteriors, at - stride, posteriors, at + k);
      }
      total += dot(posteriors, at + k, densities, row + k);
      product(posteriors, at + k, densities, row + k, posteriors, at + k);
    }
    return total;
  }

  /** {@code ahead} is the next position's backward message, times its densities. */
  private void backward(int t, boolean last, double times) {
    int at = t * stride;
    int row = rows[t] * stride;
    double total = 0;
    for (int j = 0; j < stride; j += 4) {
      if (last) {
        Arrays.fill(future, j, j + 4, 1);
      } else {
        multiply(outOf, j, ahead, 0, future, j);
      }
      total += dot(posteriors, at + j, future, j);
    }
    double unit = 1 / total;
    for (int j = 0; j < stride; j += 4) {
      for (int k = 0; k < stride; k += 4) {
        addTo(pairs, j * stride + k, times * unit * posteriors[at + j], ahead, k);
        addTo(pairs, (j + 1) * stride + k, times * unit * posteriors[at + j + 1], ahead, k);
        addTo(pairs, (j + 2) * stride + k, times * unit * posteriors[at + j + 2], ahead, k);
        addTo(pairs, (j + 3) * stride + k, times * unit * posteriors[at + j + 3], ahead, k);
      }
    }
    double size = 0;
    for (int k = 0; k < stride; k += 4) {
      posteriors[at + k] *= unit * future[k];
      posteriors[at + k + 1] *= unit * future[k + 1];
      posteriors[at + k + 2] *= unit * future[k + 2];
      posteriors[at + k + 3] *= unit * future[k + 3];
      addTo(sums, row + k, times, posteriors, at + k);
      size += dot(future, k, densities, row + k);
      product(future, k, densities, row + k, ahead, k);
    }
    if (size < RESCALE_BELOW) {
      scale(ahead, 0, 1 / size);
    }
  }

  /** Four rows of the matrix, from {@code first}, times a vector. */
  private void multiply(double[] matrix, int first, double[] vector, int at, double[] out, int to) {
    double a = 0;
    double b = 0;
    double c = 0;
    double d = 0;
    for (int k = 0; k < stride; k += 4) {
      a += dot(matrix, first * stride + k, vector, at + k);
      b += dot(matrix, (first + 1) * stride + k, vector, at + k);
      c += dot(matrix, (first + 2) * stride + k, vector, at + k);
      d += dot(matrix, (first + 3) * stride + k, vector, at + k);
    }
    out[to] = a;
    out[to + 1] = b;
    out[to + 2] = c;
    out[to + 3] = d;
  }

  private static double dot(double[] x, int i, double[] y, int j) {
    return (x[i] * y[j] + x[i + 1] * y[j + 1]) + (x[i + 2] * y[j + 2] + x[i + 3] * y[j + 3]);
  }

  private static void product(double[] x, int i, double[] y, int j, double[] out, int to) {
    out[to] = x[i] * y[j];
    out[to + 1] = x[i + 1] * y[j + 1];
    out[to + 2] = x[i + 2] * y[j + 2];
    out[to + 3] = x[i + 3] * y[j + 3];
  }

  private static void addTo(double[] out, int to, double factor, double[] x, int i) {
    out[to] += factor * x[i];
    out[to + 1] += factor * x[i + 1];
    out[to + 2] += factor * x[i + 2];
    out[to + 3] += factor * x[i + 3];
  }

  private void scale(double[] values, int from, double factor) {
    for (int k = from; k < from + hidden; k++) {
      values[k] *= factor;
    }
  }
}
