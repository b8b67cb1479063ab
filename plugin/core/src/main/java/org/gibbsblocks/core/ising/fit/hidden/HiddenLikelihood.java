package org.gibbsblocks.core.ising.fit.hidden;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.estimate.Accuracy;
import org.gibbsblocks.core.ising.compressed.front.Truncation;
import org.gibbsblocks.core.ising.exact.Answer;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.fit.hidden.noise.ClassScore;
import org.gibbsblocks.core.ising.fit.hidden.noise.ObservationLaw;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.run.Run;

/**
 * The log-likelihood for one number of states, with its gradient by Fisher's identity. The
 * parameters are the coupling, then any fields of the states after the first, then each class's.
 */
final class HiddenLikelihood {
  private static final int MOST_SWEEPS = 40;

  /** Where the data pin the field, a rough pass needs far less than its rank. */
  private static final double DISCARDED = 1e-6;

  final ObservationLaw law;
  final int states;
  final boolean hasFields;
  private final List<Lattice> maps;
  private final double tolerance;
  private final Run run;
  private final Map<Lattice, LatticeSums> sums = new HashMap<>();
  private final Map<Lattice, FieldNormaliser> normalisers = new HashMap<>();
  private final Map<Integer, PottsPropagation> messages = new HashMap<>();
  private final Map<PriorKey, PottsSums> priors = new HashMap<>();

  private record PriorKey(Lattice lattice, Effort effort, List<Double> parameters) {}

  /**
   * The likelihood at some parameters.
   *
   * @param information a positive definite guess, about what it would be if the classes were seen
   * @param probabilities given the data, by site x states + state
   */
  record Evaluation(
      double[] at,
      double value,
      double[] gradient,
      double[][] information,
      double[] probabilities,
      Accuracy accuracy,
      Optional<String> collapse) {}

  /** The sums given the data. */
  record Posterior(PottsSums sums, double[] probabilities) {}

  HiddenLikelihood(
      List<Lattice> maps,
      ObservationLaw law,
      int states,
      boolean hasFields,
      double tolerance,
      Run run) {
    this.maps = maps;
    this.law = law;
    this.states = states;
    this.hasFields = hasFields;
    this.tolerance = tolerance;
    this.run = run;
  }

  /** Where a class's parameters start. One past the last class gives the number of all. */
  int firstOf(int state) {
    return (hasFields ? states : 1) + state * law.parametersPerClass();
  }

  double[] ofClass(double[] parameters, int state) {
    return Arrays.copyOfRange(parameters, firstOf(state), firstOf(state + 1));
  }

  double[] fields(double[] parameters) {
    double[] fields = new double[states];
    System.arraycopy(parameters, 1, fields, 1, firstOf(0) - 1);
    return fields;
  }

  boolean isExact(Effort effort) {
    return maps.stream().allMatch(map -> sums(map).isExact(effort));
  }

  /** By how much the values at two nearby points may be at odds with their gradients. */
  double noise(Effort effort) {
    if (isExact(effort)) {
      return 1e-11;
    }
    return Math.max(tolerance, law.sites() * (effort == Effort.SKETCH ? 2e-3 : 5e-5));
  }

  Evaluation at(double[] parameters, Effort effort) {
    Posterior posterior = posterior(parameters, effort, MOST_SWEEPS);
    PottsSums net = posterior.sums;
    for (Lattice map : maps) {
      net = net.plus(prior(map, parameters, effort), -1);
    }
    double[] gradient = new double[parameters.length];
    double[][] information = new double[parameters.length][parameters.length];
    gradient[0] = net.agreement();
    information[0][0] = 0.5 * maps.stream().mapToDouble(map -> map.graph().edges()).sum();
    double[] counts = posterior.sums.counts();
    for (int a = 1; a < firstOf(0); a++) {
      gradient[a] = net.counts()[a];
      for (int b = 1; b < firstOf(0); b++) {
        information[a][b] = 2 * counts[a] * ((a == b ? 1 : 0) - counts[b] / law.sites());
      }
    }
    List<String> collapses = new ArrayList<>();
    for (int state = 0; state < states; state++) {
      ClassScore score =
          law.score(ofClass(parameters, state), state, states, posterior.probabilities);
      int first = firstOf(state);
      int size = law.parametersPerClass();
      System.arraycopy(score.gradient(), 0, gradient, first, size);
      for (int k = 0; k < size; k++) {
        System.arraycopy(score.information()[k], 0, information[first + k], first, size);
      }
      score.collapse().ifPresent(collapses::add);
    }
    return new Evaluation(
        parameters,
        net.logZ(),
        gradient,
        information,
        posterior.probabilities,
        net.accuracy(),
        collapses.stream().findFirst());
  }

  Posterior posterior(double[] parameters, Effort effort, int mostSweeps) {
    double[] all = new double[law.sites() * states];
    double[] fields = fields(parameters);
    for (int state = 0; state < states; state++) {
      law.logDensities(ofClass(parameters, state), state, states, all);
      for (int at = state; at < all.length && hasFields; at += states) {
        all[at] += fields[state];
      }
    }
    PottsSums total = PottsSums.zero(states);
    for (int index = 0, first = 0; index < maps.size(); index++) {
      int size = maps.get(index).graph().sites() * states;
      double[] own = Arrays.copyOfRange(all, first, first + size);
      Answer<Marginals> answer = marginals(index, own, parameters[0], effort, mostSweeps);
      total = total.plus(PottsSums.of(answer), 1);
      System.arraycopy(answer.value().probabilities(), 0, all, first, size);
      first += size;
    }
    return new Posterior(total, all);
  }

  /** Makes the next sketch independent of those before it. */
  void forgetMessages() {
    messages.clear();
  }

  private Answer<Marginals> marginals(
      int index, double[] fields, double coupling, Effort effort, int mostSweeps) {
    Lattice map = maps.get(index);
    LatticeSums own = sums(map);
    if (own.isExact(effort)) {
      return own.exact(fields, coupling, run);
    }
    return switch (effort) {
      case SKETCH ->
          messages
              .computeIfAbsent(index, key -> new PottsPropagation(map.graph(), states))
              .marginals(fields, coupling, mostSweeps, run);
      case ROUGH ->
          own.rough(
              fields, coupling, new Truncation(DISCARDED, LatticeSums.roughRank(states)), run);
      case SURE -> own.sure(fields, coupling, share(map), run);
    };
  }

  private PottsSums prior(Lattice map, double[] parameters, Effort effort) {
    FieldNormaliser normaliser =
        normalisers.computeIfAbsent(map, key -> new FieldNormaliser(sums(map), states, share(map)));
    return priors.computeIfAbsent(
        new PriorKey(map, effort, Arrays.stream(parameters, 0, firstOf(0)).boxed().toList()),
        key -> normaliser.sums(fields(parameters), parameters[0], effort, run));
  }

  /** A map's part of the tolerance, for each of its three sources of error. */
  private double share(Lattice map) {
    return tolerance / 3 * map.graph().sites() / law.sites();
  }

  private LatticeSums sums(Lattice map) {
    return sums.computeIfAbsent(map, key -> new LatticeSums(map, states));
  }
}
