package org.gibbsblocks.core.ising.fit.hidden.noise;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.LogSpace;

/**
 * A label at each site, which a class draws from its row of a confusion matrix. The parameters are
 * the log odds of each label against the first.
 */
public final class NoisyLabels implements ObservationLaw {
  /** Keeps EM off a probability of 0, which no later step could leave. */
  private static final double PSEUDO_COUNT = 0.01;

  private final int[] seen;
  private final int labels;

  /** Labels count from 0, and a gap is negative. */
  public NoisyLabels(int[] seen, int labels) {
    if (Arrays.stream(seen).anyMatch(label -> label >= labels)) {
      throw new IllegalArgumentException("a label beyond " + labels);
    }
    this.seen = seen;
    this.labels = labels;
  }

  /** A class's row of the confusion matrix. */
  public double[] probabilities(double[] parameters) {
    return Arrays.stream(logProbabilities(parameters)).map(Math::exp).toArray();
  }

  @Override
  public int sites() {
    return seen.length;
  }

  @Override
  public boolean isObserved(int site) {
    return seen[site] >= 0;
  }

  @Override
  public int distinct(int most) {
    return (int) Arrays.stream(seen).filter(label -> label >= 0).distinct().limit(most).count();
  }

  @Override
  public int parametersPerClass() {
    return labels - 1;
  }

  @Override
  public double[][] features() {
    return IntStream.range(0, labels)
        .mapToObj(
            own -> Arrays.stream(seen).mapToDouble(l -> l < 0 ? Double.NaN : l == own ? 1 : 0))
        .map(values -> values.toArray())
        .toArray(double[][]::new);
  }

  @Override
  public void logDensities(double[] parameters, int state, int states, double[] out) {
    double[] logs = logProbabilities(parameters);
    for (int site = 0; site < seen.length; site++) {
      out[site * states + state] = seen[site] < 0 ? 0 : logs[seen[site]];
    }
  }

  @Override
  public ClassScore score(double[] parameters, int state, int states, double[] weights) {
    double[] counts = new double[labels];
    for (int site = 0; site < seen.length; site++) {
      if (seen[site] >= 0) {
        counts[seen[site]] += weights[site * states + state];
      }
    }
    double total = Arrays.stream(counts).sum();
    double[] law = probabilities(parameters);
    double[] gradient = new double[labels - 1];
    double[] improved = new double[labels - 1];
    double[][] information = new double[labels - 1][labels - 1];
    for (int a = 1; a < labels; a++) {
      gradient[a - 1] = counts[a] - total * law[a];
      improved[a - 1] = Math.log((counts[a] + PSEUDO_COUNT) / (counts[0] + PSEUDO_COUNT));
      for (int b = 1; b < labels; b++) {
        information[a - 1][b - 1] = total * law[a] * ((a == b ? 1 + 1e-9 : 0) - law[b]);
      }
    }
    return new ClassScore(
        gradient,
        information,
        improved,
        total < 0.5 ? Optional.of(ClassScore.EMPTY) : Optional.empty());
  }

  /** The most probable label, and among classes that share it the mean label. */
  @Override
  public double rank(double[] parameters) {
    double[] law = probabilities(parameters);
    int mode = 0;
    double mean = 0;
    for (int label = 0; label < labels; label++) {
      mode = law[label] > law[mode] ? label : mode;
      mean += label * law[label];
    }
    return mode + mean / labels;
  }

  private double[] logProbabilities(double[] parameters) {
    double[] odds = new double[labels];
    System.arraycopy(parameters, 0, odds, 1, labels - 1);
    double total = LogSpace.sum(odds);
    return Arrays.stream(odds).map(value -> value - total).toArray();
  }
}
