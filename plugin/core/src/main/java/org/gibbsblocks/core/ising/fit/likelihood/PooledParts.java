package org.gibbsblocks.core.ising.fit.likelihood;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.gibbsblocks.core.estimate.LogLikelihood;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * The log-likelihood of all samples, as summed statistics and a weight for each part.
 *
 * @param weights negative for a part that is a sample's whole, positive for missing values
 */
public record PooledParts(double[] statistics, Map<ExactLogPartition, Double> weights) {
  private static final int USUAL_STEPS = 3;
  private static final double PLANNING_SECONDS = 1e-4;

  public static PooledParts of(Observations data, Run run) {
    double[] statistics = new double[data.parameters().size()];
    Map<ExactLogPartition, Double> weights = new LinkedHashMap<>();
    for (Cohort cohort : data.cohorts()) {
      LikelihoodParts parts = new LikelihoodParts(cohort);
      for (CountedSample sample : CountedSample.distinct(cohort)) {
        run.checkCancelled();
        double count = sample.count();
        weights.merge(parts.whole(sample.states()), -count, Double::sum);
        parts.missing(sample.states()).ifPresent(part -> weights.merge(part, count, Double::sum));
        ArrayAlgebra.add(statistics, parts.settled(sample.states()), count);
      }
    }
    weights.values().removeIf(weight -> weight == 0);
    return new PooledParts(statistics, weights);
  }

  /**
   * Rough times for the likelihood, for it with its gradient, and for these with its information.
   */
  record Seconds(double value, double slope, double point) {}

  Seconds seconds(double[] parameters) {
    double value = 0;
    double slope = 0;
    double point = 0;
    for (ExactLogPartition part : weights.keySet()) {
      double[] own = ArrayAlgebra.select(parameters, part.parameters());
      value += PLANNING_SECONDS + part.planLogZ(own).cost().seconds();
      slope += PLANNING_SECONDS + part.inference().means(part.family(), own).cost().seconds();
      point += PLANNING_SECONDS + part.planMoments(own).cost().seconds();
    }
    return new Seconds(value, slope, point);
  }

  /** The exact likelihood, or a refusal at once if it is out of reach. */
  public LogLikelihood exact(Run run) {
    double seconds = 0;
    for (ExactLogPartition part : weights.keySet()) {
      run.checkCancelled();
      Cost cost = part.planMoments().cost();
      String work =
          String.format(
              Locale.ROOT,
              "The model is too wide: exact maximum likelihood for its %,d sites",
              part.family().graph().sites());
      run.claim(cost.bytes(), work, ExactLogPartition.TOO_WIDE).close();
      seconds += USUAL_STEPS * cost.seconds();
    }
    if (seconds > Cost.LONGEST_SECONDS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "Exact maximum likelihood would take about %,.0f hours. %s",
              seconds / 3600,
              ExactLogPartition.TOO_WIDE));
    }
    return new LogLikelihood(
        statistics,
        weights.entrySet().stream()
            .map(entry -> new LogLikelihood.Weighted(entry.getKey(), entry.getValue()))
            .toList(),
        run.quiet());
  }
}
