package org.gibbsblocks.core.ising.compare;

import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;

/**
 * What respondents tell about each coupling of items with two or ordered answers, without a matrix
 * of all parameters. Given a respondent's other answers, two items form a small table, and the
 * information is that of its linear-by-linear association (Agresti 2013, 10.4): for two answers,
 * one over Woolf's variance of a log odds ratio. Its inverse is close to the estimate's variance,
 * whatever the fields are. The cost is respondents x couplings x levels².
 */
final class PairInformation {
  private final IsingModel model;
  private final Graph graph;
  private final Spins spins;
  private final int levels;

  /** What a coupling of 1 multiplies the product of two levels by. */
  private final double unit;

  /** By edge, e to the power of its coupling times each product of two changes of level. */
  private final double[][] factors;

  private final int largestProduct;

  PairInformation(IsingModel model) {
    this.model = model;
    graph = model.graph();
    spins = model.spins();
    levels = spins.states();
    unit = spins.pair(1, 1) - 2 * spins.pair(0, 1) + spins.pair(0, 0);
    largestProduct = (levels - 1) * (levels - 1);
    factors = new double[graph.edges()][2 * largestProduct + 1];
    for (int edge = 0; edge < factors.length; edge++) {
      double slope = unit * model.couplings()[edge];
      Arrays.setAll(factors[edge], k -> Math.exp(slope * (k - largestProduct)));
    }
  }

  /** By edge, from those who answered both its items. Other gaps stand at the item's mean. */
  double[] of(List<byte[]> samples, long[] frequencies, Run run) {
    double[] means = means(samples, frequencies);
    double[] information = new double[graph.edges()];
    for (int sample = 0; sample < frequencies.length; sample++) {
      if (frequencies[sample] == 0) {
        continue;
      }
      run.checkCancelled();
      byte[] answers = samples.get(sample);
      double[][] laws = conditionalWeights(answers, means);
      for (int edge = 0; edge < information.length; edge++) {
        int a = graph.source(edge);
        int b = graph.target(edge);
        if (answers[a] != IsingModel.FREE && answers[b] != IsingModel.FREE) {
          double own = ofTable(laws[a], answers[a], laws[b], answers[b], factors[edge]);
          information[edge] += (double) frequencies[sample] * unit * unit * own;
        }
      }
    }
    return information;
  }

  private double[] means(List<byte[]> samples, long[] frequencies) {
    double[] sums = new double[graph.sites()];
    double[] counts = new double[sums.length];
    for (int sample = 0; sample < frequencies.length; sample++) {
      byte[] answers = samples.get(sample);
      for (int item = 0; item < sums.length; item++) {
        if (answers[item] != IsingModel.FREE) {
          sums[item] += (double) frequencies[sample] * answers[item];
          counts[item] += (double) frequencies[sample];
        }
      }
    }
    Arrays.setAll(sums, item -> sums[item] / Math.max(1, counts[item]));
    return sums;
  }

  /** For each item, the weights of its levels given the other answers. The largest is 1. */
  private double[][] conditionalWeights(byte[] answers, double[] means) {
    double[] pulls = new double[answers.length];
    double lean = spins.pair(1, 0) - spins.pair(0, 0);
    Arrays.setAll(
        pulls,
        item -> lean + unit * (answers[item] == IsingModel.FREE ? means[item] : answers[item]));
    double[] slopes = new double[answers.length];
    for (int edge = 0; edge < graph.edges(); edge++) {
      slopes[graph.source(edge)] += model.couplings()[edge] * pulls[graph.target(edge)];
      slopes[graph.target(edge)] += model.couplings()[edge] * pulls[graph.source(edge)];
    }
    double[][] weights = new double[answers.length][levels];
    for (int item = 0; item < answers.length; item++) {
      double[] own = weights[item];
      double largest = Double.NEGATIVE_INFINITY;
      for (int level = 0; level < levels; level++) {
        own[level] = model.sitePotential(item, level) + level * slopes[item];
        largest = Math.max(largest, own[level]);
      }
      for (int level = 0; level < levels; level++) {
        own[level] = Math.exp(own[level] - largest);
      }
    }
    return weights;
  }

  /**
   * The variance of uv that u and v leave unexplained, where these are the two changes of level.
   */
  private double ofTable(
      double[] first, int givenFirst, double[] second, int givenSecond, double[] factor) {
    double total = 0;
    double u = 0;
    double v = 0;
    double uu = 0;
    double uv = 0;
    double vv = 0;
    double uuv = 0;
    double uvv = 0;
    double uuvv = 0;
    for (int a = 0; a < levels; a++) {
      int du = a - givenFirst;
      double sum = 0;
      double moment = 0;
      double square = 0;
      for (int b = 0; b < levels; b++) {
        int dv = b - givenSecond;
        double weight = first[a] * second[b] * factor[largestProduct + du * dv];
        sum += weight;
        moment += weight * dv;
        square += weight * dv * dv;
      }
      total += sum;
      u += du * sum;
      uu += du * du * sum;
      v += moment;
      uv += du * moment;
      uuv += du * du * moment;
      vv += square;
      uvv += du * square;
      uuvv += du * du * square;
    }
    double share = 1 / total;
    double varianceU = uu - u * u * share;
    double varianceV = vv - v * v * share;
    double covariance = uv - u * v * share;
    double withU = uuv - uv * u * share;
    double withV = uvv - uv * v * share;
    double determinant = varianceU * varianceV - covariance * covariance;
    double explained =
        (withU * withU * varianceV - 2 * withU * withV * covariance + withV * withV * varianceU)
            / determinant;
    double left = (uuvv - uv * uv * share - explained) * share;
    // An item with one possible answer tells nothing.
    return determinant > 0 && left > 0 ? left : 0;
  }
}
