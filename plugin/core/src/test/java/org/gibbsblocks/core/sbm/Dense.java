package org.gibbsblocks.core.sbm;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.math3.special.Gamma;
import org.apache.commons.math3.util.CombinatoricsUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.numerics.LogSpace;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.law.Bernoulli;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.Gaussian;
import org.gibbsblocks.core.sbm.law.NegativeBinomial;
import org.gibbsblocks.core.sbm.law.Poisson;
import org.gibbsblocks.core.sbm.model.BlockModel;

/** A small network with every observed pair listed, and the textbook formulas on it. */
record Dense(Setup setup, Network network, List<Pair> pairs) {
  record Pair(int source, int target, double weight) {}

  /** Two random blocks on each side; about a sixth of the pairs are unobserved if asked. */
  static Dense random(Setup setup, int blockSize, boolean hiding, long seed) {
    UniformRandomProvider random = RandomStreams.of(seed, 1);
    int[] sizes = {blockSize, blockSize + 1};
    Planted planted = Planted.of(setup, sizes, (q, l) -> random.nextDouble(0.1, 0.9), seed);
    SideSizes nodes = planted.population().nodes();
    double[][] weights = new double[nodes.total()][nodes.total()];
    NodePairs drawn = planted.edges();
    for (int edge = 0; edge < drawn.size(); edge++) {
      weights[drawn.sources()[edge]][drawn.targets()[edge]] = drawn.weights()[edge];
    }
    List<Pair> pairs = new ArrayList<>();
    NodePairs.Builder edges = new NodePairs.Builder(drawn.size());
    NodePairs.Builder hidden = new NodePairs.Builder(nodes.total() * nodes.total());
    boolean directed = setup.kind() == NetworkKind.DIRECTED;
    for (int i = 0; i < nodes.sources(); i++) {
      for (int j = directed ? 0 : i; j < nodes.total(); j++) {
        if (i == j || (setup.kind() == NetworkKind.BIPARTITE && j < nodes.sources())) {
          continue;
        }
        double weight = weights[i][j] + (directed ? 0 : weights[j][i]);
        if (hiding && random.nextInt(6) == 0) {
          hidden.add(i, j, 0);
          continue;
        }
        pairs.add(new Pair(i, j, weight));
        if (weight != 0) {
          edges.add(i, j, weight);
        }
      }
    }
    Network network =
        Network.of(
            setup.kind(),
            nodes,
            edges.build(),
            hidden.build(),
            setup.law(),
            setup.corrected(),
            Run.serial());
    return new Dense(setup, network, pairs);
  }

  double exposure(Pair pair) {
    return network.directions().get(0).own()[pair.source()]
        * network.directions().get(0).partner()[pair.target()];
  }

  double logDensity(Pair pair, Connection connection) {
    double x = pair.weight();
    double mean = connection.connectivity();
    if (setup.law() instanceof Bernoulli) {
      return Math.log(x == 1 ? mean : 1 - mean);
    }
    if (setup.law() instanceof Poisson) {
      double rate = mean * exposure(pair);
      return (x > 0 ? x * Math.log(rate) : 0) - rate - CombinatoricsUtils.factorialLog((int) x);
    }
    double variance = connection.variance();
    if (setup.law() instanceof NegativeBinomial) {
      double p = connection.presence() * exposure(pair);
      double none = setup.corrected() ? -p : Math.log(1 - p);
      double r = 1 / variance;
      double count =
          Gamma.logGamma(x - 1 + r)
              - Gamma.logGamma(r)
              - Gamma.logGamma(Math.max(1, x))
              + r * Math.log(r / (r + mean - 1))
              + (x > 1 ? (x - 1) * Math.log((mean - 1) / (r + mean - 1)) : 0);
      return x == 0 ? none : Math.log(p) + (setup.corrected() ? none : 0) + count;
    }
    double normal = -0.5 * (Math.log(2 * Math.PI * variance) + (x - mean) * (x - mean) / variance);
    if (setup.law() instanceof Gaussian) {
      return normal;
    }
    return x == 0 ? Math.log(1 - connection.presence()) : Math.log(connection.presence()) + normal;
  }

  /** J(τ, θ); for a partition, the complete log-likelihood. */
  double elbo(BlockModel model, double[] tau) {
    int blocks = model.blocks().total();
    double sum = 0;
    for (int at = 0; at < tau.length; at++) {
      sum += tau[at] > 0 ? tau[at] * Math.log(model.proportion(at % blocks) / tau[at]) : 0;
    }
    for (Pair pair : pairs) {
      for (int q = 0; q < blocks; q++) {
        for (int l = 0; l < blocks; l++) {
          double share = tau[pair.source() * blocks + q] * tau[pair.target() * blocks + l];
          // What rounding leaves of an impossible pair does not count.
          sum += share > 1e-11 ? share * logDensity(pair, model.between(q, l)) : 0;
        }
      }
    }
    return sum;
  }

  /** The log-likelihood of a model with two blocks on each side, summed over every partition. */
  double logLikelihood(BlockModel model) {
    double[] terms = new double[1 << network.size()];
    int[] labels = new int[network.size()];
    for (int bits = 0; bits < terms.length; bits++) {
      for (int node = 0; node < labels.length; node++) {
        labels[node] = 2 * network.nodes().sideOf(node) + ((bits >> node) & 1);
      }
      terms[bits] = elbo(model, indicators(labels, model.blocks().total()));
    }
    return LogSpace.sum(terms);
  }

  static double[] indicators(int[] labels, int blocks) {
    double[] tau = new double[labels.length * blocks];
    for (int node = 0; node < labels.length; node++) {
      tau[node * blocks + labels[node]] = 1;
    }
    return tau;
  }
}
