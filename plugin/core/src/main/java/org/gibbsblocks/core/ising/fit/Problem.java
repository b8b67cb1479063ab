package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;
import java.util.List;
import org.gibbsblocks.core.run.Run;

/**
 * Data that is ready for any estimator: scaled, and without terms that could never be told apart.
 */
record Problem(Scaling scaling, List<Design> designs, Search search, boolean choosesWeight) {
  static final String BOUNDED_ERRORS =
      "The data are too few to estimate how neighbours' scores are correlated, so the standard errors are upper bounds.";

  static Problem of(Scaling scaling, FitOptions options, Run run) {
    List<Design> designs = scaling.data().cohorts().stream().map(Design::of).toList();
    Overlap overlap = new Overlap(designs, scaling.data().parameters().size(), run);
    Search asked =
        scaling.search(overlap.terms(), options.penalty(), options.penaltyWeight().orElse(1));
    boolean idle = asked.only(asked.shrinkage()::touches).free().length == 0;
    Search search = idle ? asked.with(Penalty.NONE, 0) : asked;
    Problem problem = new Problem(scaling, designs, search, options.choosesWeight() && !idle);
    overlap
        .dependence(search.only(k -> !search.shrinkage().touches(k)).free(), run)
        .ifPresent(
            direction -> {
              throw new Diagnosis(problem).collinear(direction);
            });
    return problem;
  }

  Observations data() {
    return scaling.data();
  }

  int size() {
    return data().parameters().size();
  }

  Parameter.Kind kind(int parameter) {
    return data().parameters().get(parameter).kind();
  }

  boolean isCoupling(int parameter) {
    return kind(parameter) == Parameter.Kind.COUPLING;
  }

  int states() {
    return data().stateLabels().size();
  }

  boolean isComplete() {
    return designs.stream()
        .flatMap(d -> d.samples().stream())
        .allMatch(s -> Sample.isComplete(s.states()));
  }

  /** A sandwich from very little data can fail this. */
  boolean hasPositiveVariances(double[][] covariance) {
    double[][] reported = scaling.uncentre(covariance);
    return Arrays.stream(search.free()).allMatch(k -> reported[k][k] > 0);
  }
}
