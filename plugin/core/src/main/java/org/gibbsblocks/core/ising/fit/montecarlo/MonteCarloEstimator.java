package org.gibbsblocks.core.ising.fit.montecarlo;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.apache.commons.math3.util.MathArrays;
import org.gibbsblocks.core.estimate.LogLikelihood;
import org.gibbsblocks.core.estimate.LogPartition;
import org.gibbsblocks.core.estimate.Newton;
import org.gibbsblocks.core.estimate.NewtonStep;
import org.gibbsblocks.core.estimate.Objective;
import org.gibbsblocks.core.estimate.Optimum;
import org.gibbsblocks.core.estimate.SearchSpace;
import org.gibbsblocks.core.estimate.WeightedPenalty;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.fit.existence.FailureDiagnosis;
import org.gibbsblocks.core.ising.fit.likelihood.PooledParts;
import org.gibbsblocks.core.ising.fit.likelihood.SummedLogPartition;
import org.gibbsblocks.core.ising.fit.problem.FitProblem;
import org.gibbsblocks.core.ising.fit.problem.ScaledFit;
import org.gibbsblocks.core.ising.fit.pseudo.PseudoLikelihoodEstimator;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * Monte Carlo maximum likelihood (Geyer and Thompson 1992), in time sites x draws. Short
 * simulations take Newton steps, each no longer than its draws can vouch for, until the maximum is
 * near. One full simulation there is then reweighted.
 */
public final class MonteCarloEstimator {
  private static final int MOST_ROUNDS = 60;
  private static final int MOST_FAILURES = 3;
  private static final int SHORT_SHARE = 8;

  // Variances of the log weights.
  private static final double LONGEST_STEP = 3;
  private static final double NEAR = 0.4;
  private static final double REWEIGHTABLE = 0.8;

  /**
   * Keeps the Monte Carlo error to a fifth of the standard error, however many samples there are.
   */
  private static final int DRAWS_PER_SAMPLE = 25;

  private static final int DRAWS_PER_PARAMETER = 15;
  private static final double MOST_ADDED_STATISTICS = 2e7;
  private static final double EXACT_MISSING_SECONDS = 0.5;

  private final FitProblem problem;
  private final PooledParts parts;
  private final IsingFitOptions options;

  public MonteCarloEstimator(FitProblem problem, PooledParts parts, IsingFitOptions options) {
    this.problem = problem;
    this.parts = parts;
    this.options = options;
  }

  public ScaledFit solve(Optimum independent, Run run) {
    double statistics = 0;
    for (Map.Entry<SummedLogPartition, Double> entry : parts.weights().entrySet()) {
      SummedLogPartition part = entry.getKey();
      boolean simulated = isSimulated(part, entry.getValue());
      statistics +=
          simulated ? (part.parameters().length + 6.0) * draws(part, entry.getValue(), true) : 0;
    }
    double[] start =
        new PseudoLikelihoodEstimator(problem, independent).start(run.part(0, 0.05)).parameters();
    return run.withClaim(
        8 * statistics,
        "Monte Carlo maximum likelihood",
        "Use fewer draws, or the estimator pseudo-likelihood.",
        () -> climb(start, run.part(0.05, 1)));
  }

  private ScaledFit climb(double[] start, Run run) {
    SearchSpace search = problem.search();
    double[] at = start;
    Optimum.Failure failure = new Optimum.Failure(Optimum.Cause.UNSETTLED, start);
    boolean near = false;
    Stride last = new Stride(start, new double[start.length], 0);
    for (int round = 1, failures = 0; round <= MOST_ROUNDS && failures < MOST_FAILURES; round++) {
      double reached = 0.4 * round / (round + 2);
      run.progress(reached, "Simulating, round " + round);
      LogLikelihood likelihood =
          simulate(at, round, near, near ? run.part(reached, 1) : run.quiet());
      Objective.Point point = likelihood.point(at);
      if (last.overshot(point)) {
        last = last.halved();
        at = last.end();
        near = false;
        continue;
      }
      NewtonStep step = NewtonStep.at(point, search, run);
      failure = new Optimum.Failure(Optimum.Cause.UNSETTLED, step.move());
      if (near) {
        Optimum optimum = new Newton(likelihood, search, "", run.quiet()).maximise(point);
        if (optimum.exists() && distance(likelihood, optimum.parameters()) <= REWEIGHTABLE) {
          return solution(likelihood, optimum, run);
        }
        failures += optimum.exists() ? 0 : 1;
        failure = optimum.failure().orElse(failure);
      }
      double distance = distance(likelihood, ArrayAlgebra.along(at, step.move(), 1));
      double length = Math.min(1 / Math.max(1, step.size()), Math.sqrt(LONGEST_STEP / distance));
      last = Stride.of(point, step.move(), length);
      at = last.end();
      near = distance <= NEAR;
    }
    throw new FailureDiagnosis(problem).explain(failure, "the simulated likelihood");
  }

