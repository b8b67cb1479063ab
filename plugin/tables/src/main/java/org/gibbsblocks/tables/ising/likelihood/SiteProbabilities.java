package org.gibbsblocks.tables.ising.likelihood;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.fit.ModelEvaluation;
import org.gibbsblocks.core.ising.fit.SiteLaws;
import org.gibbsblocks.core.ising.fit.existence.FailureDiagnosis;
import org.gibbsblocks.core.ising.inference.OutOfReach;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.dataset.Dataset.Sample;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.node.Job;

/**
 * The law of each site, by sample.
 *
 * @param marginal ignoring every value but those of a fixed boundary
 * @param conditional given every other observed value
 */
public record SiteProbabilities(List<Law> marginal, List<Law> conditional, Accuracy accuracy) {
  private static final int BYTES_PER_SAMPLE = 200;
  private static final String REMEDY = "Switch the setting marginals off.";

  /** NaN where a probability is out of reach. */
  public interface Law {
    Law UNKNOWN = (site, state) -> Double.NaN;

    double probability(int site, int state);

    /** Without a field no state is preferred, at any width. A coupling of 0/1 spins acts as one. */
    static Optional<Law> bySymmetry(Family family, double[] parameters) {
      boolean symmetric =
          family.spins().pairPotential().treatsStatesAlike()
              && IntStream.range(0, parameters.length)
                  .allMatch(k -> parameters[k] == 0 || family.terms().get(k).fields().size() == 0);
      double share = 1.0 / family.spins().states();
      return symmetric ? Optional.of((site, state) -> share) : Optional.empty();
    }

    static Law of(SiteLaws laws) {
      return (site, state) -> laws.isKnown(site) ? laws.probability(site, state) : Double.NaN;
    }
  }

  /** Samples that are the same have the same laws. */
  private record Pattern(int design, ByteBuffer states) {
    static Pattern of(Sample sample) {
      return new Pattern(sample.design(), ByteBuffer.wrap(sample.states()));
    }
  }

  /** Claims the heap that the laws of these data will take. */
  static void claim(Dataset data, Run run) {
    double sites = data.samples().stream().mapToDouble(sample -> sample.states().length).sum();
    double sitesOfDesigns = data.designs().stream().mapToDouble(d -> d.sites().count()).sum();
    run.claim(
        (sites + sitesOfDesigns) * Double.BYTES * data.labels().spins().states()
            + sites
            + (double) BYTES_PER_SAMPLE * data.samples().size(),
        "Holding the probabilities of the sites",
        REMEDY);
  }

  static SiteProbabilities of(
      Dataset data, List<Cohort> cohorts, double[] parameters, Job job, Run run) {
    List<ModelEvaluation> byCohort =
        cohorts.stream()
            .map(
                cohort ->
                    ModelEvaluation.of(cohort, parameters, FitSettings.precision(job.settings())))
            .toList();
    List<Sample> samples = data.samples();
    int[] places = data.placesInCohorts();
    List<Optional<Law>> settled =
        IntStream.range(0, cohorts.size())
            .mapToObj(k -> withoutComputing(cohorts.get(k), parameters, byCohort.get(k)))
            .collect(Collectors.toCollection(ArrayList::new));
    Map<Pattern, Law> known = new HashMap<>();
    List<Law> marginal = new ArrayList<>();
    List<Law> conditional = new ArrayList<>();
    for (int index = 0; index < places.length; index++) {
      Sample sample = samples.get(index);
      ModelEvaluation own = byCohort.get(sample.design());
      int place = places[index];
      Run part = run.part(index / (double) places.length, (index + 1.0) / places.length);
      part.progress(0, "Probabilities of the sites");
      try {
        marginal.add(
            settled.get(sample.design()).orElseGet(() -> Law.of(own.marginals(place, part))));
      } catch (OutOfReach outOfReach) {
        job.warn(outOfReach.reason());
        settled.set(sample.design(), Optional.of(Law.UNKNOWN));
        marginal.add(Law.UNKNOWN);
      }
      conditional.add(
          known.computeIfAbsent(
              Pattern.of(sample), pattern -> Law.of(own.conditionals(place, part.quiet()))));
    }
    warnOfUnknown(data, marginal, conditional, job);
    return new SiteProbabilities(
        marginal,
        conditional,
        byCohort.stream()
            .map(ModelEvaluation::accuracyOfLaws)
            .reduce(Accuracy.EXACT, Accuracy::worse));
  }

  /** The marginals where they need not, or cannot, be computed. */
  private static Optional<Law> withoutComputing(
      Cohort cohort, double[] parameters, ModelEvaluation evaluation) {
    return Law.bySymmetry(cohort.family(), parameters)
        .filter(law -> cohort.fixed().isEmpty())
        .or(
            () ->
                evaluation.hasAffordableMarginals() ? Optional.empty() : Optional.of(Law.UNKNOWN));
  }

  private static void warnOfUnknown(
      Dataset data, List<Law> marginal, List<Law> conditional, Job job) {
    boolean items = data.reading().layout().equals(Optional.of(DataLayout.ITEMS));
    List<String> gappy = new ArrayList<>();
    for (int index = 0; index < conditional.size(); index++) {
      Sample sample = data.samples().get(index);
      Law law = conditional.get(index);
      if (IntStream.range(0, sample.states().length)
          .anyMatch(site -> Double.isNaN(law.probability(site, 0)))) {
        gappy.add(sample.name());
      }
    }
    if (!gappy.isEmpty()) {
      String which = conditional.size() > 1 ? " (Sample " + FailureDiagnosis.list(gappy) + ")" : "";
      job.warn(
          items
              ? "Respondents with too many missing answers to sum over have no Conditional probability"
                  + which
                  + "."
              : "A patch of missing values is too wide to be summed over"
                  + which
                  + ", so the sites in and beside it have no Conditional probability.");
    }
    if (marginal.contains(Law.UNKNOWN)) {
      job.warn(
          (items
                  ? "The items are too many for exact marginals"
                  : "The model is too wide for exact marginals")
              + ", so the sites table has a Conditional probability and no Probability."
              + " Ising Sampler can estimate it.");
    }
  }

  /** Whether the state was observed, less its conditional probability; NaN without a value. */
  public double residual(int sample, int site, int state, int observed) {
    return observed == IsingModel.FREE
        ? Double.NaN
        : (observed == state ? 1 : 0) - conditional.get(sample).probability(site, state);
  }
}
