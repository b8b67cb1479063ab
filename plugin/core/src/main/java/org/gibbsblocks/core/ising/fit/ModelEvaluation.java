package org.gibbsblocks.core.ising.fit;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.ising.exact.Answer;
import org.gibbsblocks.core.ising.exact.Computation;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.fit.conditional.ConditionalLaws;
import org.gibbsblocks.core.ising.fit.conditional.LeaveOneOutLaws;
import org.gibbsblocks.core.ising.fit.likelihood.LikelihoodParts;
import org.gibbsblocks.core.ising.fit.likelihood.SummedLogPartition;
import org.gibbsblocks.core.ising.fit.problem.CountedSample;
import org.gibbsblocks.core.ising.inference.OutOfReach;
import org.gibbsblocks.core.ising.inference.Precision;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Term;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.run.Memory;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/**
 * The figures of a cohort's samples under one given model. Only {@link #conditionals} may be called
 * by several threads at once.
 */
public final class ModelEvaluation {
  /** What a figure may take that comes on top of what the user asked for. */
  static final double AFFORDABLE_SECONDS = 60;

  private static final double AFFORDABLE_CONDITIONING_BYTES = Memory.PLANNING_BUDGET / 3.0;

  /** Fewer may go to the Walsh transform, which keeps no digits of tiny probabilities. */
  private static final int FEWEST_SITES_FOR_A_PASS = 30;

  /** More are merged into one, as conditioning costs memory for each. */
  private static final int MOST_SEPARATE_TERMS = 3000;

  /** So are they where a lasso has left more at 0, whose edges would still join the gaps. */
  private static final int MOST_IDLE_TERMS = 100;

  private static final String NARROWER = "Use a narrower lattice, fewer states or a sparser graph.";

  private final Cohort cohort;
  private final double[] parameters;
  private final LikelihoodParts parts;
  private @Nullable ConditionalLaws conditionals;
  private @Nullable SummedLogPartition lastPart;
  private @Nullable SiteLaws lastMarginals;
  private Accuracy ofLaws = Accuracy.EXACT;

  /** The time of a pass over each sample that has gaps; infinite where that is not affordable. */
  private volatile double wideGapSeconds = Double.POSITIVE_INFINITY;

  private ModelEvaluation(Cohort cohort, double[] parameters, Precision precision) {
    this.cohort = cohort;
    this.parameters = parameters;
    parts = new LikelihoodParts(cohort, precision);
  }

  /** With exact figures. */
  public static ModelEvaluation of(Cohort cohort, double[] parameters) {
    return of(cohort, parameters, Precision.EXACT);
  }

  /** The model is the cohort's family at these parameters. Nothing is computed yet. */
  public static ModelEvaluation of(Cohort cohort, double[] parameters, Precision precision) {
    if (parameters.length != cohort.family().parameters()
        || !Arrays.stream(parameters).allMatch(Double::isFinite)) {
      throw new IllegalArgumentException("one finite parameter for each term");
    }
    Cohort plain = cohort.withoutUnusedEdges();
    long zeros = Arrays.stream(parameters).filter(value -> value == 0).count();
    if (parameters.length <= MOST_SEPARATE_TERMS && zeros <= MOST_IDLE_TERMS) {
      return new ModelEvaluation(plain, parameters.clone(), precision);
    }
    IsingModel model = withoutIdleEdges(plain.family().model(parameters));
    Term all =
        new Term(
            WeightedSet.range(0, model.fields().length).weighted(model.fields()),
            WeightedSet.range(0, model.couplings().length).weighted(model.couplings()));
    Family single = new Family(model.spins(), model.graph(), List.of(all));
    return new ModelEvaluation(plain.with(single), new double[] {1}, precision);
  }

