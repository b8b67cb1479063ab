package org.gibbsblocks.core.ising.fit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.fit.items.ItemEstimator;
import org.gibbsblocks.core.ising.fit.items.ItemTerms;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/**
 * Fits a model again to its samples with other frequencies, for the bootstrap and for permutation
 * tests. Any thread may use it. A questionnaire's regressions start from the first fit, and the
 * likelihood from the resample's own pseudo-likelihood estimate, which is nearer.
 */
public final class Refitter {
  /**
   * The estimates for one resample.
   *
   * @param parameters for {@code Family.model}
   * @param constantItems how many items had one answer only. Their couplings are 0.
   */
  public record Refit(double[] parameters, int constantItems) {}

  private final Observations data;
  private final IsingFitOptions options;
  private final double[] fitted;
  private final Optional<ItemTerms> items;

  private Refitter(Observations data, IsingFitOptions options, double[] fitted) {
    this.data = data;
    this.options = options;
    this.fitted = fitted.clone();
    items = ItemTerms.of(data);
  }

  /**
   * For a model that was fitted to the data with these options.
   *
   * @throws IllegalArgumentException unless there is one cohort, and a value for each parameter
   */
  public static Refitter of(Observations data, IsingFitOptions options, double[] fitted) {
    if (data.cohorts().size() != 1 || fitted.length != data.parameters().size()) {
      throw new IllegalArgumentException("a refit needs one cohort, and its fitted parameters");
    }
    return new Refitter(data, options, fitted);
  }

  /**
   * The estimates where each sample counts this often, or a {@link Refusal} where none exist. A
   * lasso's weight is chosen anew, unless it was given.
   */
  public Refit refit(long[] frequencies, Run run) {
    Cohort given = data.cohorts().get(0);
    Cohort cohort =
        new Cohort(given.family(), given.samples(), frequencies, given.fixed(), given.siteNames());
    Observations resample = data.with(List.of(cohort));
    if (items.isEmpty()) {
      return new Refit(IsingFitter.estimate(resample, options, run).parameters(), 0);
    }
    ItemEstimator estimator = new ItemEstimator(resample, items.get(), options);
    int[] constant = estimator.constantItems();
    if (constant.length == items.get().items()) {
      throw new Refusal("No item has more than one answer. Add respondents.");
    }
    boolean regressions =
        options.estimator() == Estimator.PSEUDO_LIKELIHOOD
            || options.estimator() == Estimator.NODEWISE;
    return new Refit(
        regressions
            ? estimator.parameters(fitted, run)
            : without(constant, cohort, estimator.independence(), run),
        constant.length);
  }

  /** Terms that touch a constant item are not sought, and keep their {@code independent} values. */
  private double[] without(int[] constant, Cohort cohort, double[] independent, Run run) {
    BitSet fixed = new BitSet();
    IntStream.of(constant).forEach(fixed::set);
    Family family = cohort.family();
    int[] idle =
        IntStream.range(0, family.parameters())
            .filter(k -> family.sites(k).anyMatch(fixed::get))
            .toArray();
    List<Term> terms = new ArrayList<>(family.terms());
    IntStream.of(idle).forEach(k -> terms.set(k, Term.coupling(WeightedSet.EMPTY)));
    Cohort rest =
        new Cohort(
            new Family(family.spins(), family.graph(), terms),
            cohort.samples(),
            cohort.frequencies(),
            fixed,
            cohort.siteNames());
    double[] parameters = IsingFitter.estimate(data.with(List.of(rest)), options, run).parameters();
    IntStream.of(idle).forEach(k -> parameters[k] = independent[k]);
    return parameters;
  }
}
