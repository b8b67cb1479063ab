package org.gibbsblocks.core.ising.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/** Fits a family of Ising or Potts models by any {@link Estimator}. */
public final class Fitter {
  /** Time grows with the cube of the number of parameters, and memory with the square. */
  public static final int MOST_PARAMETERS = 3000;

  private static final int MATRICES_AT_ONCE = 10;

  private Fitter() {}

  /**
   * The fit, or a {@link Refusal} that names cause and remedy where it is out of reach or no unique
   * finite estimate exists.
   */
  public static Fit fit(Observations data, FitOptions options, Run run) {
    check(data, options);
    Fit fit =
        run.withClaim(
            bytes(data, options),
            "This fit",
            "Use fewer sites, samples or terms.",
            () -> estimate(data, options, run.part(0, 0.9)));
    run.progress(0.9, "Working out the exact log-likelihood");
    return fit.with(scores(data, fit.parameters(), options, run.part(0.9, 1)));
  }

  private static void check(Observations data, FitOptions options) {
    if (data.parameters().size() > MOST_PARAMETERS) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "The model has %,d parameters, and a fit may have %,d. Use the couplings isotropic or"
                  + " anisotropic and the field-terms shared, or fewer sites.",
              data.parameters().size(),
              MOST_PARAMETERS));
    }
    if (data.cohorts().stream().noneMatch(Fitter::hasResponse)) {
      throw new Refusal(
          "There is nothing to fit: every value is missing or lies on the fixed boundary. Check the"
              + " value column, or use the boundary free.");
    }
    if (options.choosesWeight()
        && (options.estimator() == Estimator.CODING
            || options.estimator() == Estimator.MONTE_CARLO)) {
      throw new Refusal(
          "EBIC can choose the lasso's weight for the estimators exact and pseudo-likelihood only."
              + " Use one of these, or give a penalty-weight.");
    }
  }

  private static boolean hasResponse(Cohort cohort) {
    return Sample.distinct(cohort).stream()
        .map(Sample::states)
        .anyMatch(
            states ->
                IntStream.range(0, states.length)
                    .anyMatch(
                        site -> states[site] != IsingModel.FREE && !cohort.fixed().get(site)));
  }

  private static boolean needsParts(FitOptions options) {
    return options.estimator() == Estimator.EXACT || options.estimator() == Estimator.MONTE_CARLO;
  }

  private static double bytes(Observations data, FitOptions options) {
    double size = data.parameters().size();
    double bytes = 8 * MATRICES_AT_ONCE * size * size + Scaling.bytes(data);
    for (Cohort cohort : data.cohorts()) {
      bytes += Design.bytes(cohort) + 12.0 * cohort.family().graph().sites();
      bytes += options.estimator() == Estimator.CODING ? 0 : Gaps.bytes(cohort);
      bytes += needsParts(options) ? Parts.bytes(cohort) : 0;
    }
    return bytes;
  }

  /** The fit without its exact scores. */
  static Fit estimate(Observations data, FitOptions options, Run run) {
    run.progress(0, "Checking the model");
    Scaling scaling = new Scaling(data, run);
    Optional<PooledParts> parts =
        needsParts(options) ? Optional.of(PooledParts.of(scaling.data(), run)) : Optional.empty();
    // A model that is too wide is refused here, before anything slow is done.
    Optional<Likelihood> exact =
        parts.filter(all -> options.estimator() == Estimator.EXACT).map(all -> all.exact(run));
    List<Design> designs = scaling.data().cohorts().stream().map(Design::of).toList();
    Overlap collinearity = new Overlap(designs, data.parameters().size(), run);
    Problem problem = Problem.of(scaling, designs, collinearity.terms(), options);
    collinearity.refuse(problem, run);
    Optimum independent = Independence.fit(problem, run.part(0, 0.05));
    new ExtremePairs(problem).refuse(run);
    Run rest = run.part(0.05, 1);
    Solution solution =
        switch (options.estimator()) {
          case EXACT ->
              new ExactEstimator(problem, independent, parts.orElseThrow(), exact.orElseThrow())
                  .solve(rest);
          case PSEUDO_LIKELIHOOD -> new PseudoEstimator(problem, independent).solve(rest);
          case CODING ->
              new CodingEstimator(problem, independent, rest).solve(options.codingSet(), rest);
          case MONTE_CARLO ->
              new MonteCarloEstimator(problem, parts.orElseThrow(), options)
                  .solve(independent, rest);
        };
    return inUserUnits(problem, solution);
  }

  private static Fit inUserUnits(Problem problem, Solution solution) {
    Scaling scaling = problem.scaling();

    double[] parameters = scaling.uncentre(solution.parameters());
    Arrays.setAll(parameters, k -> parameters[k] / scaling.unit(k));

    List<Estimate> estimates = new ArrayList<>();
    for (int k = 0; k < parameters.length; k++) {
      OptionalDouble error = error(solution.variances(), k, scaling);
      if (!Double.isFinite(parameters[k] + error.orElse(0))) {
        throw Newton.overflow();
      }
      if (Arrays.binarySearch(problem.search().free(), k) >= 0) {
        estimates.add(
            new Estimate(k, parameters[k], error, error(solution.simulation(), k, scaling)));
      } else if (parameters[k] != 0) {
        estimates.add(Estimate.given(k, parameters[k]));
      }
    }
    List<String> warnings = new ArrayList<>(solution.warnings());
    List<String> unseen = problem.unseenCouplings();
    if (!unseen.isEmpty()) {
      warnings.add(
          "No sample has both neighbours of "
              + Diagnosis.list(unseen)
              + ", so the opposite sign may fit as well.");
    }
    Shrinkage shrinkage = solution.shrinkage();
    double cost = shrinkage.cost(solution.parameters());
    return new Fit(
        estimates,
        parameters,
        solution.value().stream().map(value -> value - cost).findAny(),
        problem.search().only(k -> !shrinkage.touches(k) || parameters[k] != 0).free().length,
        shrinkage.penalty() == Penalty.NONE
            ? OptionalDouble.empty()
            : OptionalDouble.of(shrinkage.weight()),
        Optional.empty(),
        solution.independence(),
        solution.method(),
        warnings);
  }

  private static OptionalDouble error(Optional<double[]> variances, int k, Scaling scaling) {
    return variances.stream().mapToDouble(all -> Math.sqrt(all[k]) / scaling.unit(k)).findAny();
  }

  private static Optional<List<Scores>> scores(
      Observations data, double[] parameters, FitOptions options, Run run) {
    List<Evaluation> evaluations =
        data.cohorts().stream().map(cohort -> Evaluation.of(cohort, parameters)).toList();
    Supplier<List<Scores>> exact = () -> evaluations.stream().map(one -> one.scores(run)).toList();
    if (options.estimator() == Estimator.EXACT) {
      return Optional.of(exact.get());
    }
    double seconds = evaluations.stream().mapToDouble(one -> one.scoreSeconds(run)).sum();
    try {
      return seconds > Evaluation.AFFORDABLE_SECONDS ? Optional.empty() : Optional.of(exact.get());
    } catch (Refusal tooLargeForThisHeap) {
      return Optional.empty();
    }
  }
}
