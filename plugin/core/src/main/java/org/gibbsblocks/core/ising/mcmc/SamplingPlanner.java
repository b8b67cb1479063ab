package org.gibbsblocks.core.ising.mcmc;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.gibbsblocks.core.ising.exact.Cost;
import org.gibbsblocks.core.ising.mcmc.diagnostics.BandComparison;
import org.gibbsblocks.core.ising.mcmc.diagnostics.PilotResult;
import org.gibbsblocks.core.ising.mcmc.diagnostics.PilotRun;
import org.gibbsblocks.core.ising.mcmc.diagnostics.SweepBudget;
import org.gibbsblocks.core.ising.mcmc.kernel.GibbsKernel;
import org.gibbsblocks.core.ising.mcmc.kernel.MarkovKernel;
import org.gibbsblocks.core.ising.mcmc.kernel.SwendsenWangKernel;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.ising.mcmc.kernel.TemperingKernel;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Memory;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;

/** Turns a method's name into a {@link SampleSource}, and makes the choices of auto. */
final class SamplingPlanner {
  /** Exact draws that start this soon are taken without a look at anything else. */
  private static final double QUICK_EXACT_SECONDS = 5;

  /** Exact draws that start this soon are better than any chain. */
  private static final double AFFORDABLE_EXACT_SECONDS = 30;

  /** Exact draws that start this soon are better than none. */
  private static final double LAST_RESORT_EXACT_SECONDS = 1800;

  /** Sites and edges. A larger model's ladder is too long to be climbed within the budget. */
  private static final int LARGEST_TEMPERED = 15_000;

  private final TargetModel target;
  private final SamplingOptions options;
  private final String remedy;
  private final Run run;

  private SamplingPlanner(TargetModel target, SamplingOptions options, String remedy, Run run) {
    this.remedy = remedy;
    this.target = target;
    this.options = options;
    this.run = run;
  }

  static SampleSource plan(IsingModel model, SamplingOptions options, Run run) {
    run.checkCancelled();
    String remedy = MemoryAdvice.of(model, run);
    if (options.method() == SamplingMethod.EXACT || model.graph().sites() == 0) {
      return exact(model, options.seed(), remedy);
    }
    if (options.method() == SamplingMethod.COMPRESSED) {
      return CompressedSource.of(model, options, run).orElseThrow(SamplingPlanner::notCompressible);
    }
    if (options.method() != SamplingMethod.AUTO) {
      return withPlanner(model, options, remedy, run, SamplingPlanner::named);
    }
    ExactSource exact = ExactSource.of(model, options.seed(), remedy);
    return exact.isWithin(QUICK_EXACT_SECONDS)
        ? exact
        : withPlanner(model, options, remedy, run, planner -> planner.auto(exact));
  }

  private static SampleSource exact(IsingModel model, long seed, String remedy) {
    ExactSource exact = ExactSource.of(model, seed, remedy);
    if (!exact.isWithin(Cost.LONGEST_SECONDS)) {
      throw new Refusal(
          String.format(
              Locale.ROOT,
              "The model is too wide for exact draws: its %,d sites would need %s of memory%s. Use"
                  + " the method auto, or a narrower lattice or sparser graph.",
              model.graph().sites(),
              Memory.describe(exact.sampler().cost(1).bytes()),
              exact.seconds(1) > Cost.LONGEST_SECONDS ? " and many hours" : ""));
    }
    return exact;
  }

  private static SampleSource withPlanner(
      IsingModel model,
      SamplingOptions options,
      String remedy,
      Run run,
      Function<SamplingPlanner, SampleSource> choice) {
    return run.withClaim(
        TargetModel.bytes(model),
        SweepBudget.work(model),
        SweepBudget.SMALLER,
        () -> {
          run.checkCancelled();
          TargetModel target = TargetModel.of(model);
          run.checkCancelled();
          return choice.apply(new SamplingPlanner(target, options, remedy, run));
        });
  }

  private SampleSource named() {
    SamplingMethod method = options.method();
    if (method == SamplingMethod.COUPLING_FROM_THE_PAST) {
      requireMonotone();
      MarkovKernel gibbs = GibbsKernel.fastest(target);
      return fromThePast(gibbs, SweepBudget.COALESCING)
          .orElseThrow(() -> CouplingFromThePast.refusal(SweepBudget.COALESCING.sweeps(gibbs, 2)));
    }
    if (!target.isByAgreement()
        && (method == SamplingMethod.SWENDSEN_WANG
            || method == SamplingMethod.SWENDSEN_WANG_GIBBS)) {
      throw new Refusal(
          "Swendsen-Wang moves clusters of equal states, which ordinal spins do not form. Use the method auto.");
    }
    MarkovKernel kernel = kernel(method).orElseThrow(SamplingPlanner::ladderTooLong);
    IsingSampler.requireAffordable(options.burnIn().orElse(0) * kernel.sweepSeconds(), 1);
    SweepBudget budget =
        options.pinsBurnIn()
            ? SweepBudget.checking(options.burnIn().orElseThrow())
            : SweepBudget.TUNING;
    // A thinning is tuned by the pilot alone.
    Optional<PilotResult> quick =
        options.pinsBurnIn() && !options.tunesThinning()
            ? BandComparison.run(target, kernel, options.seed(), budget, remedy, run)
            : Optional.empty();
    PilotResult pilot =
        quick.orElseGet(() -> PilotRun.run(target, kernel, options.seed(), budget, remedy, run));
    if (!pilot.converged() && !options.pinsBurnIn()) {
      throw ConvergenceMessages.notConverged(pilot, method);
    }
    return new MarkovChainSource(target, method, kernel, pilot, options);
  }

