package org.gibbsblocks.core.ising.fit.items;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Estimator;
import org.gibbsblocks.core.ising.fit.Fit;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.fit.Observations;
import org.gibbsblocks.core.ising.fit.Parameter;
import org.gibbsblocks.core.ising.fit.existence.FailureDiagnosis;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * Fits a questionnaire by its regressions, without standard errors: each apart for {@link
 * Estimator#NODEWISE}, and else together, which is the pseudo-likelihood.
 */
public final class ItemEstimator {
  /** The squared length, in standard errors, of the step at which a search ends. */
  static final double SETTLED = 1e-10;

  private static final double NEARLY_SETTLED = 1e-4;

  /** Between those two, only a slope with no finite estimate moves this far. */
  private static final double DRIFT = 0.5;

  private static final String PENALISE = "Use the penalty lasso or ridge, or fewer items.";

  private final Observations data;
  private final ItemTerms terms;
  private final IsingFitOptions options;
  private final boolean nodewise;
  private final AnswerPatterns answers;

  private record Solution(
      double[][] coefficients, OptionalDouble objective, OptionalDouble weight) {}

  public ItemEstimator(Observations data, ItemTerms terms, IsingFitOptions options) {
    this.data = data;
    this.terms = terms;
    this.options = options;
    nodewise = options.estimator() == Estimator.NODEWISE;
    List<CountedSample> patterns = CountedSample.distinct(data.cohorts().get(0));
    answers =
        new AnswerPatterns(
            terms,
            patterns.stream()
                .filter(
                    one -> !options.completeRowsOnly() || CountedSample.isComplete(one.states()))
                .toList());
  }

  /** The items that have one answer only, or none. */
  public int[] constantItems() {
    return IntStream.range(0, terms.items()).filter(answers::isConstant).toArray();
  }

  /** The parameters of independent items. A level that nobody chose has the field NEVER. */
  public double[] independence() {
    return terms.parameters(answers.independence(), answers);
  }

  private boolean leavesSomeOut() {
    return options.completeRowsOnly() && answers.respondents() < data.cohorts().get(0).size();
  }

  /** Refuses an item whose fields would be infinite. */
  public void requireVariation() {
    int[] constant = constantItems();
    if (constant.length == 0) {
      return;
    }
    if (leavesSomeOut()) {
      new ItemEstimator(data, terms, IsingFitOptions.of(Estimator.PSEUDO_LIKELIHOOD))
          .requireVariation();
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "The estimator nodewise uses only the respondents who answered every item, and these"
                  + " %,.0f are too few. Use the estimator auto with the penalty lasso.",
              answers.respondents()));
    }
    Cohort cohort = data.cohorts().get(0);
    int item = constant[0];
    throw new Refusal(
        String.format(
            "No finite estimate exists: %s %s%s. Leave out what is constant; a penalty does not act"
                + " on fields.",
            cohort.siteNames().apply(item),
            answers.total(item) == 0
                ? "has no answers"
                : "is always '" + data.stateLabels().get(answers.mode(item)) + "'",
            constant.length > 1 ? " (and so for " + (constant.length - 1) + " more)" : ""));
  }

  /** The estimates alone, from a start near them. A constant item's couplings are 0. */
  public double[] parameters(double[] start, Run run) {
    return terms.parameters(solve(terms.coefficients(start, answers), run).coefficients, answers);
  }

  /** A start for Newton's method. Empty where that is left to tell why there is no estimate. */
  public Optional<double[]> start(Run run) {
    try {
      return Optional.of(parameters(independence(), run));
    } catch (Refusal noEstimate) {
      return Optional.empty();
    }
  }

  /** The fit without its scores. */
  public Fit fit(Run run) {
    long couplings =
        data.parameters().stream().filter(one -> one.kind() == Parameter.Kind.COUPLING).count();
    // With fewer patterns than predictors, a regression fits its answers without error.
    if (options.penalty() == Penalty.NONE
        && answers.patterns().size() <= 2.0 * couplings / terms.items()) {
      throw tooFewRespondents();
    }
    requireVariation();
    Solution solution = solve(answers.independence(), run);
    double[] parameters = terms.parameters(solution.coefficients, answers);
    int free = 0;
    for (int k = 0; k < parameters.length; k++) {
      boolean field = data.parameters().get(k).kind() == Parameter.Kind.FIELD;
      free += parameters[k] == (field ? Spins.NEVER : 0) ? 0 : 1;
    }
    String drawn = answers.missingShare() > 0 ? ", missing answers drawn from the model" : "";
    return new Fit(
        IntStream.range(0, parameters.length)
            .mapToObj(k -> Estimate.given(k, parameters[k]))
            .toList(),
        parameters,
        solution.objective,
        free,
        solution.weight,
        Optional.empty(),
        Optional.empty(),
        options.estimator(),
        (nodewise ? "nodewise lasso, " + options.edgeRule() + " rule" : "pseudo-likelihood")
            + drawn,
        warnings());
  }

  private List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (leavesSomeOut()) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "The estimator nodewise uses only the %,.0f respondents who answered every item, out of"
                  + " %,.0f. The estimator auto with the penalty lasso uses all answers.",
              answers.respondents(),
              data.cohorts().get(0).size()));
    }
    if (options.penalty() != Penalty.LASSO) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "With %,d parameters the estimates have no standard errors, and most couplings may be"
                  + " noise. The penalty lasso keeps those that the data support.",
              data.parameters().size()));
    }
    return warnings;
  }

  private Solution solve(double[][] start, Run run) {
    boolean apart = nodewise && answers.missingShare() == 0;
    double regressions =
        apart ? run.threads() * ItemRegression.bytes(terms) : JointRegressions.bytes(terms);
    return run.withClaim(
        regressions
            + 50.0 * terms.items() * terms.items()
            + AnswerImputation.bytes(terms, answers.patterns()),
        String.format(Locale.ROOT, "A fit of %,d items", terms.items()),
        apart ? "Use fewer items." : "Use the estimator nodewise, or fewer items.",
        () -> {
          AnswerMatrix matrix = new AnswerImputation(answers).complete(start, run.part(0, 0.2));
          return nodewise
              ? new Solution(
                  new NodewiseLasso(matrix, options).fit(start, run.part(0.2, 1)),
                  OptionalDouble.empty(),
                  options.penaltyWeight())
              : jointly(
                  matrix,
                  options.choosesWeight() ? answers.independence() : start,
                  run.part(0.2, 1));
        });
  }

  private Solution jointly(AnswerMatrix matrix, double[][] start, Run run) {
    run.progress(0, "Maximising the pseudo-likelihood");
    RegressionAscent ascent = JointRegressions.at(matrix, start, options.penalty(), run);
    double weight =
        options.choosesWeight()
            ? JointRegressions.chooseWeight(ascent, answers, options.ebicGamma(), run.part(0, 0.9))
            : options.penaltyWeight().orElse(1);
    if (options.penalty() == Penalty.NONE) {
      maximiseOrRefuse(ascent, run);
    } else {
      requireSettled(ascent.maximise(weight, SETTLED));
    }
    double[][] coefficients = ascent.coefficients();
    return new Solution(
        coefficients,
        OptionalDouble.of(ascent.value() - ascent.cost(coefficients, weight)),
        options.penalty() == Penalty.NONE ? OptionalDouble.empty() : OptionalDouble.of(weight));
  }

  private void maximiseOrRefuse(RegressionAscent ascent, Run run) {
    refuse(
        (item, other) ->
            !answers.mayJoin(item, other)
                && !answers.isConstant(item)
                && !answers.isConstant(other),
        "No unique estimate exists: nobody answered both items of %s. ");

    boolean near = ascent.maximise(0, NEARLY_SETTLED);
    double[][] before = ascent.coefficients();
    run.progress(0.5, "Maximising the pseudo-likelihood");
    boolean settled = near && ascent.maximise(0, SETTLED);
    double[][] after = ascent.coefficients();
    refuse(
        (item, other) -> Math.abs(after[item][other] - before[item][other]) > DRIFT,
        "No finite estimate exists: some answers are predicted without error by the others, and the"
            + " data set no limit to %s. ");
    if (!settled) {
      throw tooFewRespondents();
    }
  }

  private Refusal tooFewRespondents() {
    return new Refusal(
        String.format(
            Locale.ROOT,
            "No finite estimate was found: %,.0f respondents are too few for %,d parameters. %s (If the table is a map, set layout to grid.)",
            answers.respondents(),
            data.parameters().size(),
            PENALISE));
  }

  private interface PairTest {
    boolean holds(int item, int other);
  }

  private void refuse(PairTest test, String cause) {
    List<String> names = new ArrayList<>();
    for (int item = 0; item < terms.items(); item++) {
      for (int other = item + 1; other < terms.items(); other++) {
        if (terms.coupling(item, other) != ItemTerms.NONE && test.holds(item, other)) {
          names.add(data.parameters().get(terms.coupling(item, other)).name());
        }
      }
    }
    if (!names.isEmpty()) {
      throw new Refusal(String.format(cause, FailureDiagnosis.list(names)) + PENALISE);
    }
  }

  static void requireSettled(boolean settled) {
    if (!settled) {
      throw new Refusal(
          "The fit did not settle: the penalty is too slight for these data. Give a larger penalty-weight.");
    }
  }
}
