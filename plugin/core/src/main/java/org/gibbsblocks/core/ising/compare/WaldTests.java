package org.gibbsblocks.core.ising.compare;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.math3.special.Gamma;
import org.gibbsblocks.core.estimate.Estimate;

/**
 * For each coupling, how far the groups' estimates scatter by their standard errors: Cochran's Q
 * (1954), which for two groups is the square of z.
 *
 * @param statistics by parameter; NaN for all but the couplings that several groups estimate
 */
record WaldTests(double[] statistics, int[] degreesOfFreedom) {
  static WaldTests of(GroupedObservations data, List<List<Estimate>> byGroup) {
    int size = data.pooled().parameters().size();
    double[] weights = new double[size];
    double[] means = new double[size];
    double[] statistics = new double[size];
    int[] degrees = new int[size];
    Arrays.fill(degrees, -1);
    for (List<Estimate> estimates : byGroup) {
      for (Estimate estimate : estimates) {
        int k = estimate.parameter();
        double error = estimate.standardError().orElse(0);
        if (data.isCoupling(k) && error > 0) {
          double weight = 1 / (error * error);
          double offset = estimate.value() - means[k];
          weights[k] += weight;
          means[k] += offset * weight / weights[k];
          statistics[k] += weight * offset * (estimate.value() - means[k]);
          degrees[k]++;
        }
      }
    }
    Arrays.setAll(statistics, k -> degrees[k] > 0 ? Math.max(0, statistics[k]) : Double.NaN);
    return new WaldTests(statistics, degrees);
  }

  static double upperTail(double statistic, int degreesOfFreedom) {
    return Gamma.regularizedGammaQ(degreesOfFreedom / 2.0, statistic / 2);
  }

  /** The couplings that have a test, from the smallest p up. */
  List<Integer> ranked() {
    double[] p = p();
    return IntStream.range(0, p.length)
        .filter(k -> degreesOfFreedom[k] > 0)
        .boxed()
        .sorted(Comparator.comparingDouble(k -> p[k]))
        .toList();
  }

  double[] p() {
    return IntStream.range(0, statistics.length)
        .mapToDouble(
            k ->
                degreesOfFreedom[k] > 0
                    ? upperTail(statistics[k], degreesOfFreedom[k])
                    : Double.NaN)
        .toArray();
  }

  /** By the method of Holm (1979). */
  double[] adjustedP() {
    double[] adjusted = p();
    List<Integer> ranked = ranked();
    double least = 0;
    for (int rank = 0; rank < ranked.size(); rank++) {
      least = Math.max(least, Math.min(1, (ranked.size() - rank) * adjusted[ranked.get(rank)]));
      adjusted[ranked.get(rank)] = least;
    }
    return adjusted;
  }
}
