package org.gibbsblocks.core.chain.learn.hidden;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.learn.AcceleratedEm;
import org.gibbsblocks.core.chain.learn.ObservedSequences;
import org.gibbsblocks.core.run.Run;

/**
 * The forward-backward recursion and the EM step of a hidden Markov model (Baum et al. 1970), in
 * doubles that are scaled as in Rabiner 1989. With K hidden states a position costs 3·K² products
 * and 8·K bytes.
 *
 * <p>The parameters are the starting law, the transitions row by row, and the emissions' for each
 * hidden state. No probability may be below {@link AcceleratedEm#FLOOR}, which is what keeps every
 * path that matters within the range of a double.
 */
public final class BaumWelch implements AcceleratedEm.Model {
  private static final double RESCALE_BELOW = 0x1p-100;
  private static final int CHECK_MASK = 0xFFF;

  private final ObservedSequences data;
  private final Emissions emissions;
  private final int hidden;
  private final int[] laws;
  private final int[] rows;
  private final double[] densities;
  private final double[] sums;
  private final double[] posteriors;
  private final Run run;

  /** Claims its memory from the run. */
  public BaumWelch(ObservedSequences data, int hidden, Run run) {
    double cells = (double) data.cells().length * hidden;
    if (hidden < 1) {
      throw new IllegalArgumentException(hidden + " hidden states");
    }
    run.claim(
        data.measurements().length == 0 ? 12 * cells : 24 * cells + 28.0 * data.cells().length,
        "A model with " + hidden + " hidden states",
        "Use fewer hidden states, or shorter sequences.");
    this.data = data;
    this.hidden = hidden;
    this.run = run;
    emissions = Emissions.of(data, hidden);
    rows = emissions.rows();
    laws =
        IntStream.concat(
                IntStream.rangeClosed(0, hidden + 1).map(law -> law * hidden),
                IntStream.rangeClosed(1, emissions.areLaws() ? hidden : 0)
                    .map(law -> chainSize() + law * emissions.width()))
            .toArray();
    densities = new double[Math.multiplyExact(emissions.rowCount(), hidden)];
    sums = new double[densities.length];
    posteriors = new double[Math.multiplyExact(rows.length, hidden)];
  }

  Emissions emissions() {
    return emissions;
  }

  /** Where the emissions' parameters begin. */
  int chainSize() {
    return hidden + hidden * hidden;
  }

  int size() {
    return chainSize() + hidden * emissions.width();
  }

  @Override
  public int[] laws() {
    return laws;
  }

  /** Of each position and hidden state, as the last pass left them. */
  public double[] posteriors() {
    return posteriors;
  }

  @Override
  public double step(double[] parameters, double[] next) {
    double logLikelihood = expect(parameters, next);
    AcceleratedEm.normalise(laws, next);
    return logLikelihood;
  }

  /** As {@link #step}, but leaves expected counts in the place of the laws. */
  double expect(double[] parameters, double[] counts) {
    double logLikelihood = emissions.densities(parameters, chainSize(), densities);
    Arrays.fill(counts, 0);
    Arrays.fill(sums, 0);
    double[] moves = Arrays.copyOfRange(parameters, hidden, chainSize());
    double[] pairs = new double[moves.length];
    for (int sequence = 0; sequence < data.count(); sequence++) {
      int from = data.starts()[sequence];
      int to = data.starts()[sequence + 1];
      double times = data.frequencies()[sequence];
      logLikelihood += times * forward(parameters, moves, from, to);
      backward(moves, from, to, times, pairs);
      for (int k = 0; k < hidden; k++) {
        counts[k] += times * posteriors[from * hidden + k];
      }
    }
    for (int i = 0; i < moves.length; i++) {
      counts[hidden + i] = pairs[i] * moves[i];
    }
    emissions.maximise(sums, counts, chainSize());
    return logLikelihood;
  }

