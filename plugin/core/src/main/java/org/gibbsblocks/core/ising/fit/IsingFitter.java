package org.gibbsblocks.core.ising.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.estimate.LogLikelihood;
import org.gibbsblocks.core.estimate.Newton;
import org.gibbsblocks.core.estimate.Optimum;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.estimate.WeightedPenalty;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.fit.conditional.SummedGaps;
import org.gibbsblocks.core.ising.fit.existence.Collinearity;
import org.gibbsblocks.core.ising.fit.existence.ExtremeCouplings;
import org.gibbsblocks.core.ising.fit.existence.FailureDiagnosis;
import org.gibbsblocks.core.ising.fit.items.ItemEstimator;
import org.gibbsblocks.core.ising.fit.items.ItemTerms;
import org.gibbsblocks.core.ising.fit.likelihood.LikelihoodEstimator;
import org.gibbsblocks.core.ising.fit.likelihood.LikelihoodParts;
import org.gibbsblocks.core.ising.fit.likelihood.PooledParts;
import org.gibbsblocks.core.ising.fit.montecarlo.MonteCarloEstimator;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.fit.problem.CovariateScaling;
import org.gibbsblocks.core.ising.fit.problem.FitProblem;
import org.gibbsblocks.core.ising.fit.problem.ScaledFit;
import org.gibbsblocks.core.ising.fit.problem.SiteClasses;
import org.gibbsblocks.core.ising.fit.problem.SiteStatistics;
import org.gibbsblocks.core.ising.fit.pseudo.CodingEstimator;
import org.gibbsblocks.core.ising.fit.pseudo.IndependenceModel;
import org.gibbsblocks.core.ising.fit.pseudo.PseudoLikelihoodEstimator;
import org.gibbsblocks.core.ising.inference.OutOfReach;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Memory;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/** Fits a family of Ising or Potts models by any {@link Estimator}. */
public final class IsingFitter {
  /** Standard errors take time with the cube of the parameters, so more items go without. */
  private static final int MOST_PARAMETERS_WITH_ERRORS = 3000;

  /** Up to here a lasso's path has the time to sum over missing answers. */
  private static final int MOST_PARAMETERS_OF_SUMMED_LASSO = 120;

  /** For items pseudo-likelihood loses little, so auto does not wait long for the likelihood. */
  private static final double LONGEST_SECONDS_FOR_ITEMS = 120;

  private static final int MATRICES_AT_ONCE = 10;

  private IsingFitter() {}

  /**
   * The fit, or a {@link Refusal} that names cause and remedy where it is out of reach or no unique
   * finite estimate exists.
   */
  public static Fit fit(Observations data, IsingFitOptions options, Run run) {
    Fit fit = estimate(data, options, run.part(0, 0.9));
    run.progress(0.9, "Working out the log-likelihood");
    IsingFitOptions used = fit.estimator().sumsLikelihood() ? options : options.by(fit.estimator());
    return fit.with(scores(data, fit.parameters(), used, run.part(0.9, 1)), List.of());
  }

  /** The fit without its scores. */
  public static Fit estimate(Observations data, IsingFitOptions options, Run run) {
    UnchosenReferences references = new UnchosenReferences(data);
    return references.restore(byBestEstimator(references.moved(), options, run));
  }

  private static Fit byBestEstimator(Observations data, IsingFitOptions options, Run run) {
    Optional<ItemTerms> items = ItemTerms.of(data);
    check(data, items.isPresent(), options);
    if (options.estimator() != Estimator.AUTO) {
      return estimate(data, items, options, run);
    }
    String reason = OutOfReach.TOO_LARGE;
    try {
      if (bytes(data, options) <= Memory.PLANNING_BUDGET) {
        return estimate(data, items, options, run);
      }
    } catch (OutOfReach outOfReach) {
      reason = outOfReach.reason();
    }
    // On planted networks it finds nearly as many edges as the joint lasso, and far fewer false
    // ones.
    if (items.isPresent() && options.choosesWeight()) {
      return estimate(data, items, options.by(Estimator.NODEWISE), run);
    }
    String warning =
        "The estimates are by pseudo-likelihood, which is less precise than the likelihood. "
            + (items.isPresent()
                ? "The items have too many patterns of answers to sum over."
                : reason);
    return estimate(data, items, options.by(Estimator.PSEUDO_LIKELIHOOD), run)
        .with(Optional.empty(), List.of(warning));
  }

