package org.gibbsblocks.core.ising.fit.hidden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.fit.hidden.HiddenLikelihood.Evaluation;
import org.gibbsblocks.core.ising.fit.hidden.HiddenLikelihood.Posterior;
import org.gibbsblocks.core.ising.fit.hidden.noise.ClassScore;
import org.gibbsblocks.core.ising.fit.hidden.noise.ObservationLaw;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.run.Run;

/**
 * Sketches the fit for each number of states, without fields and with them. A few steps of EM
 * choose among the starts, and a fit that cannot reach the best BIC so far is dropped.
 */
final class StateSearch {
  private static final int EM_STEPS = 8;
  private static final int MOST_STEPS = 50;

  /** What a sketch's BIC may gain from fields, at each site, through its own error alone. */
  private static final double FIELD_BIAS = 0.002;

  /** The log-likelihood, at each site, that a start may still make up. */
  private static final double START_LAG = 0.01;

  private final List<Lattice> maps;
  private final ObservationLaw law;
  private final double tolerance;
  private final double logSize;
  private final StartingClasses starts;
  private double best = Double.POSITIVE_INFINITY;

  /** A sketched fit. Its BIC is infinite where a class has collapsed. */
  record Sketch(
      int states, boolean hasFields, double[] parameters, double bic, Optional<String> collapse) {}

  private record Start(double[] parameters, double value, Optional<String> collapse) {}

  StateSearch(List<Lattice> maps, ObservationLaw law, double tolerance, long seed) {
    this.maps = maps;
    this.law = law;
    this.tolerance = tolerance;
    logSize = Math.log((double) IntStream.range(0, law.sites()).filter(law::isObserved).count());
    starts = new StartingClasses(maps, law, seed);
  }

  /** A sketch whose BIC is within this of the best may yet win. */
  double close() {
    return Math.min(12, 1 + 0.003 * law.sites());
  }

  double bic(double logLikelihood, int parameters) {
    return parameters * logSize - 2 * logLikelihood;
  }

  /** The best first. */
  List<Sketch> sketch(int states, Run run) {
    HiddenLikelihood plain = new HiddenLikelihood(maps, law, states, false, tolerance, run.quiet());
    HiddenLikelihood uneven = new HiddenLikelihood(maps, law, states, true, tolerance, run.quiet());
    List<int[]> guesses = starts.guesses(states, run);
    List<String> collapses = new ArrayList<>();
    Optional<Evaluation> without = bestClimb(plain, guesses, collapses, run.part(0, 0.5));
    // Starts at a weak coupling split a class that has taken over, so one more starts ordered.
    Start ordered = settle(plain, starts.guessOfPatches(states), true);
    if (ordered.collapse.isEmpty() && ordered.value > valueOf(without) - START_LAG * law.sites()) {
      without = better(without, climb(plain, ordered.parameters, run.part(0.5, 0.5)));
    }
    without.ifPresent(end -> note(plain, end));
    // Without fields, a common class tends to be split, so the fit with them starts afresh.
    List<int[]> more = new ArrayList<>(guesses.subList(0, StartingClasses.UNEVEN));
    without.ifPresent(end -> more.add(mostProbable(end.probabilities(), states)));
    Optional<Evaluation> with = bestClimb(uneven, more, collapses, run.part(0.5, 0.9));
    if (with.isPresent() && with.get().value() > valueOf(without) + close() / 2) {
      // In an ordered field one class takes over by itself, which the first starts may have missed.
      double[] start = Arrays.copyOfRange(with.get().at(), states - 1, with.get().at().length);
      start[0] = with.get().at()[0];
      without = better(without, climb(plain, start, run.part(0.9, 1)));
    }
    List<Sketch> sketches = new ArrayList<>();
    without.ifPresent(end -> sketches.add(note(plain, end)));
    with.ifPresent(end -> sketches.add(note(uneven, end)));
    if (sketches.isEmpty()) {
      Optional<String> collapse =
          collapses.stream().min(Comparator.comparing(ClassScore.EMPTY::equals));
      sketches.add(new Sketch(states, false, new double[0], Double.POSITIVE_INFINITY, collapse));
    }
    sketches.sort(Comparator.comparingDouble(Sketch::bic));
    return sketches;
  }

  /** From the best start at which no class collapses or, on a tiny map, from all. */
  private Optional<Evaluation> bestClimb(
      HiddenLikelihood likelihood, List<int[]> guesses, List<String> collapses, Run run) {
    List<Start> ranked =
        guesses.stream()
            .map(guess -> settle(likelihood, guess, false))
            .sorted(Comparator.comparingDouble(start -> -start.value))
            .toList();
    Optional<Evaluation> found = Optional.empty();
    for (Start start : ranked) {
      start.collapse.ifPresent(collapses::add);
      if (start.collapse.isEmpty() && (found.isEmpty() || likelihood.isExact(Effort.SKETCH))) {
        Evaluation end = climb(likelihood, start.parameters, run);
        end.collapse().ifPresent(collapses::add);
        found = better(found, end);
      }
    }
    return found;
  }

