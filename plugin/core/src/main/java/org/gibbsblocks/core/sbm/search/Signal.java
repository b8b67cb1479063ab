package org.gibbsblocks.core.sbm.search;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.sbm.law.EdgeLaw;
import org.gibbsblocks.core.sbm.network.Adjacency;
import org.gibbsblocks.core.sbm.network.Network;

/**
 * What a spectral method sees of an edge: a mix of its presence and its weight, since blocks may
 * differ in either.
 */
record Signal(double presence, double perValue, boolean root) {
  /** Counts enter by their root, which evens out their noise. */
  static Signal of(Network network) {
    double[] values = network.directions().get(0).edges().values();
    double size = Arrays.stream(values).map(Math::abs).average().orElse(1);
    boolean counts = network.law().support() == EdgeLaw.Support.COUNTS && values.length > 0;
    return new Signal(
        network.emission().countsEdges() ? 1 : 0,
        counts || size < Double.MIN_NORMAL ? 1 : 1 / size,
        counts);
  }

  /** Another mix, where presence and weight are separate. */
  Signal varied(UniformRandomProvider random) {
    return presence == 0
        ? this
        : new Signal(presence, perValue * (random.nextInt(5) - 2) * random.nextDouble(2), root);
  }

  double at(Adjacency edges, int entry) {
    double value = edges.value(entry);
    return presence + perValue * (root ? Math.sqrt(value) : value);
  }
}
