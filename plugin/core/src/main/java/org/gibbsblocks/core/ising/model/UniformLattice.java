package org.gibbsblocks.core.ising.model;

import java.util.Arrays;
import java.util.Map;

/**
 * A full rectangle whose sites all have the same field and whose edges have their direction's
 * coupling. It has no arrays by site, so it may be of any size.
 *
 * @param field one site's {@link Spins#fieldsPerSite} fields
 * @param couplings a direction that is left out has coupling 0
 */
public record UniformLattice(
    Shape shape, Spins spins, double[] field, Map<Direction, Double> couplings) {
  public UniformLattice {
    if (field.length != spins.fieldsPerSite()) {
      throw new IllegalArgumentException("the field does not match the spins");
    }
    couplings = Map.copyOf(couplings);
  }

  public double coupling(Direction direction) {
    return shape.edges(direction) == 0 ? 0 : couplings.getOrDefault(direction, 0.0);
  }

  /** The model on a lattice, which may have another shape than this one. */
  public IsingModel on(Lattice lattice) {
    double[] fields = new double[Math.multiplyExact(lattice.graph().sites(), field.length)];
    Arrays.setAll(fields, index -> field[index % field.length]);
    double[] byEdge = new double[lattice.graph().edges()];
    for (Direction direction : shape.directions()) {
      lattice.edges(direction).addTo(byEdge, coupling(direction));
    }
    return new IsingModel(spins, lattice.graph(), fields, byEdge);
  }
}
