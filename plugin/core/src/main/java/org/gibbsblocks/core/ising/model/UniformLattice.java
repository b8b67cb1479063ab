package org.gibbsblocks.core.ising.model;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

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

  /** The model as a uniform lattice, if it is one. */
  public static Optional<UniformLattice> of(IsingModel model) {
    return model
        .graph()
        .placement()
        .filter(Placement::isFull)
        .flatMap(full -> of(model, full.shape()));
  }

  private static Optional<UniformLattice> of(IsingModel model, Shape shape) {
    int perSite = model.spins().fieldsPerSite();
    boolean uniform = repeats(model.fields(), 0, model.fields().length, perSite);
    Map<Direction, Double> couplings = new EnumMap<>(Direction.class);
    int from = 0;
    for (Direction direction : shape.directions()) {
      int to = from + (int) shape.edges(direction);
      uniform = uniform && repeats(model.couplings(), from, to, 1);
      couplings.put(direction, to > from ? model.couplings()[from] : 0);
      from = to;
    }
    return uniform
        ? Optional.of(
            new UniformLattice(
                shape, model.spins(), Arrays.copyOf(model.fields(), perSite), couplings))
        : Optional.empty();
  }

  private static boolean repeats(double[] values, int from, int to, int period) {
    return to - from <= period
        || Arrays.equals(values, from, to - period, values, from + period, to);
  }

  /** What a site's field adds to the exponent when it is in this state. */
  public double sitePotential(int state) {
    return field[spins.fieldIndex(0, state)] * spins.value(state);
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
