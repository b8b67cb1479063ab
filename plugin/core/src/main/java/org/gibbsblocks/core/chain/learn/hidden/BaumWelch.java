package org.gibbsblocks.core.chain.learn.hidden;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import org.gibbsblocks.core.chain.learn.AcceleratedEm;
import org.gibbsblocks.core.chain.learn.ObservedSequences;
import org.gibbsblocks.core.run.Memory;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * The EM step of a hidden Markov model (Baum et al. 1970): one {@link ForwardBackward} pass.
 *
 * <p>The parameters are the starting law, the transitions row by row, and the emissions' for each
 * hidden state. No probability may be below {@link AcceleratedEm#FLOOR}, which is what keeps every
 * path that matters within the range of a double.
 */
public final class BaumWelch implements AcceleratedEm.Model {
  private static final double MOST_WORK = 2e10;
  private static final String REMEDY = "Use fewer hidden states, or shorter sequences.";

  private final ObservedSequences data;
  private final Emissions emissions;
  private final int hidden;
  private final int[] laws;
  private final int[] rows;
  private final ForwardBackward passes;
  private final Run run;

  /** Claims its memory from the run. */
  public BaumWelch(ObservedSequences data, int hidden, Run run) {
    if (hidden < 1) {
      throw new IllegalArgumentException(hidden + " hidden states");
    }
    claim(data, hidden, run);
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
    passes = new ForwardBackward(hidden, emissions, run);
  }

  /** Refuses at once what the search would otherwise meet only after its starts on a few pieces. */
  static void requireWithinReach(ObservedSequences data, int hidden, Run run) {
    double work = (double) data.cells().length * hidden * hidden;
    if (work > MOST_WORK) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "With %d hidden states, each step of this fit would take %.1e operations, and the limit is %.0e. %s",
              hidden,
              work,
              MOST_WORK,
              REMEDY));
    }
    claim(data, hidden, run).close();
  }

  private static Memory.Claim claim(ObservedSequences data, int hidden, Run run) {
    double cells = (double) data.cells().length * ForwardBackward.stride(hidden);
    return run.claim(
        data.measurements().length == 0 ? 12 * cells : 24 * cells + 28.0 * data.cells().length,
        "A model with " + hidden + " hidden states",
        REMEDY);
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

  /** Of a hidden state at a position, as the last pass left it. */
  public double posterior(int position, int state) {
    return passes.posterior(position, state);
  }

  @Override
  public double step(double[] parameters, double[] next) {
    double logLikelihood = expect(parameters, next);
    AcceleratedEm.normalise(laws, next);
    return logLikelihood;
  }

  /** Gives the log-likelihood, and leaves the {@link #posterior posteriors}. */
  public double forwardBackward(double[] parameters) {
    double logLikelihood = emissions.densities(parameters, chainSize(), passes.densities());
    passes.reset(parameters);
    for (int sequence = 0; sequence < data.count(); sequence++) {
      double times = data.frequencies()[sequence];
      logLikelihood +=
          times * passes.add(data.starts()[sequence], data.starts()[sequence + 1], times);
    }
    return logLikelihood;
  }

  /** As {@link #step}, but leaves expected counts in the place of the laws. */
  double expect(double[] parameters, double[] counts) {
    double logLikelihood = forwardBackward(parameters);
    Arrays.fill(counts, 0);
    for (int sequence = 0; sequence < data.count(); sequence++) {
      for (int k = 0; k < hidden; k++) {
        counts[k] += data.frequencies()[sequence] * passes.posterior(data.starts()[sequence], k);
      }
    }
    for (int i = 0; i < hidden * hidden; i++) {
      counts[hidden + i] = passes.transitionCount(i / hidden, i % hidden);
    }
    emissions.maximise(passes.sums(), counts, chainSize());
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
    emissions.gradient(passes.sums(), parameters, chainSize(), gradient);
    return gradient;
  }

  /** The hidden states of each sequence's most probable path (Viterbi 1967). */
  short[] bestPath(double[] parameters) {
    double[] densities = passes.densities();
    emissions.densities(parameters, chainSize(), densities);
    short[] path = new short[rows.length];
    short[] sources = new short[rows.length * hidden];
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
          next[k] *= densities[rows[t] * ForwardBackward.stride(hidden) + k];
          leader = next[k] > next[leader] ? k : leader;
        }
        for (int k = 0; k < hidden; k++) {
          best[k] = next[k] / next[leader];
        }
      }
      for (int t = to - 1; t >= from; t--) {
        path[t] = leader;
        leader = sources[t * hidden + leader];
      }
    }
    return path;
  }
}
