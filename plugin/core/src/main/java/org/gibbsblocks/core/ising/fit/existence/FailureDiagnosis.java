package org.gibbsblocks.core.ising.fit.existence;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Optimum;
import org.gibbsblocks.core.estimate.WeightedPenalty;
import org.gibbsblocks.core.ising.fit.Parameter;
import org.gibbsblocks.core.ising.fit.problem.FitProblem;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Refusal;

/** Puts a direction in which the data set no limit into the user's words. */
public record FailureDiagnosis(FitProblem problem) {
  public static final String LIKELIHOOD = "the likelihood";
  static final String NONE_EXISTS = "No finite estimate exists: ";
  static final String PENALISE =
      "Use the penalty ridge or lasso, fit fewer couplings, or add samples.";

  private static final int MOST_NAMED = 6;
  private static final double NEGLIGIBLE = 1e-3;
  private static final double SLIGHT_WEIGHT = 1e-3;

  /** "a", "a and b", "a, b and c", or the first few and how many more. */
  public static String list(List<String> names) {
    boolean cut = names.size() > MOST_NAMED;
    int shown = cut ? MOST_NAMED - 1 : names.size() - 1;
    String last = cut ? (names.size() - shown) + " more" : names.get(shown);
    return shown == 0 ? last : String.join(", ", names.subList(0, shown)) + " and " + last;
  }

  /** The optimum if it exists. {@code objective} names what was maximised. */
  public Optimum require(Optimum optimum, String objective) {
    if (optimum.exists()) {
      return optimum;
    }
    throw explain(optimum.failure().orElseThrow(), objective);
  }

  Refusal collinear(double[] direction) {
    int[] terms = involved(direction);
    int[] alone = IntStream.range(0, direction.length).filter(k -> direction[k] != 0).toArray();
    if (alone.length == 1) {
      return new Refusal(
          String.format(
              "There is nothing to estimate for %s: it %s. Leave it out.",
              names(alone),
              problem.isCoupling(alone[0])
                  ? "does not change the probability of any values"
                  : "is the same at every site that is fitted"
                      + (terms.length > 1 ? ", and so collinear with the field" : "")));
    }
    return new Refusal(
        String.format(
            "These terms are collinear, so their effects cannot be told apart: %s. Leave one of"
                + " them out%s.",
            names(terms),
            has(terms, Parameter.Kind.COVARIATE) ? ", or use the penalty ridge" : ""));
  }

  public Refusal explain(Optimum.Failure failure, String objective) {
    int[] terms = involved(failure.direction());
    WeightedPenalty penalty = problem.search().penalty();
    if (penalty.weight() < SLIGHT_WEIGHT && Arrays.stream(terms).anyMatch(penalty::touches)) {
      return new Refusal(
          "The data set no limit to "
              + names(terms)
              + ", and the penalty is too slight to set one. Raise penalty-weight.");
    }
    String otherwise =
        objective.equals(LIKELIHOOD) ? "" : " The estimator exact may still have an estimate.";
    if (failure.cause() == Optimum.Cause.UNBOUNDED) {
      return new Refusal(
          NONE_EXISTS + unbounded(terms, failure.direction(), objective) + otherwise);
    }
    return new Refusal(
        String.format(
            failure.cause() == Optimum.Cause.FLAT
                ? "No unique estimate exists: the observed values do not determine %s, since %s is"
                    + " the same for many values of %s. %s%s"
                : "No finite estimate was found: %s kept moving while %s was maximised, so the"
                    + " observed values barely determine %s. %s%s",
            names(terms),
            objective,
            terms.length == 1 ? "it" : "them",
            isPenalisable(terms)
                ? "Fit fewer terms, add observed values, or use the penalty ridge."
                : "Leave out the sites or items without values, or use the field-terms shared.",
            otherwise));
  }

  private String unbounded(int[] terms, double[] direction, String objective) {
    UnseenValues unseen = new UnseenValues(problem);
    if (!has(terms, Parameter.Kind.COUPLING)) {
      Optional<String> cause =
          unseen.everywhere().or(() -> isPenalisable(terms) ? Optional.empty() : unseen.in(terms));
      if (cause.isPresent()) {
        return cause.get();
      }
    }
    String rise =
        String.format(
            "%s keeps rising as %s %s without limit",
            objective, names(terms), terms.length == 1 ? "grows in size" : "grow in size together");
    if (has(terms, Parameter.Kind.COVARIATE)) {
      int[] covariates =
          Arrays.stream(terms).filter(k -> problem.kind(k) == Parameter.Kind.COVARIATE).toArray();
      return String.format(
          "the values are separated by %s, which predicts some or all of them without error%s, and"
              + " %s. Leave out that covariate, or use the penalty ridge or lasso.",
          names(covariates),
          has(terms, Parameter.Kind.COUPLING) ? " together with their neighbours" : "",
          rise);
    }
    String general =
        objective.equals(LIKELIHOOD) || !isPenalisable(terms)
            ? "the values that are fitted are as extreme as any that these terms allow"
            : "some or all values are predicted without error by their neighbours (separation)";
    String remedy = isPenalisable(terms) ? PENALISE : "Fit fewer fields, or add samples.";
    Optional<String> known =
        has(terms, Parameter.Kind.COUPLING)
            ? unseen.patterns(terms, direction).or(unseen::likeNeighbours)
            : Optional.empty();
    return known.orElse(general) + ", and " + rise + ". " + remedy;
  }

  /** The terms with a share in a direction, the largest share first. */
  private int[] involved(double[] direction) {
    double[] uncentred = problem.scaling().uncentre(direction);
    double least = NEGLIGIBLE * ArrayAlgebra.largest(direction);
    return IntStream.range(0, direction.length)
        .filter(k -> !(Math.abs(uncentred[k]) < least))
        .boxed()
        .sorted(Comparator.comparingLong(k -> -Math.round(Math.abs(direction[k]) / least / 100)))
        .mapToInt(Integer::intValue)
        .toArray();
  }

  private boolean isPenalisable(int[] terms) {
    return has(terms, Parameter.Kind.COUPLING) || has(terms, Parameter.Kind.COVARIATE);
  }

  private boolean has(int[] terms, Parameter.Kind kind) {
    return Arrays.stream(terms).anyMatch(k -> problem.kind(k) == kind);
  }

  private String names(int[] terms) {
    return list(Arrays.stream(terms).mapToObj(problem::name).toList());
  }
}
