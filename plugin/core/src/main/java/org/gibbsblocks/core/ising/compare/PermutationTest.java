package org.gibbsblocks.core.ising.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.Fit;
import org.gibbsblocks.core.ising.fit.IsingFitOptions;
import org.gibbsblocks.core.ising.fit.IsingFitter;
import org.gibbsblocks.core.ising.fit.Refitter;
import org.gibbsblocks.core.ising.fit.items.ItemTerms;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * Deals the samples to the groups anew, and fits all groups each time, as NetworkComparisonTest
 * does (van Borkulo and others 2023). The statistic is the largest difference of any coupling, and
 * its law also adjusts each coupling's p (Westfall and Young 1993). The differences are measured by
 * their standard errors, so that the level holds for groups whose fields differ (Chung and Romano
 * 2013).
 */
final class PermutationTest {
  /** Fits stop a little short of their optimum, so statistics this close count as equal. */
  private static final double TIE = 1 - 1e-6;

  /** The sandwich takes time with the cube of the parameters, and here in each permutation. */
  private static final int MOST_PARAMETERS_WITH_ERRORS = 100;

  private final GroupedObservations data;
  private final IsingFitOptions options;
  private final Optional<Refitter> refitter;
  private final int[] asLarge;
  private final int[] largestAsLarge;
  private int done;

  PermutationTest(GroupedObservations data, List<Fit> fits, IsingFitOptions options) {
    this.data = data;
    this.options = options;
    double[] start = new double[data.pooled().parameters().size()];
    Arrays.setAll(
        start, k -> fits.stream().mapToDouble(fit -> fit.parameters()[k]).average().orElseThrow());
    refitter =
        takesPairErrors(data)
            ? Optional.of(Refitter.of(data.pooled(), options, start))
            : Optional.empty();
    asLarge = new int[start.length];
    largestAsLarge = new int[start.length];
  }

  CouplingDifference run(int permutations, Run run) {
    record First(double[] differences, long copies) {}
    First first = run.job(own -> new First(differences(data, own.quiet()), own.jobsThatFit()));
    double[] observed = first.differences;
    int lanes = (int) Math.max(1, Math.min(run.threads(), first.copies));
    run.parallel(
        lanes,
        lane -> {
          for (int index = lane; index < permutations; index += lanes) {
            if (lane == 0) {
              run.progress(index / (double) permutations, "Permuting the groups");
            }
            try {
              GroupedObservations dealt = data.dealt(RandomStreams.of(options.seed(), index), run);
              count(differences(dealt, run.quiet()), observed);
            } catch (Refusal noEstimate) {
              // The observed groups have estimates, so they are ranked among those that do.
            }
          }
        });
    double[] adjusted = shares(largestAsLarge, observed);
    List<String> warnings = new ArrayList<>();
    if (done < permutations) {
      warnings.add(
          String.format(
              Locale.ROOT,
              "Permutations in which a group has no estimate were left out: %,d of %,d.",
              permutations - done,
              permutations));
    }
    return new CouplingDifference(
        largest(observed),
        OptionalInt.empty(),
        Arrays.stream(adjusted).filter(p -> !Double.isNaN(p)).min().orElse(Double.NaN),
        "largest Wald statistic, " + done + " permutations",
        shares(asLarge, observed),
        adjusted,
        warnings);
  }

  /** Whether the data are a long questionnaire, whose errors come from {@link PairInformation}. */
  static boolean takesPairErrors(GroupedObservations data) {
    return data.pooled().parameters().size() > MOST_PARAMETERS_WITH_ERRORS
        && ItemTerms.of(data.pooled()).isPresent();
  }

  /** By parameter; NaN for all but couplings. */
  private double[] differences(GroupedObservations dealt, Run run) {
    List<List<Estimate>> byGroup = new ArrayList<>();
    for (int group = 0; group < dealt.groups(); group++) {
      byGroup.add(
          refitter.isPresent()
              ? withPairErrors(refitter.get(), dealt.frequencies(group, 0), run)
              : IsingFitter.estimate(dealt.group(group), options, run).estimates());
    }
    return WaldTests.of(dealt, byGroup).statistics();
  }

  /** The couplings on which these respondents bear. */
  private List<Estimate> withPairErrors(Refitter items, long[] frequencies, Run run) {
    Cohort cohort = data.pooled().cohorts().get(0);
    Family family = cohort.family();
    double[] parameters = items.refit(frequencies, run).parameters();
    double[] information =
        new PairInformation(family.model(parameters)).of(cohort.samples(), frequencies, run);
    List<Estimate> estimates = new ArrayList<>();
    for (int k = 0; k < parameters.length; k++) {
      double own = data.isCoupling(k) ? information[family.terms().get(k).edges().index(0)] : 0;
      if (own > 0) {
        OptionalDouble error = OptionalDouble.of(1 / Math.sqrt(own));
        estimates.add(new Estimate(k, parameters[k], error, OptionalDouble.empty()));
      }
    }
    return estimates;
  }

  private synchronized void count(double[] differences, double[] observed) {
    double largest = largest(differences);
    done++;
    for (int k = 0; k < observed.length; k++) {
      asLarge[k] += differences[k] < TIE * observed[k] ? 0 : 1;
      largestAsLarge[k] += largest < TIE * observed[k] ? 0 : 1;
    }
  }

  /** The observed groups count as one of the permutations. */
  private double[] shares(int[] counts, double[] observed) {
    return IntStream.range(0, counts.length)
        .mapToDouble(
            k ->
                Double.isNaN(observed[k]) || done == 0
                    ? Double.NaN
                    : (counts[k] + 1.0) / (done + 1))
        .toArray();
  }

  private static double largest(double[] differences) {
    return Arrays.stream(differences).filter(d -> !Double.isNaN(d)).max().orElse(Double.NaN);
  }
}
