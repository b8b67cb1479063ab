package org.gibbsblocks.core.ising.exact;

import java.util.Arrays;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.numerics.LogSpace;

/** The answers by a sum over every configuration. */
final class Enumeration {
  private final IsingModel model;
  private final int states;
  private final double logZ;
  private final double[] law;

  Enumeration(IsingModel model) {
    this.model = model;
    states = model.spins().states();
    law = new double[(int) Math.pow(states, model.graph().sites())];
    Arrays.setAll(law, index -> model.logWeight(configuration(index)));
    logZ = LogSpace.sum(law);
    Arrays.setAll(law, index -> Math.exp(law[index] - logZ));
  }

  double logZ() {
    return logZ;
  }

  /** The probability of each configuration, by {@link #index}. */
  double[] law() {
    return law;
  }

  int index(int[] configuration) {
    int index = 0;
    for (int site = configuration.length - 1; site >= 0; site--) {
      index = index * states + configuration[site];
    }
    return index;
  }

  Marginals marginals() {
    Graph graph = model.graph();
    double[] sites = new double[graph.sites() * states];
    double[] edges = new double[graph.edges()];
    for (int index = 0; index < law.length; index++) {
      int[] x = configuration(index);
      for (int site = 0; site < x.length; site++) {
        sites[site * states + x[site]] += law[index];
      }
      for (int e = 0; e < edges.length; e++) {
        edges[e] += law[index] * model.spins().pair(x[graph.source(e)], x[graph.target(e)]);
      }
    }
    return new Marginals(logZ, states, sites, edges);
  }

  Moments moments(Family family) {
    double[][] statistics = new double[law.length][];
    Arrays.setAll(statistics, index -> family.statistics(configuration(index)));
    double[] mean = new double[family.parameters()];
    for (int index = 0; index < law.length; index++) {
      for (int k = 0; k < mean.length; k++) {
        mean[k] += law[index] * statistics[index][k];
      }
    }
    double[][] covariance = new double[mean.length][mean.length];
    for (int index = 0; index < law.length; index++) {
      double[] t = statistics[index];
      for (int j = 0; j < mean.length; j++) {
        for (int k = 0; k < mean.length; k++) {
          covariance[j][k] += law[index] * (t[j] - mean[j]) * (t[k] - mean[k]);
        }
      }
    }
    return new Moments(logZ, mean, covariance);
  }

  private int[] configuration(int index) {
    int[] configuration = new int[model.graph().sites()];
    for (int site = 0, rest = index; site < configuration.length; site++, rest /= states) {
      configuration[site] = rest % states;
    }
    return configuration;
  }
}