  private static Optional<Evaluation> better(Optional<Evaluation> known, Evaluation end) {
    return end.collapse().isEmpty() && end.value() > valueOf(known) ? Optional.of(end) : known;
  }

  private static double valueOf(Optional<Evaluation> end) {
    return end.map(Evaluation::value).orElse(Double.NEGATIVE_INFINITY);
  }

  private static int[] mostProbable(double[] probabilities, int states) {
    int[] guess = new int[probabilities.length / states];
    for (int at = 0; at < probabilities.length; at++) {
      int site = at / states;
      guess[site] =
          probabilities[at] > probabilities[site * states + guess[site]]
              ? at % states
              : guess[site];
    }
    return guess;
  }

  private Evaluation climb(HiddenLikelihood likelihood, double[] start, Run run) {
    likelihood.forgetMessages();
    double bar = (bic(0, start.length) + handicap(likelihood) - best - close()) / 2;
    return new LikelihoodAscent(likelihood, Effort.SKETCH, Optional.empty(), run)
        .climb(
            start,
            likelihood.isExact(Effort.SKETCH) ? 1e-6 : 0.02,
            bar,
            MOST_STEPS,
            "Trying " + likelihood.states + " states")
        .point();
  }

  private Sketch note(HiddenLikelihood likelihood, Evaluation end) {
    double bic = bic(end.value(), end.at().length) + handicap(likelihood);
    best = Math.min(best, bic);
    return new Sketch(likelihood.states, likelihood.hasFields, end.at(), bic, Optional.empty());
  }

  private double handicap(HiddenLikelihood likelihood) {
    return likelihood.hasFields && !likelihood.isExact(Effort.SKETCH)
        ? FIELD_BIAS * law.sites()
        : 0;
  }

  /**
   * Roughly the coupling at which this share of the edges has equal ends. The curve is drawn
   * through the critical point.
   */
  private double couplingFor(double agreement, int states) {
    double critical = SquareSeries.criticalCoupling(states, maps.get(0).shape().neighbours());
    double apart = (1 - 1 / Math.sqrt(states)) / 2;
    double below = (1 - apart - agreement) / (1 - apart - 1.0 / states);
    double coupling =
        below > 0
            ? critical * (1 - Math.pow(below, 1 + 0.3 * states))
            : critical + Math.log(apart / Math.max(1e-3, 1 - agreement)) / 6;
    return Math.max(-critical, coupling);
  }

  /** EM for the classes, with the coupling or else the fields set by a rule of thumb. */
  private Start settle(HiddenLikelihood likelihood, int[] guess, boolean ordered) {
    int states = likelihood.states;
    double[] weights = new double[guess.length * states];
    Arrays.setAll(weights, at -> guess[at / states] == at % states ? 1 : 1e-4);
    double[] parameters = new double[likelihood.firstOf(states)];
    parameters[0] = couplingFor(ordered ? 0.95 : 0.6, states) * (likelihood.hasFields ? 0.4 : 1);
    double edges = maps.stream().mapToDouble(map -> map.graph().edges()).sum();
    likelihood.forgetMessages();
    for (int step = 0; step < EM_STEPS; step++) {
      for (int state = 0; state < states; state++) {
        ClassScore score = law.score(likelihood.ofClass(parameters, state), state, states, weights);
        if (score.collapse().isPresent()) {
          return new Start(parameters, Double.NEGATIVE_INFINITY, score.collapse());
        }
        System.arraycopy(
            score.improved(), 0, parameters, likelihood.firstOf(state), law.parametersPerClass());
      }
      Posterior posterior = likelihood.posterior(parameters, Effort.SKETCH, 2);
      weights = posterior.probabilities();
      if (!likelihood.hasFields && !ordered) {
        parameters[0] = couplingFor(posterior.sums().agreement() / edges, states);
      }
      double[] counts = posterior.sums().counts();
      for (int state = 1; state < likelihood.firstOf(0); state++) {
        parameters[state] = 0.7 * Math.log((counts[state] + 1) / (counts[0] + 1));
      }
    }
    Evaluation end = likelihood.at(parameters, Effort.SKETCH);
    return new Start(parameters, end.value(), end.collapse());
  }

  /** The BIC of one class for all sites. */
  double bicOfOneClass() {
    double[] weights = new double[law.sites()];
    Arrays.fill(weights, 1);
    double[] parameters = new double[law.parametersPerClass()];
    for (int step = 0; step < EM_STEPS; step++) {
      ClassScore score = law.score(parameters, 0, 1, weights);
      parameters = score.collapse().isEmpty() ? score.improved() : parameters;
    }
    law.logDensities(parameters, 0, 1, weights);
    return bic(Arrays.stream(weights).sum(), parameters.length);
  }
}
