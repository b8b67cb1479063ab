package org.gibbsblocks.core.ising.sampler;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.run.Run;

/**
 * Runs chains from dispersed starts (Gelman and Rubin 1992), in rounds that double their length,
 * until they agree on everything that is watched or the budget is spent. It depends on the model
 * and the seed alone. It costs at most its {@link Budget}.
 */
final class Pilot {
  static final double AGREEING_R_HAT = 1.05;

  /** Up to here, a burn-in that the user chose passes without a warning. */
  static final double DOUBTFUL_R_HAT = 1.1;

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

  private final Target target;
  private final Kernel kernel;
  private final Budget budget;
  private final int drawsPerRound;
  private final List<Walker> walkers;
  private final List<Findings.Round> rounds = new ArrayList<>();
  private List<Pattern> anchors = List.of();
  private long sweeps;
  private double seconds;

  private Pilot(Target target, Kernel kernel, long seed, Budget budget) {
    this.target = target;
    this.kernel = kernel;
    this.budget = budget;
    drawsPerRound = drawsPerRound(target.graph(), budget);
    walkers =
        IntStream.range(0, chains(target.graph(), budget))
            .mapToObj(k -> new Walker(Start.DISPERSED.get(k), Streams.PILOT.of(seed, k)))
            .toList();
  }

  /** {@code remedy} ends a refusal for memory. */
  static Findings run(
      Target target, Kernel kernel, long seed, Budget budget, String remedy, Run run) {
    return run.withClaim(
        bytes(target.graph(), kernel.chainBytes(), budget),
        Budget.work(target.model()),
        remedy,
        () -> new Pilot(target, kernel, seed, budget).untilAgreed(seed, run));
  }

  static double bytes(Graph graph, double chainBytes, Budget budget) {
    double patterns = (drawsPerRound(graph, budget) + 2) * Pattern.bytes(graph);
    return chains(graph, budget) * (chainBytes + 4.0 * graph.sites() + patterns);
  }

  private static int chains(Graph graph, Budget budget) {
    if (graph.sites() < LARGE_MODEL_SITES) {
      return Start.DISPERSED.size();
    }
    return budget.thorough() ? 4 : 3;
  }

  private static int drawsPerRound(Graph graph, Budget budget) {
    int terms = budget.thorough() ? 1 << 24 : 1 << 19;
    int affordable = Integer.highestOneBit(terms / (graph.sites() + graph.edges()));
    int fewest = budget.thorough() ? FEWEST_DRAWS : FEWEST_DRAWS / 2;
    return Math.max(fewest, Math.min(MOST_DRAWS, affordable));
  }

  private Findings untilAgreed(long seed, Run run) {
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
        int[] seen = walkers.get(Start.DISPERSED.indexOf(Start.RANDOM)).chain.states();
        return new Findings(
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
    Findings.Span span = new Findings.Span(sweeps, length / draws, draws);
    run.parallel(walkers.size(), k -> walkers.get(k).walk(span, run));
    sweeps += length;
    seconds += walkers.size() * (length * kernel.sweepSeconds() + draws * readingSeconds());
    List<List<Pattern>> patterns = walkers.stream().map(walker -> walker.patterns).toList();
    Mixing mixing =
        Reading.mixing(walkers.stream().map(walker -> walker.path().last(draws)).toList());
    Mixing detail = Pattern.mixing(patterns, anchors);
    // With few draws, the worst of many distances is large by chance.
    if (draws >= FEWEST_DRAWS || detail.rHat() > FROZEN_R_HAT) {
      mixing = mixing.worse(detail);
    }
    if (mixing.rHat() < FROZEN_R_HAT && draws >= FEWEST_DRAWS) {
      double worstBit = Pattern.worstBit(patterns, run);
      mixing = worstBit > FROZEN_R_HAT ? mixing.worse(new Mixing(worstBit, draws)) : mixing;
    }
    // From the round's middle, so that a chain that mixes has left them when the next one begins.
    anchors = patterns.stream().limit(ANCHORS).map(chain -> chain.get(draws / 2)).toList();
    rounds.add(new Findings.Round(span, mixing));
    return mixing.rHat();
  }

  /** A chain with all of its readings, and the patterns of the latest round. */
  private final class Walker {
    private final Start start;
    private final UniformRandomProvider random;
    private final Chain chain;
    private final List<Reading> readings = new ArrayList<>();
    private final List<Pattern> patterns = new ArrayList<>();

    Walker(Start start, UniformRandomProvider random) {
      this.start = start;
      this.random = random;
      chain = kernel.start(start.states(target, random));
    }

    void walk(Findings.Span span, Run run) {
      patterns.clear();
      for (int draw = 0; draw < span.draws(); draw++) {
        kernel.advance(chain, span.step(), random, run);
        int[] states = chain.states();
        readings.add(Reading.of(target, states));
        patterns.add(Pattern.of(target.graph(), states));
      }
    }

    Findings.Path path() {
      return new Findings.Path(start, readings);
    }
  }
}
