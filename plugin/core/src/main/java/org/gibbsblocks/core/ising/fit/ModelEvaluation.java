package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.exact.Computation;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.fit.conditional.ConditionalLaws;
import org.gibbsblocks.core.ising.fit.likelihood.ExactLogPartition;
import org.gibbsblocks.core.ising.fit.likelihood.LikelihoodParts;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Memory;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * The exact figures of a cohort's samples under one given model. Only {@link #conditionals} may be
 * called by several threads at once.
 */
public final class ModelEvaluation {
  /** What a figure may take that comes on top of what the user asked for. */
  static final double AFFORDABLE_SECONDS = 60;

  private static final double AFFORDABLE_CONDITIONING_BYTES = Memory.PLANNING_BUDGET / 3.0;
  private static final String NARROWER = "Use a narrower lattice, fewer states or a sparser graph.";

  private final Cohort cohort;
  private final double[] parameters;
  private final LikelihoodParts parts;
  private @Nullable ConditionalLaws conditionals;
  private @Nullable ExactLogPartition lastPart;
  private @Nullable SiteLaws lastMarginals;

  private ModelEvaluation(Cohort cohort, double[] parameters) {
    this.cohort = cohort;
    this.parameters = parameters;
    parts = new LikelihoodParts(cohort);
  }

  /** The model is the cohort's family at these parameters. Nothing is computed yet. */
  public static ModelEvaluation of(Cohort cohort, double[] parameters) {
    if (parameters.length != cohort.family().parameters()
        || !Arrays.stream(parameters).allMatch(Double::isFinite)) {
      throw new IllegalArgumentException("one finite parameter for each term");
    }
    Cohort plain = cohort.withoutUnusedEdges();
    if (parameters.length <= IsingFitter.MOST_PARAMETERS) {
      return new ModelEvaluation(plain, parameters.clone());
    }
    IsingModel model = plain.family().model(parameters);
    Term all =
        new Term(
            WeightedSet.range(0, model.fields().length).weighted(model.fields()),
            WeightedSet.range(0, model.couplings().length).weighted(model.couplings()));
    Family single = new Family(model.spins(), model.graph(), List.of(all));
    return new ModelEvaluation(plain.with(single), new double[] {1});
  }

  /** Refuses a model that is too wide. */
  public LogProbabilities scores(Run run) {
    return run.withClaim(
        LikelihoodParts.bytes(cohort),
        "Summing over the missing and fixed values",
        "Use fewer samples or sites.",
        () -> compute(run));
  }

  /** The scores, unless they would take over a minute or more memory than KNIME has by default. */
  public Optional<LogProbabilities> affordableScores(Run run) {
    return scoreSeconds(run) <= AFFORDABLE_SECONDS ? Optional.of(scores(run)) : Optional.empty();
  }

  /** The time that {@link #scores} needs; infinite once it is plainly not affordable. */
  double scoreSeconds(Run run) {
    if (LikelihoodParts.bytes(cohort) > AFFORDABLE_CONDITIONING_BYTES) {
      return Double.POSITIVE_INFINITY;
    }
    Map<ExactLogPartition, Cost> costs = new HashMap<>();
    double seconds = 0;
    for (byte[] states : cohort.samples()) {
      run.checkCancelled();
      for (ExactLogPartition part : partsOf(states)) {
        if (!costs.containsKey(part)) {
          Cost cost = part.planLogZ(valuesOf(part)).cost();
          costs.put(part, cost);
          seconds += cost.seconds();
          if (!cost.isWithin(AFFORDABLE_SECONDS) || seconds > AFFORDABLE_SECONDS) {
            return Double.POSITIVE_INFINITY;
          }
        }
      }
    }
    return seconds;
  }

  /** Whether the {@link #marginals} of all samples take a few minutes at most. */
  public boolean hasAffordableMarginals() {
    if (LikelihoodParts.bytes(cohort) > AFFORDABLE_CONDITIONING_BYTES) {
      return false;
    }
    List<ExactLogPartition> wholes =
        cohort.samples().stream().map(parts::whole).distinct().toList();
    return wholes.stream()
        .allMatch(
            part -> planMarginals(part).cost().isWithin(5 * AFFORDABLE_SECONDS / wholes.size()));
  }

  /** Each site's law given the sample's fixed sites alone. Refuses a model that is too wide. */
  public SiteLaws marginals(int sample, Run run) {
    byte[] states = cohort.samples().get(sample);
    ExactLogPartition whole = parts.whole(states);
    if (lastMarginals == null || !whole.equals(lastPart)) {
      Marginals free = planMarginals(whole).get(run, "Turn marginals off. Or: " + NARROWER);
      int count = free.states();
      double[] all = new double[states.length * count];
      for (int site = 0, next = 0; site < states.length; site++) {
        if (cohort.fixed().get(site) && states[site] != IsingModel.FREE) {
          all[site * count + states[site]] = 1;
        } else {
          System.arraycopy(free.probabilities(), count * next++, all, site * count, count);
        }
      }
      lastPart = whole;
      lastMarginals = new SiteLaws(count, all);
    }
    return lastMarginals;
  }

  /**
   * Each site's law given every other observed value of the sample, at any width. A missing value's
   * is its prediction, and a fixed site keeps its value.
   */
  public SiteLaws conditionals(int sample, Run run) {
    return conditionals(run).of(cohort.samples().get(sample), run);
  }

  private synchronized ConditionalLaws conditionals(Run run) {
    if (conditionals == null) {
      conditionals =
          new ConditionalLaws(cohort.withoutFrequencies(), parameters, AFFORDABLE_SECONDS, run);
    }
    return conditionals;
  }

  private LogProbabilities compute(Run run) {
    List<byte[]> samples = cohort.samples();
    double[] logProbabilities = new double[samples.size()];
    double[] logZ = new double[samples.size()];
    Map<ExactLogPartition, Double> known = new HashMap<>();
    String method = "";
    for (int sample = 0; sample < logZ.length; sample++) {
      run.checkCancelled();
      byte[] states = samples.get(sample);
      Run share = run.part((double) sample / logZ.length, (sample + 1.0) / logZ.length);
      ExactLogPartition whole = parts.whole(states);
      if (!known.containsKey(whole)) {
        Computation<Double> computation = whole.planLogZ(valuesOf(whole));
        method = computation.method();
        known.put(whole, computation.get(share, NARROWER));
      }
      logZ[sample] = Objects.requireNonNull(known.get(whole));
      double missing =
          parts
              .missing(states)
              .map(
                  part ->
                      known.computeIfAbsent(
                          part, p -> p.planLogZ(valuesOf(p)).get(share.quiet(), NARROWER)))
              .orElse(0.0);
      double settled = ArrayAlgebra.dot(parts.settled(states), parameters);
      logProbabilities[sample] = Math.min(0, settled + missing - logZ[sample]);
    }
    double logLikelihood =
        IntStream.range(0, logZ.length)
            .mapToDouble(sample -> cohort.frequencies()[sample] * logProbabilities[sample])
            .sum();
    return new LogProbabilities(logProbabilities, logZ, logLikelihood, method);
  }

  private List<ExactLogPartition> partsOf(byte[] states) {
    return Stream.concat(Stream.of(parts.whole(states)), parts.missing(states).stream()).toList();
  }

  private Computation<Marginals> planMarginals(ExactLogPartition part) {
    return part.inference().marginals(part.family().model(valuesOf(part)));
  }

  private double[] valuesOf(ExactLogPartition part) {
    return ArrayAlgebra.select(parameters, part.parameters());
  }
}
