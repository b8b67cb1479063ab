package org.gibbsblocks.core.ising.compare;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Penalty;
import org.gibbsblocks.core.ising.fit.Estimator;
import org.gibbsblocks.core.ising.fit.Fit;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.fit.IsingFitter;
import org.gibbsblocks.core.run.Run;

/**
 * Tests groups for shared couplings, with fields and covariates free in each: by the likelihood
 * ratio where the fits maximise the likelihood, else by permutations, and by standard errors where
 * the samples are too few to permute.
 */
public final class GroupComparison {
  /** Five samples beside five can be dealt in 252 ways, and four beside four in 70. */
  private static final double ENOUGH_DEALINGS = 200;

  private final GroupedObservations data;
  private final List<Fit> fits;
  private final IsingFitOptions options;
  private final WaldTests each;

  private GroupComparison(GroupedObservations data, List<Fit> fits, IsingFitOptions options) {
    this.data = data;
    this.fits = fits;
    this.options = options;
    each = WaldTests.of(data, fits.stream().map(Fit::estimates).toList());
  }

  /**
   * The best test that these fits allow.
   *
   * @param fits of each group by these options, with the parameters of the pooled observations
   * @throws IllegalArgumentException unless there are several groups, and a fit of each
   */
  public static CouplingDifference test(
      GroupedObservations data,
      List<Fit> fits,
      IsingFitOptions options,
      int permutations,
      Run run) {
    if (fits.size() != data.groups() || fits.size() < 2 || permutations < 1) {
      throw new IllegalArgumentException("a comparison needs a fit of each of several groups");
    }
    if (options.penalty() != Penalty.NONE) {
      // A penalty shrinks groups of other sizes or fields unequally, which would pass for a
      // difference. This one only keeps the estimates finite.
      IsingFitOptions slight =
          new IsingFitOptions(
              Estimator.PSEUDO_LIKELIHOOD,
              IsingFitOptions.MEAN_OF_SETS,
              Penalty.RIDGE,
              OptionalDouble.of(1),
              options.draws(),
              options.seed());
      List<Fit> refits =
          PermutationTest.takesPairErrors(data) && data.dealings() >= ENOUGH_DEALINGS
              ? fits
              : IntStream.range(0, fits.size())
                  .mapToObj(group -> IsingFitter.estimate(data.group(group), slight, run.quiet()))
                  .toList();
      return new GroupComparison(data, refits, slight).withoutLikelihood(permutations, run);
    }
    GroupComparison comparison = new GroupComparison(data, fits, options);
    return comparison
        .byLikelihoodRatio(run)
        .orElseGet(() -> comparison.withoutLikelihood(permutations, run));
  }

  private Optional<CouplingDifference> byLikelihoodRatio(Run run) {
    if (each.ranked().isEmpty()
        || !fits.stream().allMatch(GroupComparison::maximisesKnownLikelihood)) {
      return Optional.empty();
    }
    Fit shared = IsingFitter.fit(data.sharingCouplings(), options, run);
    if (!maximisesKnownLikelihood(shared)) {
      return Optional.empty();
    }
    double apart = fits.stream().mapToDouble(fit -> fit.logLikelihood().orElseThrow()).sum();
    double statistic = Math.max(0, 2 * (apart - shared.logLikelihood().orElseThrow()));
    int degrees = each.ranked().stream().mapToInt(k -> each.degreesOfFreedom()[k]).sum();
    return Optional.of(
        withWaldTests(
            statistic, degrees, WaldTests.upperTail(statistic, degrees), "likelihood ratio"));
  }

  private static boolean maximisesKnownLikelihood(Fit fit) {
    return (fit.estimator().sumsLikelihood() || fit.estimator() == Estimator.MONTE_CARLO)
        && fit.logLikelihood().isPresent();
  }

  private CouplingDifference withoutLikelihood(int permutations, Run run) {
    List<Integer> ranked = each.ranked();
    if (data.dealings() >= ENOUGH_DEALINGS) {
      // What auto has given up on once is not tried again in each permutation.
      Estimator used =
          options.estimator() == Estimator.AUTO ? Estimator.PSEUDO_LIKELIHOOD : options.estimator();
      return new PermutationTest(data, fits, options.by(used)).run(permutations, run);
    }
    if (ranked.isEmpty()) {
      return new CouplingDifference(
          Double.NaN,
          OptionalInt.empty(),
          Double.NaN,
          "none",
          each.p(),
          each.p(),
          List.of(
              "The groups are not tested: no coupling has a standard error in two of them. Give them the same sites, or fit one coupling for all neighbours."));
    }
    int first = ranked.get(0);
    return withWaldTests(
        each.statistics()[first],
        each.degreesOfFreedom()[first],
        each.adjustedP()[first],
        ranked.size() == 1 ? "Wald" : "largest Wald statistic, Holm's p");
  }

  private CouplingDifference withWaldTests(double statistic, int degrees, double p, String test) {
    return new CouplingDifference(
        statistic, OptionalInt.of(degrees), p, test, each.p(), each.adjustedP(), List.of());
  }
}
