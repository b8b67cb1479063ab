package org.gibbsblocks.core.ising.fit.likelihood;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.gibbsblocks.core.estimate.LogLikelihood;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.exact.Computation;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.inference.Precision;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * The log-likelihood of all samples, as summed statistics and a weight for each part.
 *
 * @param weights negative for a part that is a sample's whole, positive for missing values
 */
public record PooledParts(double[] statistics, Map<SummedLogPartition, Double> weights) {
  private static final int USUAL_STEPS = 3;
  private static final double PLANNING_SECONDS = 1e-4;

  public static PooledParts of(Observations data, Precision precision, Run run) {
    double[] statistics = new double[data.parameters().size()];
    Map<SummedLogPartition, Double> weights = new LinkedHashMap<>();
    for (Cohort cohort : data.cohorts()) {
      LikelihoodParts parts = new LikelihoodParts(cohort, precision);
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
    for (SummedLogPartition part : weights.keySet()) {
      double[] own = ArrayAlgebra.select(parameters, part.parameters());
      Computation<Double> logZ = part.planLogZ(own);
      // Differences of approximate values would be noise.
      value += logZ.isExact() ? PLANNING_SECONDS + logZ.cost().seconds() : Double.POSITIVE_INFINITY;
      slope += PLANNING_SECONDS + part.inference().means(part.family(), own).cost().seconds();
      point += PLANNING_SECONDS + part.planMoments(own).cost().seconds();
    }
    return new Seconds(value, slope, point);
  }

  /**
   * Whether a fit is planned to take neither longer than this nor more than KNIME's default heap.
   */
  public boolean isWithinReach(double mostSeconds, Run run) {
    double seconds = 0;
    for (SummedLogPartition part : weights.keySet()) {
      run.checkCancelled();
      Cost cost = part.planMoments().cost();
      seconds += USUAL_STEPS * cost.seconds();
      if (!new Cost(cost.bytes(), seconds).isWithin(mostSeconds)) {
        return false;
      }
    }
    return true;
  }

  /** The likelihood, or a refusal at once if it is out of reach. */
  public LogLikelihood likelihood(Run run) {
    double seconds = 0;
    String kind = "exact";
    for (SummedLogPartition part : weights.keySet()) {
      run.checkCancelled();
      Computation<Moments> plan = part.planMoments();
      Cost cost = plan.cost();
      kind = plan.isExact() ? kind : plan.method();
      String work =
          String.format(
              Locale.ROOT,
              "The model is too %s: %s maximum likelihood for its %,d sites",
              plan.isExact() ? "wide" : "large",
              kind,
              part.family().graph().sites());
      run.claim(cost.bytes(), work, SummedLogPartition.TOO_WIDE).close();
      seconds += USUAL_STEPS * cost.seconds();
    }
    if (seconds > Cost.LONGEST_SECONDS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "%s maximum likelihood would take about %,.0f hours. %s",
              kind.equals("exact") ? "Exact" : "Compressed",
              seconds / 3600,
              SummedLogPartition.TOO_WIDE));
    }
    return new LogLikelihood(
        statistics,
        weights.entrySet().stream()
            .map(entry -> new LogLikelihood.Weighted(entry.getKey(), entry.getValue()))
            .toList(),
        run.quiet());
  }
}
