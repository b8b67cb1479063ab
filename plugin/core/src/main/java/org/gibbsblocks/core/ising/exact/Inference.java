package org.gibbsblocks.core.ising.exact;

import org.gibbsblocks.core.estimate.Means;
import org.gibbsblocks.core.estimate.Moments;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.ising.model.UniformLattice;

/**
 * Exact inference for the models on one graph. Each question goes to the cheapest back end that can
 * answer it, chosen by the problem alone. Keep the instance while the parameters change: it holds
 * the elimination order. Any thread may use it. A model or family on another graph, or with other
 * spins, is an {@link IllegalArgumentException}.
 */
public interface Inference {
  static Inference of(Graph graph, Spins spins) {
    return new ExactPlanner(graph, spins);
  }

  /** Log Z of a lattice of any size, which is laid out only where that is cheapest. */
  static Computation<Double> logZ(UniformLattice lattice) {
    return new UniformLatticePlanner(lattice).logZ();
  }

  Computation<Double> logZ(IsingModel model);

  /** The law of each site and the mean of each edge. */
  Computation<Marginals> marginals(IsingModel model);

  /** Log Z and its gradient by the parameters. */
  Computation<Means> means(Family family, double[] parameters);

  /** The same where they need only bring a search near its maximum. */
  default Computation<Means> roughMeans(Family family, double[] parameters) {
    return means(family, parameters);
  }

  /** The same as {@link #means} with the Hessian. */
  Computation<Moments> moments(Family family, double[] parameters);

  ExactSampler sampler(IsingModel model);
}