  /** In the logs of the laws' unnormalised weights, and in the free numbers: Fisher's identity. */
  double[] gradient(double[] parameters) {
    double[] gradient = new double[parameters.length];
    expect(parameters, gradient);
    for (int law = 0; law + 1 < laws.length; law++) {
      double total = Arrays.stream(gradient, laws[law], laws[law + 1]).sum();
      for (int i = laws[law]; i < laws[law + 1]; i++) {
        gradient[i] -= total * parameters[i];
      }
    }
    emissions.gradient(sums, parameters, chainSize(), gradient);
    return gradient;
  }

  /** Leaves the forward messages in the place of the posteriors. */
  private double forward(double[] start, double[] moves, int from, int to) {
    double[] past = posteriors;
    long exponent = 0;
    double total = 0;
    for (int t = from; t < to; t++) {
      if ((t & CHECK_MASK) == 0) {
        run.checkCancelled();
      }
      int at = t * hidden;
      int row = rows[t] * hidden;
      total = 0;
      for (int k = 0; k < hidden; k++) {
        double sum = t == from ? start[k] : 0;
        for (int j = 0; j < hidden && t > from; j++) {
          sum += past[at - hidden + j] * moves[j * hidden + k];
        }
        past[at + k] = sum * densities[row + k];
        total += past[at + k];
      }
      if (total < RESCALE_BELOW) {
        int shift = Math.getExponent(total);
        exponent += shift;
        total = Math.scalb(total, -shift);
        scale(past, at, Math.scalb(1.0, -shift));
      }
    }
    return Math.log(total) + exponent * Math.log(2);
  }

  private void backward(double[] moves, int from, int to, double times, double[] pairs) {
    double[] past = posteriors;
    double[] future = new double[hidden];
    double[] ahead = new double[hidden];
    Arrays.fill(future, 1);
    for (int t = to - 1; t >= from; t--) {
      if ((t & CHECK_MASK) == 0) {
        run.checkCancelled();
      }
      int at = t * hidden;
      int row = rows[t] * hidden;
      double total = 0;
      double size = 0;
      for (int j = 0; j < hidden; j++) {
        double sum = t == to - 1 ? 1 : 0;
        for (int k = 0; k < hidden; k++) {
          sum += moves[j * hidden + k] * ahead[k];
        }
        future[j] = sum;
        size += sum;
        total += past[at + j] * sum;
      }
      double unit = 1 / total;
      for (int j = 0; j < hidden; j++) {
        double share = past[at + j] * unit;
        for (int k = 0; k < hidden; k++) {
          pairs[j * hidden + k] += times * share * ahead[k];
        }
        past[at + j] = share * future[j];
        sums[row + j] += times * past[at + j];
      }
      for (int k = 0; k < hidden; k++) {
        ahead[k] = future[k] * densities[row + k];
      }
      if (size < RESCALE_BELOW) {
        scale(ahead, 0, 1 / size);
      }
    }
  }

  private void scale(double[] values, int from, double factor) {
    for (int k = from; k < from + hidden; k++) {
      values[k] *= factor;
    }
  }

  /** The hidden states of each sequence's most probable path (Viterbi 1967). */
  short[] bestPath(double[] parameters) {
    emissions.densities(parameters, chainSize(), densities);
    short[] path = new short[rows.length];
    short[] sources = new short[posteriors.length];
    for (int sequence = 0; sequence < data.count(); sequence++) {
      int from = data.starts()[sequence];
      int to = data.starts()[sequence + 1];
      double[] best = new double[hidden];
      short leader = 0;
      for (int t = from; t < to; t++) {
        run.checkCancelled();
        double[] next = t == from ? Arrays.copyOf(parameters, hidden) : new double[hidden];
        leader = 0;
        for (short k = 0; k < hidden; k++) {
          for (short j = 0; j < hidden; j++) {
            double weight = best[j] * parameters[hidden + j * hidden + k];
            if (weight > next[k]) {
              next[k] = weight;
              sources[t * hidden + k] = j;
            }
          }
          next[k] *= densities[rows[t] * hidden + k];
          leader = next[k] > next[leader] ? k : leader;
        }
        scale(next, 0, 1 / next[leader]);
        best = next;
      }
      for (int t = to - 1; t >= from; t--) {
        path[t] = leader;
        leader = sources[t * hidden + leader];
      }
    }
    return path;
  }
}