  /** A step that was taken, and the slope along it at its start. */
  private record Stride(double[] from, double[] move, double rise) {
    static Stride of(Objective.Point point, double[] direction, double length) {
      double[] move = MathArrays.scale(length, direction);
      return new Stride(point.at(), move, ArrayAlgebra.dot(point.gradient(), move));
    }

    double[] end() {
      return ArrayAlgebra.along(from, move, 1);
    }

    /**
     * Draws from one ordered phase vouch for a step into the other, and only its end shows that.
     */
    boolean overshot(Objective.Point end) {
      return ArrayAlgebra.dot(end.gradient(), move) < -Math.max(1, rise);
    }

    Stride halved() {
      return new Stride(from, MathArrays.scale(0.5, move), rise / 2);
    }
  }

  private LogLikelihood simulate(double[] at, int round, boolean full, Run run) {
    List<LogLikelihood.Weighted> partitions = new ArrayList<>();
    double count = parts.weights().size();
    for (Map.Entry<SummedLogPartition, Double> entry : parts.weights().entrySet()) {
      SummedLogPartition part = entry.getKey();
      int index = partitions.size();
      LogPartition partition = part;
      if (isSimulated(part, entry.getValue())) {
        long seed = RandomStreams.of(options.seed(), round, index).nextLong();
        Run share = run.part(index / count, (index + 1) / count);
        try {
          partition =
              SimulatedLogPartition.draw(
                  part, at, draws(part, entry.getValue(), full), seed, share);
        } catch (Refusal refusal) {
          throw new Refusal(
              "The estimator monte-carlo cannot simulate this model; use pseudo-likelihood. The"
                  + " sampler says: "
                  + refusal.getMessage());
        }
      }
      partitions.add(new LogLikelihood.Weighted(partition, entry.getValue()));
    }
    return new LogLikelihood(parts.statistics(), partitions, run.quiet());
  }

  private static boolean isSimulated(SummedLogPartition part, double weight) {
    return weight < 0 || !part.planMoments().cost().isWithin(EXACT_MISSING_SECONDS);
  }

  /** A part has its samples' share of the draws. */
  private int draws(SummedLogPartition part, double weight, boolean full) {
    int size = Math.max(1, part.parameters().length);
    double samples = problem.data().cohorts().stream().mapToDouble(Cohort::size).sum();
    double asked = options.draws() * Math.abs(weight) / samples;
    double needed = Math.min(DRAWS_PER_SAMPLE * Math.abs(weight), MOST_ADDED_STATISTICS / size);
    double draws = Math.max(asked, needed) / (full ? 1 : SHORT_SHARE);
    int least = Math.max(IsingFitOptions.FEWEST_DRAWS, DRAWS_PER_PARAMETER * size * (full ? 2 : 1));
    return (int) Math.max(draws, least);
  }

  private static double distance(LogLikelihood likelihood, double[] parameters) {
    return likelihood.partitions().stream()
        .mapToDouble(
            term ->
                term.partition() instanceof SimulatedLogPartition part
                    ? part.distance(parameters)
                    : 0)
        .max()
        .orElse(0);
  }

  private ScaledFit solution(LogLikelihood likelihood, Optimum optimum, Run run) {
    WeightedPenalty penalty = problem.search().penalty();
    Optional<double[][]> covariance = Optional.empty();
    Optional<double[][]> simulation = Optional.empty();
    int draws = 0;
    double[][] noise = new double[problem.size()][problem.size()];
    for (LogLikelihood.Weighted term : likelihood.partitions()) {
      if (term.partition() instanceof SimulatedLogPartition part) {
        part.addError(optimum.parameters(), term.weight() * term.weight(), noise);
        draws += part.statistics().size();
      }
    }
    if (!penalty.isLasso()) {
      double[][] inverse = optimum.inverseInformation(problem.search(), run);
      simulation = Optional.of(ArrayAlgebra.sandwich(inverse, noise, run));
      ArrayAlgebra.add(inverse, simulation.get());
      covariance = Optional.of(inverse);
    }
    return new ScaledFit(
        optimum.parameters(),
        penalty,
        covariance.map(problem.scaling()::variances),
        simulation.map(problem.scaling()::variances),
        OptionalDouble.empty(),
        Optional.empty(),
        "monte-carlo, " + draws + " draws",
        List.of());
  }
}
