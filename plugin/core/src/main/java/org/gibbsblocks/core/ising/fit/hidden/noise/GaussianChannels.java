package org.gibbsblocks.core.ising.fit.hidden.noise;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.Cholesky;
import org.gibbsblocks.core.run.Run;

/**
 * Measurements in one or several channels, Gaussian in each class with a covariance matrix of its
 * own. A channel that is missing at a site is integrated out. The parameters are the means of the
 * standardised channels, then the rows of the covariance's Cholesky factor with the log of its
 * diagonal. A site costs d² for d channels.
 */
public final class GaussianChannels implements ObservationLaw {
  public static final int MOST_CHANNELS = 12;

  /** A class whose spread is this share of the channel's has none. */
  private static final double NO_SPREAD = 1e-6;

  /** A class that is narrower than this share of the data's resolution sits on one value. */
  private static final double WITHIN_A_STEP = 0.2;

  private final int channels;
  private final double[][] values;
  private final double[] centres;
  private final double[] scales;
  private final double[] leastSpreads;
  private final List<SeenTogether> patterns;

  /** The sites at which just these channels were measured. */
  private record SeenTogether(int[] channels, int[] sites) {}

  /** By [channel][site], with NaN for a gap. Each channel needs two different values. */
  public GaussianChannels(double[][] measured) {
    channels = measured.length;
    if (channels < 1 || channels > MOST_CHANNELS) {
      throw new IllegalArgumentException(channels + " channels");
    }
    values = new double[channels][];
    centres = new double[channels];
    scales = new double[channels];
    leastSpreads = new double[channels];
    for (int channel = 0; channel < channels; channel++) {
      standardise(channel, measured[channel]);
    }
    Map<Integer, IntStream.Builder> byMask = new TreeMap<>();
    for (int site = 0; site < values[0].length; site++) {
      byMask.computeIfAbsent(mask(site), key -> IntStream.builder()).add(site);
    }
    patterns =
        byMask.entrySet().stream()
            .map(
                entry ->
                    new SeenTogether(
                        IntStream.range(0, channels)
                            .filter(channel -> (entry.getKey() >> channel & 1) == 1)
                            .toArray(),
                        entry.getValue().build().toArray()))
            .toList();
  }

  private void standardise(int channel, double[] measured) {
    double[] sorted = Arrays.stream(measured).filter(v -> !Double.isNaN(v)).sorted().toArray();
    double centre = Arrays.stream(sorted).average().orElse(0);
    double scale =
        Math.sqrt(Arrays.stream(sorted).map(v -> (v - centre) * (v - centre)).average().orElse(0));
    if (!(scale > 0 && Double.isFinite(scale))) {
      throw new IllegalArgumentException("channel " + channel + " is constant or not finite");
    }
    double step =
        IntStream.range(1, sorted.length)
            .mapToDouble(k -> sorted[k] - sorted[k - 1])
            .filter(gap -> gap > 0)
            .min()
            .orElse(0);
    centres[channel] = centre;
    scales[channel] = scale;
    leastSpreads[channel] = Math.max(NO_SPREAD, WITHIN_A_STEP * step / scale);
    values[channel] = Arrays.stream(measured).map(v -> (v - centre) / scale).toArray();
  }

  private int mask(int site) {
    int mask = 0;
    for (int channel = 0; channel < channels; channel++) {
      mask |= Double.isNaN(values[channel][site]) ? 0 : 1 << channel;
    }
    return mask;
  }

  /** In the data's units, as is the covariance. */
  public double mean(double[] parameters, int channel) {
    return centres[channel] + scales[channel] * parameters[channel];
  }

  public double covariance(double[] parameters, int a, int b) {
    return scales[a] * scales[b] * covariance(factor(parameters))[a][b];
  }

  @Override
  public int sites() {
    return values[0].length;
  }

  @Override
  public boolean isObserved(int site) {
    return mask(site) != 0;
  }

  @Override
  public int distinct(int most) {
    return (int)
        IntStream.range(0, sites())
            .filter(this::isObserved)
            .mapToObj(site -> Arrays.stream(values).map(channel -> channel[site]).toList())
            .distinct()
            .limit(most)
            .count();
  }

  @Override
  public int parametersPerClass() {
    return channels * (channels + 3) / 2;
  }

  @Override
  public double[][] features() {
    return values;
  }

  @Override
  public double rank(double[] parameters) {
    return parameters[0];
  }

  @Override
  public void logDensities(double[] parameters, int state, int states, double[] out) {
    double[][] covariance = covariance(factor(parameters));
    for (SeenTogether pattern : patterns) {
      int[] seen = pattern.channels;
      double[][] lower = Cholesky.semidefiniteFactor(ArrayAlgebra.select(covariance, seen), 0);
      double constant = 0;
      for (int a = 0; a < seen.length; a++) {
        constant -= Math.log(Math.sqrt(2 * Math.PI) * lower[a][a] * scales[seen[a]]);
      }
      double[] whitened = new double[seen.length];
      for (int site : pattern.sites) {
        double squares = 0;
        for (int a = 0; a < seen.length; a++) {
          double rest = values[seen[a]][site] - parameters[seen[a]];
          for (int b = 0; b < a; b++) {
            rest -= lower[a][b] * whitened[b];
          }
          whitened[a] = rest / lower[a][a];
          squares += whitened[a] * whitened[a];
        }
        out[site * states + state] = constant - squares / 2;
      }
    }
  }

