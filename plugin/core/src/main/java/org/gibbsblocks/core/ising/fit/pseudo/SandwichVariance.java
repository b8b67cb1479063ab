package org.gibbsblocks.core.ising.fit.pseudo;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.fit.conditional.ResponseSites;
import org.gibbsblocks.core.ising.fit.existence.FailureDiagnosis;
import org.gibbsblocks.core.ising.fit.problem.FitProblem;
import org.gibbsblocks.core.ising.fit.problem.StateVectors;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Run;

/**
 * The variances of estimates that maximise conditional probabilities (Godambe 1960).
 *
 * <p>The {@link ScoreVariance} is steady, and holds where the model does. On a map that is smoother
 * than the model, scores are correlated far beyond their neighbours. So the variance of each term
 * that sites share is also measured by {@link WindowVariance}, which wins where it is clearly more.
 *
 * @param places {@code places[set][parameter]} is the number of that score
 * @param bread how far each estimate moves with each score
 */
record SandwichVariance(
    FitProblem problem,
    ResponseSites responses,
    SiteSets sets,
    int[][] places,
    double[][] bread,
    double[] parameters) {
  /**
   * Times the fourth root of the number of values, which is the rate that balances bias and noise
   * on a plane. The small windows are steadier, and the large ones see further.
   */
  private static final double[] SPACINGS = {1, 2.25};

  /** The variance of the summed scores under the model. */
  double[][] meat(Run run) {
    return ScoreVariance.of(responses, sets, places, bread[0].length, parameters, run);
  }

  /**
   * Near the critical point neighbours' scores all but cancel, and the model's figure for what is
   * left can come out at 0 or below. No variance is put below that figure's sampling noise.
   *
   * @param naive the covariance if all scores were independent
   */
  double[] variances(double[][] meat, double[][] naive, List<String> warnings, Run run) {
    double values =
        problem.data().cohorts().stream()
            .mapToDouble(cohort -> cohort.size() * cohort.family().graph().sites())
            .sum();
    double[] variances = problem.scaling().variances(ArrayAlgebra.sandwich(bread, meat, run));
    double[] scale = problem.scaling().variances(naive);
    int[] shared = problem.search().only(this::isShared).free();
    int sites = problem.designs().stream().mapToInt(d -> d.graph().sites()).max().orElse(0);
    List<WindowVariance> measured =
        shared.length == 0
            ? List.of()
            : run.withClaim(
                SiteCoordinates.BYTES_PER_SITE * sites,
                "Working out the standard errors",
                "Use fewer sites.",
                () -> measure(shared, values, run));
    List<String> rough = new ArrayList<>();
    for (int k : problem.search().free()) {
      double noise = scale[k] / Math.sqrt(values);
      boolean lost = variances[k] < noise;
      double underModel = Math.max(variances[k], noise);
      int place = Arrays.binarySearch(shared, k);
      double[] better =
          measured.stream()
              .filter(windows -> place >= 0 && windows.isKnown(place))
              .filter(windows -> lost || windows.exceeds(place, underModel))
              .mapToDouble(windows -> windows.variance(place))
              .toArray();
      variances[k] = DoubleStream.of(better).reduce(underModel, Math::max);
      if (lost && better.length == 0) {
        rough.add(problem.name(k));
      }
    }
    if (!rough.isEmpty()) {
      warnings.add(
          "The standard error of "
              + FailureDiagnosis.list(rough)
              + " is rough: the coupling is strong, and the sites form too few separate regions to"
              + " measure it. The estimator exact or monte-carlo gives a better one.");
    }
    return variances;
  }

  /** Whether a term spans several sites or edges of a model with couplings. */
  private boolean isShared(int parameter) {
    return problem.designs().stream()
        .filter(design -> design.graph().edges() > 0)
        .map(design -> design.cohort().family().terms().get(parameter))
        .anyMatch(term -> term.size() > 1);
  }

  private List<WindowVariance> measure(int[] shared, double values, Run run) {
    double[][] influence =
        IntStream.range(0, bread[0].length)
            .mapToObj(score -> Arrays.stream(bread).mapToDouble(row -> row[score]).toArray())
            .map(column -> ArrayAlgebra.select(problem.scaling().uncentre(column), shared))
            .toArray(double[][]::new);
    List<WindowVariance> measured =
        DoubleStream.of(SPACINGS)
            .mapToObj(
                factor -> new WindowVariance(factor * Math.sqrt(Math.sqrt(values)), shared.length))
            .toList();
    for (int cohort = 0; cohort < problem.designs().size(); cohort++) {
      SiteCoordinates coordinates = SiteCoordinates.of(problem.designs().get(cohort).graph());
      List<WindowVariance.Windows> windows =
          measured.stream().map(variance -> variance.new Windows(coordinates)).toList();
      responses.figuresInTurn(
          cohort,
          parameters,
          errors(cohort, influence),
          (errors, site) -> windows.forEach(own -> own.add(site, errors)),
          count -> windows.forEach(own -> own.endSample(count)),
          run);
    }
    return measured;
  }

  /** What a site adds to the error of each shared estimate. */
  private ResponseSites.Figures errors(int cohort, double[][] influence) {
    return (conditional, site) -> {
      int set = sets.of(cohort, site);
      if (set == SiteSets.NO_SET || !conditional.moveTo(site)) {
        return new double[0];
      }
      StateVectors scores = conditional.scores();
      double[] observed = scores.row(conditional.state(site));
      double[] errors = new double[influence[0].length];
      for (int slot = 0; slot < scores.size(); slot++) {
        ArrayAlgebra.add(errors, influence[places[set][scores.parameter(slot)]], observed[slot]);
      }
      return errors;
    };
  }
}
