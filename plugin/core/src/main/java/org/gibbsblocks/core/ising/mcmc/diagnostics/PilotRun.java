package org.gibbsblocks.core.ising.mcmc.diagnostics;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.mcmc.kernel.MarkovChain;
import org.gibbsblocks.core.ising.mcmc.kernel.MarkovKernel;
import org.gibbsblocks.core.ising.mcmc.kernel.SamplingStreams;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.run.Run;

/**
 * Runs chains from dispersed starts (Gelman and Rubin 1992), in rounds that double their length,
 * until they agree on everything that is watched or the budget is spent. It depends on the model
 * and the seed alone. It costs at most its {@link SweepBudget}.
 */
public final class PilotRun {
  public static final double AGREEING_R_HAT = 1.05;

  /** Up to here, a burn-in that the user chose passes without a warning. */
  public static final double DOUBTFUL_R_HAT = 1.1;

  /** Asked for while the pilot has been cheap. */
  private static final double STRICT_R_HAT = 1.01;

  private static final double CHEAP_SECONDS = 1.5;

  /** For each site and edge. */
  private static final double READING_SECONDS = 5e-9;

  /** Among millions of single sites and edges, some come near this by chance. */
  private static final double FROZEN_R_HAT = 1.4;

  /** Chains this far apart with an eighth of the budget spent would not agree by its end. */
  private static final double HOPELESS_R_HAT = 3;

  private static final int WARM_UP = 32;
  private static final int FEWEST_DRAWS = 32;
  private static final int MOST_DRAWS = 128;
  private static final int LARGE_MODEL_SITES = 1 << 16;
  private static final int ANCHORS = 4;

  private final TargetModel target;
  private final MarkovKernel kernel;
  private final SweepBudget budget;
  private final int drawsPerRound;
  private final List<Walker> walkers;
  private final List<PilotResult.Round> rounds = new ArrayList<>();
  private List<ConfigurationBits> anchors = List.of();
  private long sweeps;
  private double seconds;

  private PilotRun(TargetModel target, MarkovKernel kernel, long seed, SweepBudget budget) {
    this.target = target;
    this.kernel = kernel;
    this.budget = budget;
    drawsPerRound = drawsPerRound(target.graph(), budget);
    walkers =
        IntStream.range(0, chains(target.graph(), budget))
            .mapToObj(
                k -> new Walker(StartingState.DISPERSED.get(k), SamplingStreams.PILOT.of(seed, k)))
            .toList();
  }

  /** {@code remedy} ends a refusal for memory. */
  public static PilotResult run(
      TargetModel target,
      MarkovKernel kernel,
      long seed,
      SweepBudget budget,
      String remedy,
      Run run) {
    return run.withClaim(
        bytes(target.graph(), kernel.chainBytes(), budget),
        SweepBudget.work(target.model()),
        remedy,
        () -> new PilotRun(target, kernel, seed, budget).untilAgreed(seed, run));
  }

  public static double bytes(Graph graph, double chainBytes, SweepBudget budget) {
    double patterns = (drawsPerRound(graph, budget) + 2) * ConfigurationBits.bytes(graph);
    return chains(graph, budget) * (chainBytes + 4.0 * graph.sites() + patterns);
  }

  private static int chains(Graph graph, SweepBudget budget) {
    if (graph.sites() < LARGE_MODEL_SITES) {
      return StartingState.DISPERSED.size();
    }
    return budget.thorough() ? 4 : 3;
  }

  private static int drawsPerRound(Graph graph, SweepBudget budget) {
    int terms = budget.thorough() ? 1 << 24 : 1 << 19;
    int affordable = Integer.highestOneBit(terms / Math.max(1, graph.sites() + graph.edges()));
    int fewest = budget.thorough() ? FEWEST_DRAWS : FEWEST_DRAWS / 2;
    return Math.max(fewest, Math.min(MOST_DRAWS, affordable));
  }

