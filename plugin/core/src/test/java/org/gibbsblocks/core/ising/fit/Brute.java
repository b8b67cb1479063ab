package org.gibbsblocks.core.ising.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.util.MathArrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.numerics.ArrayAlgebra;

/** Probabilities straight from their definitions, by listing every configuration. */
final class Brute {
  private static final double STEP = 1e-4;

  final List<byte[]> configurations = new ArrayList<>();
  final List<double[]> statistics = new ArrayList<>();
  private final Study study;

  Brute(Study study) {
    this.study = study;
    int count = study.spins.states();
    for (int index = 0; index < Math.pow(count, study.graph.sites()); index++) {
      int[] states = new int[study.graph.sites()];
      for (int site = 0, rest = index; site < states.length; site++, rest /= count) {
        states[site] = rest % count;
      }
      configurations.add(Study.sample(states));
      statistics.add(study.family().statistics(states));
    }
  }

  /** A small family of any spins, graph, fields, covariates, couplings and fixed sites. */
  static Study randomStudy(UniformRandomProvider random) {
    Spins spins =
        List.of(Spins.PLUS_MINUS, Spins.ZERO_ONE, Spins.potts(2), Spins.potts(3))
            .get(random.nextInt(4));
    int columns = spins.states() == 2 ? 3 : 2;
    Graph graph =
        switch (random.nextInt(4)) {
          case 0 -> Graph.complete(columns + 1);
          case 1 -> Graph.of(5, new int[] {0, 1, 2, 0}, new int[] {1, 2, 3, 2});
          case 2 -> Lattice.of(new Shape(2, columns, 8, Boundary.FREE)).graph();
          default -> Lattice.of(new Shape(2, columns, 4, Boundary.TORUS)).graph();
        };
    Study study = new Study(graph, spins);
    int fields = random.nextInt(4);
    if (fields == 0) {
      study.ownFields();
    } else if (fields > 1) {
      study.field();
    }
    if (fields > 0 && random.nextBoolean()) {
      study.covariate("x", site -> 1 + 2 * random.nextDouble());
    }
    switch (random.nextInt(3)) {
      case 0 -> study.coupling();
      case 1 -> study.ownCouplings();
      default ->
          study
              .coupling("the first coupling", WeightedSet.range(0, 2))
              .coupling("the second coupling", WeightedSet.range(2, graph.edges()));
    }
    study.fixed.set(0, random.nextInt(3) == 0);
    return study;
  }

  /**
   * The log of the summed weights of the configurations that agree with a sample at these sites.
   */
  double logMass(byte[] sample, IntPredicate sites, double[] values) {
    double mass = 0;
    for (int index = 0; index < configurations.size(); index++) {
      if (agrees(configurations.get(index), sample, sites)) {
        mass += Math.exp(ArrayAlgebra.dot(statistics.get(index), values));
      }
    }
    return Math.log(mass);
  }

  /** Adds a multiple of the statistics' covariance, given a sample's values at these sites. */
  void addCovariance(byte[] sample, IntPredicate sites, double[] values, int sign, double[][] sum) {
    double logMass = logMass(sample, sites, values);
    double[] mean = new double[values.length];
    for (int index = 0; index < configurations.size(); index++) {
      if (agrees(configurations.get(index), sample, sites)) {
        double[] t = statistics.get(index);
        double p = Math.exp(ArrayAlgebra.dot(t, values) - logMass);
        ArrayAlgebra.add(mean, t, p);
        IntStream.range(0, t.length).forEach(k -> ArrayAlgebra.add(sum[k], t, sign * p * t[k]));
      }
    }
    IntStream.range(0, mean.length).forEach(k -> ArrayAlgebra.add(sum[k], mean, -sign * mean[k]));
  }

  static boolean agrees(byte[] configuration, byte[] sample, IntPredicate sites) {
    for (int site = 0; site < sample.length; site++) {
      if (sample[site] >= 0 && sample[site] != configuration[site] && sites.test(site)) {
        return false;
      }
    }
    return true;
  }

  double logProbability(byte[] sample, double[] values) {
    return logMass(sample, site -> true, values) - logMass(sample, study.fixed::get, values);
  }

  /** The log probability of a state at a site, given a sample's values at these other sites. */
  double logConditional(byte[] sample, int site, int state, IntPredicate given, double[] values) {
    byte[] supposed = sample.clone();
    supposed[site] = (byte) state;
    return logMass(supposed, other -> other == site || given.test(other), values)
        - logMass(sample, other -> other != site && given.test(other), values);
  }

  double logPseudo(byte[] sample, IntPredicate sites, double[] values) {
    return IntStream.range(0, sample.length)
        .filter(site -> sample[site] >= 0 && !study.fixed.get(site) && sites.test(site))
        .mapToDouble(site -> logConditional(sample, site, sample[site], other -> true, values))
        .sum();
  }

  static double[] gradient(ToDoubleFunction<double[]> function, double[] at) {
    return IntStream.range(0, at.length).mapToDouble(k -> slope(function, at, k)).toArray();
  }

  static double slope(ToDoubleFunction<double[]> function, double[] at, int k) {
    double[] step = new double[at.length];
    step[k] = STEP;
    return (function.applyAsDouble(MathArrays.ebeAdd(at, step))
            - function.applyAsDouble(MathArrays.ebeSubtract(at, step)))
        / (2 * STEP);
  }
}
