package org.gibbsblocks.core.sbm.internal.spectral;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.law.EdgeLaw;

/**
 * What a spectral method sees of an edge: a mix of its presence and its weight, since blocks may
 * differ in either.
 */
public record EdgeSignal(double presence, double perValue, boolean root) {
  /** Counts enter by their root, which evens out their noise. */
  public static EdgeSignal of(Network network) {

    DoubleSummaryStatistics sizes =
        IntStream.range(0, network.layers())
            .mapToObj(layer -> network.directions().get(network.forward(layer)).edges().values())
            .flatMapToDouble(Arrays::stream)
            .map(Math::abs)
            .summaryStatistics();
    double size = sizes.getCount() > 0 ? sizes.getAverage() : 1;
    boolean counts = network.law().support() == EdgeLaw.Support.COUNTS && sizes.getCount() > 0;
    return new EdgeSignal(
        network.likelihood().countsEdges() ? 1 : 0,
        counts || size < Double.MIN_NORMAL ? 1 : 1 / size,
        counts);
  }

  /** Another mix, where presence and weight are separate. */
  public EdgeSignal varied(UniformRandomProvider random) {
    return presence == 0
        ? this
        : new EdgeSignal(presence, perValue * (random.nextInt(5) - 2) * random.nextDouble(2), root);
  }

  double at(Adjacency edges, int entry) {
    double value = edges.value(entry);
    return presence + perValue * (root ? Math.sqrt(value) : value);
  }
}