  private PilotResult untilAgreed(long seed, Run run) {
    long mostSweeps = budget.sweeps(kernel, walkers.size());
    runRound(warmUp(), drawsPerRound / 4, run);
    while (true) {
      int draws = (int) Math.min(sweeps, drawsPerRound);
      double rHat = runRound(sweeps, draws, run);
      boolean last = 2 * sweeps > mostSweeps;
      boolean cheap = seconds < CHEAP_SECONDS;
      boolean agreesWell =
          draws == drawsPerRound && rHat <= (budget.thorough() ? STRICT_R_HAT : DOUBTFUL_R_HAT);
      boolean agreed = agreesWell || ((last || !cheap) && rHat <= AGREEING_R_HAT);
      boolean hopeless = !cheap && 8 * sweeps > mostSweeps && rHat > HOPELESS_R_HAT;
      if (agreed || last || hopeless) {
        // This chain began at random, as those that give the samples do.
        int[] seen =
            walkers.get(StartingState.DISPERSED.indexOf(StartingState.RANDOM)).chain.states();
        return new PilotResult(
            rounds,
            walkers.stream().map(Walker::path).toList(),
            rHat <= DOUBTFUL_R_HAT && HiddenPhaseCheck.isPossible(target, seen, seed, run));
      }
    }
  }

  /** Where readings cost more than sweeps, a check spares itself the rounds that seldom agree. */
  private long warmUp() {
    boolean spare = readingSeconds() > 8 * kernel.sweepSeconds();
    return spare
        ? Math.max(WARM_UP, Math.min(4 * WARM_UP, Long.highestOneBit(budget.checked() / 4)))
        : WARM_UP;
  }

  private double readingSeconds() {
    return READING_SECONDS * (target.sites() + (double) target.graph().edges());
  }

  /** Runs every chain on, reads it at even steps, and gives the round's worst R-hat. */
  private double runRound(long length, int draws, Run run) {
    run.progress(0, "Comparing chains from different starts: " + (sweeps + length) + " sweeps");
    PilotResult.Span span = new PilotResult.Span(sweeps, length / draws, draws);
    run.parallel(walkers.size(), k -> walkers.get(k).walk(span, run));
    sweeps += length;
    seconds += walkers.size() * (length * kernel.sweepSeconds() + draws * readingSeconds());
    List<List<ConfigurationBits>> patterns =
        walkers.stream().map(walker -> walker.patterns).toList();
    MixingStatistics mixing =
        ConfigurationMeans.mixing(
            walkers.stream().map(walker -> walker.path().last(draws)).toList());
    MixingStatistics detail = ConfigurationBits.mixing(patterns, anchors);
    // With few draws, the worst of many distances is large by chance.
    if (draws >= FEWEST_DRAWS || detail.rHat() > FROZEN_R_HAT) {
      mixing = mixing.worse(detail);
    }
    if (mixing.rHat() < FROZEN_R_HAT && draws >= FEWEST_DRAWS) {
      double worstBit = ConfigurationBits.worstBit(patterns, run);
      mixing =
          worstBit > FROZEN_R_HAT ? mixing.worse(new MixingStatistics(worstBit, draws)) : mixing;
    }
    // From the round's middle, so that a chain that mixes has left them when the next one begins.
    anchors = patterns.stream().limit(ANCHORS).map(chain -> chain.get(draws / 2)).toList();
    rounds.add(new PilotResult.Round(span, mixing));
    return mixing.rHat();
  }

  /** A chain with all of its readings, and the patterns of the latest round. */
  private final class Walker {
    private final StartingState start;
    private final UniformRandomProvider random;
    private final MarkovChain chain;
    private final List<ConfigurationMeans> readings = new ArrayList<>();
    private final List<ConfigurationBits> patterns = new ArrayList<>();

    Walker(StartingState start, UniformRandomProvider random) {
      this.start = start;
      this.random = random;
      chain = kernel.start(start.states(target, random));
    }

    void walk(PilotResult.Span span, Run run) {
      patterns.clear();
      for (int draw = 0; draw < span.draws(); draw++) {
        kernel.advance(chain, span.step(), random, run);
        int[] states = chain.states();
        readings.add(ConfigurationMeans.of(target, states));
        patterns.add(ConfigurationBits.of(target.graph(), states));
      }
    }

    PilotResult.Path path() {
      return new PilotResult.Path(start, readings);
    }
  }
}
