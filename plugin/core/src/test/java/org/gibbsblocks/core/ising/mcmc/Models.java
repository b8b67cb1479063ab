package org.gibbsblocks.core.ising.mcmc;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.numerics.RandomStreams;

/** Models for the samplers' tests. */
public final class Models {
  private Models() {}

  public static IsingModel ising(
      int rows, int columns, Boundary boundary, double field, double coupling) {
    return uniform(Spins.PLUS_MINUS, lattice(rows, columns, boundary), coupling, field);
  }

  public static Graph lattice(int rows, int columns, Boundary boundary) {
    return Lattice.of(new Shape(rows, columns, 4, boundary)).graph();
  }

  /** {@code field} is one site's; Potts states past its end have none. */
  public static IsingModel uniform(Spins spins, Graph graph, double coupling, double... field) {
    double[] ofSite = Arrays.copyOf(field, spins.fieldsPerSite());
    double[] fields = new double[graph.sites() * ofSite.length];
    Arrays.setAll(fields, index -> ofSite[index % ofSite.length]);
    double[] couplings = new double[graph.edges()];
    Arrays.fill(couplings, coupling);
    return new IsingModel(spins, graph, fields, couplings);
  }

  /**
   * Fields from -{@code field} to {@code field}, and couplings from {@code least} to {@code most}.
   */
  public static IsingModel random(
      Spins spins, Graph graph, double field, double least, double most, long seed) {
    UniformRandomProvider random = RandomStreams.of(seed);
    return new IsingModel(
        spins,
        graph,
        random
            .doubles((long) graph.sites() * spins.fieldsPerSite())
            .map(u -> field * (2 * u - 1))
            .toArray(),
        random.doubles(graph.edges(), least, most).toArray());
  }

  /** Couplings of this size and a random sign. */
  public static IsingModel glass(Graph graph, double size, long seed) {
    IsingModel model = random(Spins.PLUS_MINUS, graph, 0, -1, 1, seed);
    Arrays.setAll(model.couplings(), edge -> Math.copySign(size, model.couplings()[edge]));
    return model;
  }

  public static int[] nothingHeld(IsingModel model) {
    int[] held = new int[model.graph().sites()];
    Arrays.fill(held, IsingModel.FREE);
    return held;
  }
}