  private static Fit estimate(
      Observations data, Optional<ItemTerms> items, IsingFitOptions options, Run run) {
    Optional<ItemEstimator> regressions =
        items.map(terms -> new ItemEstimator(data, terms, options));
    if (regressions.isPresent() && takesRegressions(data, options)) {
      return regressions.get().fit(run);
    }
    if (data.cohorts().get(0).family().spins().kind() == Spins.Kind.ORDINAL) {
      // Its missing levels would be put aside, and its couplings blamed.
      regressions.ifPresent(ItemEstimator::requireVariation);
    }
    return run.withClaim(
        bytes(data, options) + data.cohorts().stream().mapToDouble(SiteClasses::bytes).sum(),
        String.format(Locale.ROOT, "A fit of %,d parameters", data.parameters().size()),
        items.isPresent() && options.estimator() != Estimator.PSEUDO_LIKELIHOOD
            ? "Use the estimator auto, or fewer items."
            : "Use the couplings isotropic or anisotropic and the field-terms shared, or fewer sites or samples.",
        () -> byNewton(data, regressions, options, run));
  }

  private static boolean takesRegressions(Observations data, IsingFitOptions options) {
    if (options.estimator() != Estimator.PSEUDO_LIKELIHOOD) {
      return options.estimator() == Estimator.NODEWISE;
    }
    return data.parameters().size()
        > (options.penalty() == Penalty.LASSO
            ? MOST_PARAMETERS_OF_SUMMED_LASSO
            : MOST_PARAMETERS_WITH_ERRORS);
  }

  private static void check(Observations data, boolean items, IsingFitOptions options) {
    if (options.estimator() == Estimator.NODEWISE && !items) {
      throw new Refusal(
          "The estimator nodewise is for items with two or ordered answers, each with its own field and couplings. Use the estimator auto.");
    }
    if (options.estimator() == Estimator.NODEWISE && options.penalty() == Penalty.RIDGE) {
      throw new Refusal(
          "The estimator nodewise is a lasso. Use the penalty lasso, or another estimator.");
    }
    if (data.cohorts().stream().noneMatch(IsingFitter::hasResponse)) {
      throw new Refusal(
          "There is nothing to fit: every value is missing or lies on the fixed boundary. Check the"
              + " value column, or use the boundary free.");
    }
    if (options.choosesWeight()
        && (options.estimator() == Estimator.CODING
            || options.estimator() == Estimator.MONTE_CARLO)) {
      throw new Refusal(
          "EBIC can choose the lasso's weight for the estimators auto, exact, compressed, pseudo-likelihood and nodewise only."
              + " Use one of these, or give a penalty-weight.");
    }
  }

  private static boolean hasResponse(Cohort cohort) {
    return CountedSample.distinct(cohort).stream()
        .map(CountedSample::states)
        .anyMatch(
            states ->
                IntStream.range(0, states.length)
                    .anyMatch(
                        site -> states[site] != IsingModel.FREE && !cohort.fixed().get(site)));
  }

  private static boolean needsParts(IsingFitOptions options) {
    return options.estimator().sumsLikelihood() || options.estimator() == Estimator.MONTE_CARLO;
  }

  private static double bytes(Observations data, IsingFitOptions options) {
    double size = data.parameters().size();
    double bytes = 8 * MATRICES_AT_ONCE * size * size + CovariateScaling.bytes(data);
    for (Cohort cohort : data.cohorts()) {
      bytes += SiteStatistics.bytes(cohort) + 12.0 * cohort.family().graph().sites();
      bytes += options.estimator() == Estimator.CODING ? 0 : SummedGaps.bytes(cohort);
      bytes += needsParts(options) ? LikelihoodParts.bytes(cohort) : 0;
    }
    return bytes;
  }

