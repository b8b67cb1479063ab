package org.gibbsblocks.core.ising.mcmc.diagnostics;

import java.util.Arrays;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.util.MathArrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.run.Run;

/**
 * Two ceilings on the exponent of a model's best configuration, which is itself NP-hard to find.
 * Each takes up to {@value #PASSES} passes that cost states x (sites + edges).
 */
final class ExponentBounds {
  private static final int PASSES = 100;
  private static final double SETTLED = 1e-6;

  /** With these, the vectors come within about a percent of their optimum in any dimension. */
  private static final int SPARE_DIMENSIONS = 14;

  private ExponentBounds() {}

  static double bytes(TargetModel target) {
    double perSite = 16 + 8.0 * (target.states() + SPARE_DIMENSIONS);
    return 2 * perSite * target.sites() + (32 + 16.0 * target.states()) * target.graph().edges();
  }

  /**
   * The linear relaxation, by MPLP (Globerson and Jaakkola 2007): edges hand their terms to their
   * sites, and each site takes its best state. It is reached where no loop is frustrated.
   */
  static double linear(TargetModel target, Run run) {
    Graph graph = target.graph();
    double[][] beliefs = potentials(target);
    double[][] messages = new double[2 * graph.edges()][target.states()];
    double ceiling = Double.POSITIVE_INFINITY;
    double fall = Double.POSITIVE_INFINITY;
    for (int pass = 0; pass < PASSES && fall > SETTLED * graph.sites(); pass++) {
      run.checkCancelled();
      for (int edge = 0; edge < graph.edges(); edge++) {
        double[] source = MathArrays.ebeSubtract(beliefs[graph.source(edge)], messages[2 * edge]);
        double[] other =
            MathArrays.ebeSubtract(beliefs[graph.target(edge)], messages[2 * edge + 1]);
        double agreement = target.agreement(edge);
        share(source, other, agreement, messages[2 * edge], beliefs[graph.source(edge)]);
        share(other, source, agreement, messages[2 * edge + 1], beliefs[graph.target(edge)]);
      }
      double lower = Arrays.stream(beliefs).mapToDouble(StatUtils::max).sum();
      fall = ceiling - lower;
      ceiling = lower;
    }
    return allUnequal(target) + ceiling;
  }

  /**
   * The semidefinite relaxation, by the mixing method (Wang, Chang and Kolter 2017): the states are
   * the corners of a simplex, and a site may take any unit vector. It knows that loops of mixed
   * signs cannot all be satisfied.
   */
  static double semidefinite(TargetModel target, UniformRandomProvider random, Run run) {
    Graph graph = target.graph();
    int states = target.states();
    // For two corners u and v, [u = v] is 1 / states + spread u.v.
    double spread = 1 - 1.0 / states;
    double exponent = allUnequal(target);
    double[][] fields = potentials(target);
    double[][] vectors = new double[graph.sites()][];
    for (int site = 0; site < vectors.length; site++) {
      double[] field = fields[site];
      double mean = StatUtils.mean(field);
      exponent += mean;
      Arrays.setAll(field, state -> Math.sqrt(spread) * (field[state] - mean));
      vectors[site] = unit(random.doubles(states + SPARE_DIMENSIONS, -1, 1).toArray());
    }
    for (int pass = 0; pass < PASSES; pass++) {
      run.checkCancelled();
      for (int site = 0; site < vectors.length; site++) {
        double[] pull = Arrays.copyOf(fields[site], vectors[site].length);
        for (int k = 0; k < graph.degree(site); k++) {
          double weight = spread * target.agreement(graph.edge(site, k));
          double[] neighbour = vectors[graph.neighbour(site, k)];
          for (int axis = 0; axis < pull.length; axis++) {
            pull[axis] += weight * neighbour[axis];
          }
        }
        vectors[site] = unit(pull);
      }
    }
    for (int site = 0; site < vectors.length; site++) {
      exponent += dot(fields[site], vectors[site]);
    }
    for (int edge = 0; edge < graph.edges(); edge++) {
      double cosine = dot(vectors[graph.source(edge)], vectors[graph.target(edge)]);
      exponent += target.agreement(edge) * (1.0 / states + spread * cosine);
    }
    return exponent;
  }

  /** Gives one end half of the best that the edge and both ends reach with each of its states. */
  private static void share(
      double[] own, double[] other, double agreement, double[] message, double[] belief) {
    double best = Double.NEGATIVE_INFINITY;
    double second = Double.NEGATIVE_INFINITY;
    for (double value : other) {
      second = Math.max(second, Math.min(best, value));
      best = Math.max(best, value);
    }
    for (int state = 0; state < own.length; state++) {
      double unequal = other[state] == best ? second : best;
      belief[state] = (own[state] + Math.max(unequal, other[state] + agreement)) / 2;
      message[state] = belief[state] - own[state];
    }
  }

  /** What the edges would add to the exponent if no two ends were equal. */
  private static double allUnequal(TargetModel target) {
    return target.model().spins().pair(0, 1) * StatUtils.sum(target.model().couplings());
  }

  private static double[][] potentials(TargetModel target) {
    double[][] potentials = new double[target.sites()][target.states()];
    for (int site = 0; site < potentials.length; site++) {
      for (int state = 0; state < target.states(); state++) {
        potentials[site][state] = target.model().sitePotential(site, state);
      }
    }
    return potentials;
  }

  private static double[] unit(double[] vector) {
    double length = Math.sqrt(dot(vector, vector));
    return length > 0 ? MathArrays.scale(1 / length, vector) : vector;
  }

  /** Over the axes of the first. */
  private static double dot(double[] one, double[] other) {
    double sum = 0;
    for (int axis = 0; axis < one.length; axis++) {
      sum += one[axis] * other[axis];
    }
    return sum;
  }
}