  @Override
  public ClassScore score(double[] parameters, int state, int states, double[] weights) {
    double[][] factor = factor(parameters);
    double[][] covariance = covariance(factor);
    double[] byMean = new double[channels];
    double[][] byCovariance = new double[channels][channels];
    double total = 0;
    for (SeenTogether pattern : patterns) {
      int[] seen = pattern.channels;
      double count = 0;
      double[] sums = new double[seen.length];
      double[][] products = new double[seen.length][seen.length];
      double[] residual = new double[seen.length];
      for (int k = 0; k < pattern.sites.length && seen.length > 0; k++) {
        int site = pattern.sites[k];
        double weight = weights[site * states + state];
        count += weight;
        for (int a = 0; a < seen.length; a++) {
          residual[a] = values[seen[a]][site] - parameters[seen[a]];
          double weighted = weight * residual[a];
          sums[a] += weighted;
          for (int b = 0; b <= a; b++) {
            products[b][a] = products[a][b] += weighted * residual[b];
          }
        }
      }
      double[][] precision = inverse(ArrayAlgebra.select(covariance, seen));
      double[] pull = ArrayAlgebra.times(precision, sums);
      double[][] spread = ArrayAlgebra.sandwich(precision, products, Run.serial());
      for (int a = 0; a < seen.length; a++) {
        byMean[seen[a]] += pull[a];
        for (int b = 0; b < seen.length; b++) {
          byCovariance[seen[a]][seen[b]] += (spread[a][b] - count * precision[a][b]) / 2;
        }
      }
      total += count;
    }
    double[] gradient = Arrays.copyOf(byMean, parametersPerClass());
    for (int i = 0; i < channels; i++) {
      for (int j = 0; j <= i; j++) {
        for (int k = j; k < channels; k++) {
          gradient[entry(i, j)] += 2 * byCovariance[i][k] * factor[k][j] * stretch(factor, i, j);
        }
      }
    }
    double[][] information = information(factor, total);
    if (total < 1) {
      return new ClassScore(gradient, information, parameters, Optional.of(ClassScore.EMPTY));
    }
    // EM's step, gaps or none, is the gradient in the metric of the covariance.
    double[] shift = ArrayAlgebra.times(covariance, byMean);
    double[][] next = ArrayAlgebra.sandwich(covariance, byCovariance, Run.serial());
    double[] improved = parameters.clone();
    for (int a = 0; a < channels; a++) {
      improved[a] += shift[a] / total;
      for (int b = 0; b < channels; b++) {
        next[a][b] = covariance[a][b] + (2 * next[a][b] - shift[a] * shift[b] / total) / total;
      }
    }
    double[][] lower = Cholesky.semidefiniteFactor(next, 0);
    for (int i = 0; i < channels; i++) {
      for (int j = 0; j <= i; j++) {
        improved[entry(i, j)] = i == j ? Math.log(lower[i][j]) : lower[i][j];
      }
    }
    return new ClassScore(gradient, information, improved, collapse(improved, next, lower));
  }

  private Optional<String> collapse(double[] parameters, double[][] covariance, double[][] lower) {
    int[] flat =
        IntStream.range(0, channels)
            .filter(a -> !(covariance[a][a] > leastSpreads[a] * leastSpreads[a]))
            .toArray();
    if (flat.length > 0) {
      return Optional.of(
          Arrays.stream(flat)
              .mapToObj(
                  a -> nearest(a, parameters[a]) + (channels == 1 ? "" : " of channel " + (a + 1)))
              .collect(Collectors.joining(" and ", "collapses onto the single value ", "")));
    }
    return IntStream.range(0, channels)
        .filter(a -> !(lower[a][a] > 100 * NO_SPREAD * Math.sqrt(covariance[a][a])))
        .mapToObj(a -> "collapses, as its channel " + (a + 1) + " follows from the others")
        .findFirst();
  }

  private String nearest(int channel, double mean) {
    double best = Double.POSITIVE_INFINITY;
    for (double value : values[channel]) {
      best = Math.abs(value - mean) < Math.abs(best - mean) ? value : best;
    }
    double value = centres[channel] + scales[channel] * best;
    return BigDecimal.valueOf(Math.abs(value) < 1e-12 * scales[channel] ? 0 : value)
        .round(new MathContext(8))
        .stripTrailingZeros()
        .toPlainString();
  }

  private double[][] information(double[][] factor, double count) {
    double[][] precision = inverse(covariance(factor));
    double[][] information = new double[parametersPerClass()][parametersPerClass()];
    for (int i = 0; i < channels; i++) {
      for (int k = 0; k < channels; k++) {
        information[i][k] = count * precision[i][k];
        for (int j = 0; j <= Math.min(i, k); j++) {
          information[entry(i, j)][entry(k, j)] =
              information[i][k] * stretch(factor, i, j) * stretch(factor, k, j);
        }
      }
      information[entry(i, i)][entry(i, i)] += count;
    }
    return information;
  }

  /** The derivative of an entry of the factor by its parameter. */
  private static double stretch(double[][] factor, int i, int j) {
    return i == j ? factor[i][i] : 1;
  }

  private int entry(int i, int j) {
    return channels + i * (i + 1) / 2 + j;
  }

  private double[][] factor(double[] parameters) {
    double[][] factor = new double[channels][channels];
    for (int i = 0; i < channels; i++) {
      System.arraycopy(parameters, entry(i, 0), factor[i], 0, i);
      factor[i][i] = Math.exp(parameters[entry(i, i)]);
    }
    return factor;
  }

  private static double[][] covariance(double[][] factor) {
    return Arrays.stream(factor)
        .map(row -> ArrayAlgebra.times(factor, row))
        .toArray(double[][]::new);
  }

  private static double[][] inverse(double[][] matrix) {
    return new Cholesky(matrix, Run.serial()).inverse(Run.serial());
  }
}