  /** A lattice keeps its edges, which the compressed front goes by. */
  private static IsingModel withoutIdleEdges(IsingModel model) {
    Graph graph = model.graph();
    if (graph.placement().isPresent()) {
      return model;
    }
    int[] kept =
        IntStream.range(0, graph.edges()).filter(edge -> model.couplings()[edge] != 0).toArray();
    return new IsingModel(
        model.spins(),
        Graph.of(
            graph.sites(),
            IntStream.of(kept).map(graph::source).toArray(),
            IntStream.of(kept).map(graph::target).toArray()),
        model.fields(),
        ArrayAlgebra.select(model.couplings(), kept));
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
    return scoresWithin(AFFORDABLE_SECONDS, run);
  }

  /** The same with a limit of hours. */
  public Optional<LogProbabilities> reachableScores(Run run) {
    return scoresWithin(Cost.LONGEST_SECONDS, run);
  }

  private Optional<LogProbabilities> scoresWithin(double limit, Run run) {
    return scoreSeconds(limit, run) <= limit ? Optional.of(scores(run)) : Optional.empty();
  }

  /** The time that {@link #scores} needs; infinite once it is plainly over the limit. */
  double scoreSeconds(double limit, Run run) {
    if (LikelihoodParts.bytes(cohort) > AFFORDABLE_CONDITIONING_BYTES) {
      return Double.POSITIVE_INFINITY;
    }
    Map<SummedLogPartition, Cost> costs = new HashMap<>();
    double seconds = 0;
    for (byte[] states : cohort.samples()) {
      run.checkCancelled();
      for (SummedLogPartition part : partsOf(states)) {
        if (!costs.containsKey(part)) {
          Cost cost = part.planLogZ(valuesOf(part)).cost();
          costs.put(part, cost);
          seconds += cost.seconds();
          if (!cost.isWithin(limit) || seconds > limit) {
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
    List<SummedLogPartition> wholes =
        cohort.samples().stream().map(parts::whole).distinct().toList();
    return wholes.stream()
        .allMatch(
            part -> planMarginals(part).cost().isWithin(5 * AFFORDABLE_SECONDS / wholes.size()));
  }

  /** Each site's law given the sample's fixed sites alone. Refuses a model that is too wide. */
  public SiteLaws marginals(int sample, Run run) {
    byte[] states = cohort.samples().get(sample);
    SummedLogPartition whole = parts.whole(states);
    if (lastMarginals == null || !whole.equals(lastPart)) {
      Marginals free = laws(planMarginals(whole), run);
      lastPart = whole;
      lastMarginals = withFixedSites(states, free.probabilities());
    }
    return lastMarginals;
  }

  /**
   * Each site's law given every other observed value of the sample, at any width. A missing value's
   * is its prediction, and a fixed site keeps its value.
   */
  public SiteLaws conditionals(int sample, Run run) {
    byte[] states = cohort.samples().get(sample);
    SiteLaws local = conditionals(run).of(states, run);
    if (IntStream.range(0, states.length).allMatch(local::isKnown)
        || Double.isInfinite(wideGapSeconds)) {
      return local;
    }
    SummedLogPartition whole = whole(states);
    int[] values =
        IntStream.range(0, states.length)
            .filter(site -> !isFixed(states, site))
            .map(site -> states[site])
            .toArray();
    LeaveOneOutLaws laws = new LeaveOneOutLaws(whole.family().model(valuesOf(whole)), values);
    try {
      return local.orElse(
          withFixedSites(states, laws.laws(laws(whole.inference().marginals(laws.held()), run))));
    } catch (OutOfReach unknown) {
      return local;
    }
  }

  /** That of the marginals and conditionals so far with the largest error. */
  public synchronized Accuracy accuracyOfLaws() {
    return ofLaws;
  }

  private Marginals laws(Computation<Marginals> plan, Run run) {
    Answer<Marginals> answer = plan.answer(run, "Turn marginals off. Or: " + NARROWER);
    synchronized (this) {
      ofLaws = ofLaws.worse(answer.accuracy());
    }
    return answer.value();
  }

  private SiteLaws withFixedSites(byte[] states, double[] free) {
    int count = cohort.family().spins().states();
    double[] all = new double[states.length * count];
    for (int site = 0, next = 0; site < states.length; site++) {
      if (isFixed(states, site)) {
        all[site * count + states[site]] = 1;
      } else {
        System.arraycopy(free, count * next++, all, site * count, count);
      }
    }
    return new SiteLaws(count, all);
  }

  private boolean isFixed(byte[] states, int site) {
    return cohort.fixed().get(site) && states[site] != IsingModel.FREE;
  }

  private synchronized SummedLogPartition whole(byte[] states) {
    return parts.whole(states);
  }

  /** Gaps are summed one by one for as long as that is quicker than a pass over each sample. */
  private synchronized ConditionalLaws conditionals(Run run) {
    if (conditionals == null) {
      List<byte[]> incomplete =
          cohort.samples().stream().filter(states -> !CountedSample.isComplete(states)).toList();
      if (!incomplete.isEmpty()
          && cohort.family().graph().sites() > FEWEST_SITES_FOR_A_PASS
          && LikelihoodParts.bytes(cohort) <= AFFORDABLE_CONDITIONING_BYTES) {
        Cost each = planMarginals(whole(incomplete.get(0))).cost();
        if (each.isWithin(5 * AFFORDABLE_SECONDS / incomplete.size())) {
          wideGapSeconds = each.seconds() * incomplete.size();
        }
      }
      double seconds = Math.min(AFFORDABLE_SECONDS, Math.max(1, wideGapSeconds));
      conditionals = new ConditionalLaws(cohort.withoutFrequencies(), parameters, seconds, run);
    }
    return conditionals;
  }

  private LogProbabilities compute(Run run) {
    List<byte[]> samples = cohort.samples();
    double[] logProbabilities = new double[samples.size()];
    double[] logZ = new double[samples.size()];
    Map<SummedLogPartition, Answer<Double>> known = new HashMap<>();
    Accuracy ofLogZ = Accuracy.EXACT;
    Accuracy ofSum = Accuracy.EXACT;
    for (int sample = 0; sample < logZ.length; sample++) {
      run.checkCancelled();
      byte[] states = samples.get(sample);
      double frequency = cohort.frequencies()[sample];
      Run share = run.part((double) sample / logZ.length, (sample + 1.0) / logZ.length);
      Answer<Double> whole = known.computeIfAbsent(parts.whole(states), part -> logZ(part, share));
      Answer<Double> missing =
          parts
              .missing(states)
              .map(part -> known.computeIfAbsent(part, p -> logZ(p, share.quiet())))
              .orElse(new Answer<>(0.0, Accuracy.EXACT));
      logZ[sample] = whole.value();
      ofLogZ = whole.accuracy().worse(ofLogZ);
      ofSum = ofSum.plus(whole.accuracy(), frequency).plus(missing.accuracy(), frequency);
      double settled = ArrayAlgebra.dot(parts.settled(states), parameters);
      logProbabilities[sample] = Math.min(0, settled + missing.value() - logZ[sample]);
    }
    double logLikelihood =
        IntStream.range(0, logZ.length)
            .mapToDouble(sample -> cohort.frequencies()[sample] * logProbabilities[sample])
            .sum();
    return new LogProbabilities(logProbabilities, logZ, logLikelihood, ofLogZ, ofSum);
  }

  private Answer<Double> logZ(SummedLogPartition part, Run run) {
    return part.planLogZ(valuesOf(part)).answer(run, NARROWER);
  }

  private List<SummedLogPartition> partsOf(byte[] states) {
    return Stream.concat(Stream.of(parts.whole(states)), parts.missing(states).stream()).toList();
  }

  private Computation<Marginals> planMarginals(SummedLogPartition part) {
    return part.inference().marginals(part.family().model(valuesOf(part)));
  }

  private double[] valuesOf(SummedLogPartition part) {
    return ArrayAlgebra.select(parameters, part.parameters());
  }
}
