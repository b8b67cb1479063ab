package org.gibbsblocks.core.chain.learn.hidden;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.chain.learn.ObservedSequences;
import org.gibbsblocks.core.run.Refusal;

/** A mean and a log variance for each hidden state, of the standardised measurements. */
final class GaussianEmissions implements Emissions {
  /** Smaller densities are 0: the floor of the transitions keeps far more than that in play. */
  private static final double LEAST_LOG_DENSITY = -300;

  private static final double LEAST_VARIANCE = 1e-12;

  /** So many equal readings are a level of their own, such as that of a machine at rest. */
  private static final int FEWEST_TIES = 5;

  private final ObservedSequences data;
  private final int hidden;
  private final int stride;
  private final double centre;
  private final double spread;
  private final double[] values;
  private final double[] sorted;
  private final int[] rows;
  private final double leastLogVariance;

  GaussianEmissions(ObservedSequences data, int hidden) {
    this.data = data;
    this.hidden = hidden;
    stride = ForwardBackward.stride(hidden);
    rows = IntStream.range(0, data.cells().length).toArray();
    double[] seen =
        Arrays.stream(rows).filter(this::isSeen).mapToDouble(i -> data.measurements()[i]).toArray();
    Arrays.sort(seen);
    centre = Arrays.stream(seen).average().orElse(0);
    spread =
        Math.sqrt(Arrays.stream(seen).map(x -> (x - centre) * (x - centre)).average().orElse(0));
    if (!(spread > 0 && spread < 1e150)) {
      throw new Refusal(
          "Gaussian observations must differ, and by less than 1e150. Rescale them, or set"
              + " observations to categorical.");
    }
    values = Arrays.stream(data.measurements()).map(x -> (x - centre) / spread).toArray();
    sorted = Arrays.stream(seen).map(x -> (x - centre) / spread).toArray();
    double step =
        IntStream.range(1, sorted.length)
            .mapToDouble(i -> sorted[i] - sorted[i - 1])
            .filter(gap -> gap > 0)
            .min()
            .orElse(0);
    // With less, a reading that was rounded to that step would have a probability above 1.
    leastLogVariance = Math.log(Math.max(LEAST_VARIANCE, step * step / (2 * Math.PI)));
  }

  private boolean isSeen(int position) {
    return data.cells()[position] != ObservedSequences.GAP;
  }

  @Override
  public int[] rows() {
    return rows;
  }

  @Override
  public int rowCount() {
    return rows.length;
  }

  @Override
  public int width() {
    return 2;
  }

  @Override
  public boolean areLaws() {
    return false;
  }

  @Override
  public double densities(double[] parameters, int offset, double[] densities) {
    double[] curvatures = new double[hidden];
    double[] peaks = new double[hidden];
    for (int k = 0; k < hidden; k++) {
      double logVariance = Math.min(50, Math.max(leastLogVariance, parameters[offset + 2 * k + 1]));
      curvatures[k] = 0.5 * Math.exp(-logVariance);
      peaks[k] = -0.5 * (logVariance + Math.log(2 * Math.PI)) - Math.log(spread);
    }
    double[] logs = new double[hidden];
    double total = 0;
    for (int sequence = 0; sequence < data.count(); sequence++) {
      double sum = 0;
      for (int t = data.starts()[sequence]; t < data.starts()[sequence + 1]; t++) {
        double largest = Double.NEGATIVE_INFINITY;
        for (int k = 0; k < hidden; k++) {
          double distance = values[t] - parameters[offset + 2 * k];
          logs[k] = isSeen(t) ? peaks[k] - curvatures[k] * distance * distance : 0;
          largest = Math.max(largest, logs[k]);
        }
        for (int k = 0; k < hidden; k++) {
          double log = logs[k] - largest;
          densities[t * stride + k] = log < LEAST_LOG_DENSITY ? 0 : Math.exp(log);
        }
        sum += largest;
      }
      total += data.frequencies()[sequence] * sum;
    }
    return total;
  }

  /** A state's weight, mean and variance. */
  private double[] moments(double[] sums, int state) {
    double weight = Double.MIN_NORMAL;
    double first = 0;
    double squares = 0;
    for (int t = 0; t < values.length; t++) {
      double share = isSeen(t) ? sums[t * stride + state] : 0;
      weight += share;
      first += share * values[t];
      squares += share * values[t] * values[t];
    }
    double mean = first / weight;
    // Only a narrow state loses digits to this subtraction, and needs a second pass.
    if (squares / weight - mean * mean > 1e-3 * mean * mean) {
      return new double[] {weight, mean, squares / weight - mean * mean};
    }
    double second = 0;
    for (int t = 0; t < values.length; t++) {
      second += isSeen(t) ? sums[t * stride + state] * (values[t] - mean) * (values[t] - mean) : 0;
    }
    return new double[] {weight, mean, second / weight};
  }

  @Override
  public void maximise(double[] sums, double[] next, int offset) {
    for (int k = 0; k < hidden; k++) {
      double[] moments = moments(sums, k);
      next[offset + 2 * k] = moments[1];
      next[offset + 2 * k + 1] = Math.max(leastLogVariance, Math.log(moments[2]));
    }
  }

  @Override
  public void gradient(double[] sums, double[] parameters, int offset, double[] gradient) {
    for (int k = 0; k < hidden; k++) {
      double[] moments = moments(sums, k);
      double shift = moments[1] - parameters[offset + 2 * k];
      double precision = Math.exp(-parameters[offset + 2 * k + 1]);
      gradient[offset + 2 * k] = moments[0] * shift * precision;
      gradient[offset + 2 * k + 1] =
          moments[0] * ((moments[2] + shift * shift) * precision - 1) / 2;
    }
  }

  @Override
  public void start(int number, UniformRandomProvider random, double[] parameters, int offset) {
    double range = sorted[sorted.length - 1] - sorted[0];
    for (int k = 0; k < hidden; k++) {
      double place = number < 2 ? (k + 0.5) / hidden : random.nextDouble();
      // By rank, a rare level gets no state; by range, a crowded one gets too few.
      parameters[offset + 2 * k] =
          number % 4 == 1 ? sorted[0] + place * range : sorted[(int) (place * sorted.length)];
      parameters[offset + 2 * k + 1] =
          -2 * Math.log(hidden) * (number < 2 ? 1 : random.nextDouble());
    }
  }

  @Override
  public double mean(double[] parameters, int offset, int state) {
    return centre + spread * parameters[offset + 2 * state];
  }

  @Override
  public boolean hasCollapsed(double[] parameters, int offset) {
    return IntStream.range(0, hidden)
        .anyMatch(
            k ->
                parameters[offset + 2 * k + 1] <= leastLogVariance
                    && readingsAt(parameters[offset + 2 * k]) < FEWEST_TIES);
  }

  private long readingsAt(double mean) {
    double reach = 2 * Math.exp(leastLogVariance / 2);
    return Arrays.stream(sorted).filter(value -> Math.abs(value - mean) <= reach).count();
  }

  @Override
  public void adopt(Emissions other, double[] parameters, int offset) {
    for (int k = 0; k < hidden; k++) {
      parameters[offset + 2 * k + 1] =
          2 * Math.log(other.reported(parameters, offset, k, 1) / spread);
      parameters[offset + 2 * k] = (other.mean(parameters, offset, k) - centre) / spread;
    }
  }

  @Override
  public double reported(double[] parameters, int offset, int state, int which) {
    return which == 0
        ? mean(parameters, offset, state)
        : spread * Math.exp(parameters[offset + 2 * state + 1] / 2);
  }
}
