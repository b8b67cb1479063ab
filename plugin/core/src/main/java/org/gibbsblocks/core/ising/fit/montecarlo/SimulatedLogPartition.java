package org.gibbsblocks.core.ising.fit.montecarlo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.gibbsblocks.core.estimate.LogPartition;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.fit.likelihood.SummedLogPartition;
import org.gibbsblocks.core.ising.mcmc.IsingSampler;
import org.gibbsblocks.core.ising.mcmc.SamplingMethod;
import org.gibbsblocks.core.ising.mcmc.SamplingOptions;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.LogSpace;
import org.gibbsblocks.core.run.Run;

/**
 * A log partition near one point, up to a constant, by importance sampling (Geyer and Thompson
 * 1992).
 *
 * @param origin the values at which the draws were made
 * @param statistics of each draw
 */
record SimulatedLogPartition(int[] parameters, double[] origin, List<double[]> statistics)
    implements LogPartition {
  private static final int BATCHES = 100;

  static SimulatedLogPartition draw(
      SummedLogPartition part, double[] all, int draws, long seed, Run run) {
    Family family = part.family();
    double[] origin = ArrayAlgebra.select(all, part.parameters());
    List<double[]> statistics = new ArrayList<>();
    IsingSampler.of(family.model(origin), SamplingOptions.of(SamplingMethod.AUTO, seed), run)
        .draw(1, draws, states -> statistics.add(family.statistics(states)), run);
    return new SimulatedLogPartition(part.parameters(), origin, statistics);
  }

  @Override
  public double logZ(double[] values, Run run) {
    return LogSpace.sum(logWeights(values));
  }

  @Override
  public Moments moments(double[] values, Run run) {
    double[] weights = weights(values);
    double[] mean = mean(weights);
    double[][] covariance = new double[mean.length][mean.length];
    for (int draw = 0; draw < weights.length; draw++) {
      run.checkCancelled();
      double[] deviation = ArrayAlgebra.along(statistics.get(draw), mean, -1);
      for (int k = 0; k < mean.length; k++) {
        ArrayAlgebra.add(covariance[k], deviation, weights[draw] * deviation[k]);
      }
    }
    return new Moments(logZ(values, run), mean, covariance);
  }

  /** The variance of the log weights: how far these values lie from the draws. */
  double distance(double[] all) {
    return StatUtils.variance(logWeights(ArrayAlgebra.select(all, parameters)));
  }

  /** Adds a multiple of the Monte Carlo covariance of the mean, by batches of successive draws. */
  void addError(double[] all, double factor, double[][] sum) {
    double[] weights = weights(ArrayAlgebra.select(all, parameters));
    double[] mean = mean(weights);
    double[][] batches = new double[BATCHES][mean.length];
    for (int draw = 0; draw < weights.length; draw++) {
      double[] batch = batches[(int) ((long) draw * BATCHES / weights.length)];
      ArrayAlgebra.add(batch, ArrayAlgebra.along(statistics.get(draw), mean, -1), weights[draw]);
    }
    for (double[] batch : batches) {
      for (int a = 0; a < mean.length; a++) {
        for (int b = 0; b < mean.length; b++) {
          sum[parameters[a]][parameters[b]] += factor * batch[a] * batch[b];
        }
      }
    }
  }

  /** Summed as differences from one draw, so that a statistic that never varies is exact. */
  private double[] mean(double[] weights) {
    double[] first = statistics.get(0);
    double[] shift = new double[first.length];
    for (int draw = 0; draw < weights.length; draw++) {
      ArrayAlgebra.add(shift, ArrayAlgebra.along(statistics.get(draw), first, -1), weights[draw]);
    }
    return ArrayAlgebra.along(first, shift, 1);
  }

  private double[] weights(double[] values) {
    double[] logWeights = logWeights(values);
    double total = LogSpace.sum(logWeights);
    return Arrays.stream(logWeights).map(logWeight -> Math.exp(logWeight - total)).toArray();
  }

  private double[] logWeights(double[] values) {
    double[] move = ArrayAlgebra.along(values, origin, -1);
    return statistics.stream().mapToDouble(draw -> ArrayAlgebra.dot(draw, move)).toArray();
  }
}