  private static Fit byNewton(
      Observations data, Optional<ItemEstimator> regressions, IsingFitOptions options, Run run) {
    run.progress(0, "Checking the model");
    CovariateScaling scaling = new CovariateScaling(data, run);
    Optional<PooledParts> parts =
        needsParts(options)
            ? Optional.of(PooledParts.of(scaling.data(), options.precision(), run))
            : Optional.empty();
    // A model that is too wide is refused here, before anything slow is done.
    double patience = regressions.isPresent() ? LONGEST_SECONDS_FOR_ITEMS : Cost.LONGEST_SECONDS;
    if (options.estimator() == Estimator.AUTO
        && !parts.orElseThrow().isWithinReach(patience, run)) {
      throw OutOfReach.size();
    }
    Optional<LogLikelihood> exact =
        parts.filter(all -> options.estimator().sumsLikelihood()).map(all -> all.likelihood(run));
    List<SiteStatistics> designs =
        scaling.data().cohorts().stream().map(SiteStatistics::of).toList();
    Collinearity collinearity = new Collinearity(designs, data.parameters().size(), run);
    FitProblem problem = FitProblem.of(scaling, designs, collinearity.terms(), options);
    collinearity.refuse(problem, run);
    Optimum independent = IndependenceModel.fit(problem, run.part(0, 0.05));
    new ExtremeCouplings(problem).refuse(run);
    Run rest = run.part(0.05, 1);
    ScaledFit solution =
        switch (options.estimator()) {
          case AUTO, EXACT, COMPRESSED ->
              new LikelihoodEstimator(
                      problem, independent, parts.orElseThrow(), exact.orElseThrow())
                  .solve(rest);
          case PSEUDO_LIKELIHOOD ->
              new PseudoLikelihoodEstimator(problem, independent).solve(regressions, rest);
          case NODEWISE -> throw new IllegalStateException("nodewise takes the regressions");
          case CODING ->
              new CodingEstimator(problem, independent, rest).solve(options.codingSet(), rest);
          case MONTE_CARLO ->
              new MonteCarloEstimator(problem, parts.orElseThrow(), options)
                  .solve(independent, rest);
        };
    Estimator used = options.estimator();
    if (used == Estimator.AUTO) {
      used =
          solution.method().equals(Accuracy.EXACT.method())
              ? Estimator.EXACT
              : Estimator.COMPRESSED;
    }
    return inUserUnits(problem, solution, used);
  }

  private static Fit inUserUnits(FitProblem problem, ScaledFit solution, Estimator used) {
    CovariateScaling scaling = problem.scaling();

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
              + FailureDiagnosis.list(unseen)
              + ", so the opposite sign may fit as well.");
    }
    WeightedPenalty penalty = solution.penalty();
    double cost = penalty.cost(solution.parameters());
    return new Fit(
        estimates,
        parameters,
        solution.value().stream().map(value -> value - cost).findAny(),
        problem.search().only(k -> !penalty.touches(k) || parameters[k] != 0).free().length,
        penalty.kind() == Penalty.NONE
            ? OptionalDouble.empty()
            : OptionalDouble.of(penalty.weight()),
        Optional.empty(),
        solution.independence(),
        used,
        solution.method(),
        warnings);
  }

  private static OptionalDouble error(
      Optional<double[]> variances, int k, CovariateScaling scaling) {
    return variances.stream().mapToDouble(all -> Math.sqrt(all[k]) / scaling.unit(k)).findAny();
  }

  private static Optional<List<LogProbabilities>> scores(
      Observations data, double[] parameters, IsingFitOptions options, Run run) {
    List<ModelEvaluation> evaluations =
        data.cohorts().stream()
            .map(cohort -> ModelEvaluation.of(cohort, parameters, options.precision()))
            .toList();
    Supplier<List<LogProbabilities>> exact =
        () -> evaluations.stream().map(one -> one.scores(run)).toList();
    if (options.estimator().sumsLikelihood()) {
      return Optional.of(exact.get());
    }
    double seconds =
        evaluations.stream()
            .mapToDouble(one -> one.scoreSeconds(ModelEvaluation.AFFORDABLE_SECONDS, run))
            .sum();
    try {
      return seconds > ModelEvaluation.AFFORDABLE_SECONDS
          ? Optional.empty()
          : Optional.of(exact.get());
    } catch (Refusal tooLargeForThisHeap) {
      return Optional.empty();
    }
  }
}
