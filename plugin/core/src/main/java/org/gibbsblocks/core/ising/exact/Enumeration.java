package org.gibbsblocks.core.ising.exact;

import java.util.List;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.numerics.LogSpace;
import org.gibbsblocks.core.run.Run;

/** Sums over every configuration. */
record Enumeration(Graph graph, Spins spins) implements Inference {
  @Override
  public Computation<Double> logZ(IsingModel model) {
    return planned(run -> visit(model, (states, p) -> {}));
  }

  @Override
  public Computation<Marginals> marginals(IsingModel model) {
    return planned(
        run -> {
          double[] sites = new double[graph.sites() * spins.states()];
          double[] edges = new double[graph.edges()];
          double logZ =
              visit(
                  model,
                  (states, p) -> {
                    for (int site = 0; site < states.length; site++) {
                      sites[site * spins.states() + states[site]] += p;
                    }
                    for (int e = 0; e < edges.length; e++) {
                      edges[e] += p * spins.pair(states[graph.source(e)], states[graph.target(e)]);
                    }
                  });
          return new Marginals(logZ, spins.states(), sites, edges);
        });
  }

  @Override
  public Computation<Means> means(Family family, double[] parameters) {
    return planned(run -> mean(family, parameters));
  }

  private Means mean(Family family, double[] parameters) {
    double[] mean = new double[parameters.length];
    double logZ =
        visit(
            family.model(parameters),
            (states, p) -> {
              double[] statistics = family.statistics(states);
              for (int k = 0; k < mean.length; k++) {
                mean[k] += p * statistics[k];
              }
            });
    return new Means(logZ, mean);
  }

  @Override
  public Computation<Moments> moments(Family family, double[] parameters) {
    return planned(
        run -> {
          double[] mean = mean(family, parameters).mean();
          double[][] covariance = new double[mean.length][mean.length];
          double logZ =
              visit(
                  family.model(parameters),
                  (states, p) -> {
                    double[] t = family.statistics(states);
                    for (int j = 0; j < mean.length; j++) {
                      for (int k = 0; k < mean.length; k++) {
                        covariance[j][k] += p * (t[j] - mean[j]) * (t[k] - mean[k]);
                      }
                    }
                  });
          return new Moments(logZ, mean, covariance);
        });
  }

  @Override
  public ExactSampler sampler(IsingModel model) {
    return new ExactSampler() {
      @Override
      public String method() {
        return "enumeration";
      }

      @Override
      public int batchSize() {
        return 4096;
      }

      @Override
      public Cost cost(long samples) {
        return logZ(model).cost();
      }

      @Override
      public int[][] draw(List<? extends UniformRandomProvider> generators, Run run) {
        double[] left = generators.stream().mapToDouble(g -> g.nextDouble()).toArray();
        int[][] draws = new int[left.length][graph.sites()];
        ObjDoubleConsumer<int[]> pick =
            (states, p) -> {
              for (int k = 0; k < left.length; k++) {
                if (left[k] >= 0 && left[k] < p) {
                  draws[k] = states.clone();
                }
                left[k] -= p;
              }
            };
        planned(unused -> visit(model, pick)).get(run);
        return draws;
      }
    };
  }

  private <T> Computation<T> planned(Function<Run, T> work) {
    double count = Math.pow(spins.states(), graph.sites());
    return new Computation<>(
        "enumeration", graph.sites() + " sites", new Cost(8 * count, 2e-7 * count), work);
  }

  private double visit(IsingModel model, ObjDoubleConsumer<int[]> visitor) {
    double[] logWeights = new double[(int) Math.pow(spins.states(), graph.sites())];
    int[] states = new int[graph.sites()];
    for (int index = 0; index < logWeights.length; index++, next(states)) {
      logWeights[index] = model.logWeight(states);
    }
    double logZ = LogSpace.sum(logWeights);
    for (int index = 0; index < logWeights.length; index++, next(states)) {
      visitor.accept(states, Math.exp(logWeights[index] - logZ));
    }
    return logZ;
  }

  private void next(int[] states) {
    for (int site = 0; site < states.length && ++states[site] == spins.states(); site++) {
      states[site] = 0;
    }
  }
}