  private SampleSource auto(ExactSource exact) {
    Optional<SampleSource> fromThePast =
        target.isMonotone()
            ? fromThePast(GibbsKernel.fastest(target), SweepBudget.COALESCING_QUICKLY)
            : Optional.empty();
    if (fromThePast.isPresent() || exact.isWithin(AFFORDABLE_EXACT_SECONDS)) {
      return fromThePast.orElse(exact);
    }
    List<PilotResult> failures = new ArrayList<>();
    for (SamplingMethod method : suitableChains()) {
      Optional<MarkovKernel> kernel = kernel(method);
      if (kernel.isPresent()) {
        PilotResult pilot =
            PilotRun.run(target, kernel.get(), options.seed(), SweepBudget.TUNING, remedy, run);
        if (pilot.converged()) {
          return new MarkovChainSource(target, method, kernel.get(), pilot, options);
        }
        failures.add(pilot);
        if (pilot.mayHidePhase()) {
          // No other chain could rule that out.
          break;
        }
      }
    }
    if (exact.isWithin(LAST_RESORT_EXACT_SECONDS)) {
      return exact;
    }
    // Last, as a saved node must keep the method and the samples that it had.
    PilotResult failure =
        failures.stream().filter(PilotResult::mayHidePhase).findFirst().orElse(failures.get(0));
    return CompressedSource.of(target.model(), options, run)
        .orElseThrow(() -> ConvergenceMessages.notConverged(failure, SamplingMethod.AUTO));
  }

  /**
   * Clusters cross between ordered phases, which single sites cannot. Under a field or frustration
   * they grow too large to change the detail, which single sites do.
   */
  private List<SamplingMethod> suitableChains() {
    if (target.influence() < 1) {
      return List.of(SamplingMethod.GIBBS);
    }
    if (!target.isByAgreement()) {
      return target.sites() + target.graph().edges() <= LARGEST_TEMPERED
          ? List.of(SamplingMethod.GIBBS, SamplingMethod.PARALLEL_TEMPERING)
          : List.of(SamplingMethod.GIBBS);
    }
    if (!target.frustrated() && !target.hasField() && target.hasShiftSymmetry()) {
      return List.of(SamplingMethod.SWENDSEN_WANG);
    }
    return target.sites() + target.graph().edges() <= LARGEST_TEMPERED
        ? List.of(SamplingMethod.SWENDSEN_WANG_GIBBS, SamplingMethod.PARALLEL_TEMPERING)
        : List.of(SamplingMethod.SWENDSEN_WANG_GIBBS);
  }

  private Optional<MarkovKernel> kernel(SamplingMethod method) {
    return switch (method) {
      case GIBBS -> Optional.of(GibbsKernel.fastest(target));
      case SWENDSEN_WANG -> Optional.of(new SwendsenWangKernel(target));
      case SWENDSEN_WANG_GIBBS ->
          Optional.of(
              new MarkovKernel.Alternation(
                  new SwendsenWangKernel(target), new GibbsKernel(target)));
      case PARALLEL_TEMPERING -> TemperingKernel.of(target, options.seed(), run);
      case AUTO, EXACT, COMPRESSED, COUPLING_FROM_THE_PAST ->
          throw new IllegalArgumentException(method + " is no Markov chain");
    };
  }

  private Optional<SampleSource> fromThePast(MarkovKernel gibbs, SweepBudget budget) {
    return run.withClaim(
        CouplingFromThePast.bytes(target.graph()),
        SweepBudget.work(target.model()),
        SweepBudget.SMALLER,
        () -> CouplingFromThePast.of(target, gibbs, options.seed(), budget.sweeps(gibbs, 2), run));
  }

  private void requireMonotone() {
    if (!target.isMonotone()) {
      throw new Refusal(
          "Coupling from the past needs a monotone model: two states, and an even number of"
              + " negative couplings around every loop of free sites. This model "
              + (target.states() > 2 ? "has " + target.states() + " states" : "is frustrated")
              + ". Use the method auto.");
    }
  }

  private static Refusal notCompressible() {
    return new Refusal(
        "The model cannot be compressed well enough to draw from: it is too far from a flat map, has too many states, or needs a rank that is out of reach. Use the method auto.");
  }

  private static Refusal ladderTooLong() {
    return new Refusal(
        "Parallel tempering would need more than "
            + TemperingKernel.MOST_RUNGS
            + " temperatures for a model of this size and strength. Use the method auto.");
  }
}
