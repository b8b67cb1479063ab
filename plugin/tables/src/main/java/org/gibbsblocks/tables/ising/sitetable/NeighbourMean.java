package org.gibbsblocks.tables.ising.sitetable;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.run.Run;

/** Fills the gaps in a covariate, working inwards from the sites that have a value. */
final class NeighbourMean {
  private NeighbourMean() {}

  /**
   * Replaces each NaN by the mean of the neighbours that have a value. Each round sees the values
   * of earlier rounds only, so the order of the sites does not matter.
   *
   * @return a site that no value reaches, or -1
   */
  static int fill(double[] values, Graph graph, Run run) {
    int[] front = gaps(values).filter(site -> !Double.isNaN(mean(values, graph, site))).toArray();
    while (front.length > 0) {
      run.checkCancelled();
      double[] means =
          Arrays.stream(front).mapToDouble(site -> mean(values, graph, site)).toArray();
      for (int k = 0; k < front.length; k++) {
        values[front[k]] = means[k];
      }
      front =
          Arrays.stream(front)
              .flatMap(site -> neighbours(graph, site))
              .filter(site -> Double.isNaN(values[site]))
              .distinct()
              .toArray();
    }
    return gaps(values).findFirst().orElse(-1);
  }

  private static IntStream gaps(double[] values) {
    return IntStream.range(0, values.length).filter(site -> Double.isNaN(values[site]));
  }

  private static double mean(double[] values, Graph graph, int site) {
    return neighbours(graph, site)
        .mapToDouble(neighbour -> values[neighbour])
        .filter(value -> !Double.isNaN(value))
        .average()
        .orElse(Double.NaN);
  }

  private static IntStream neighbours(Graph graph, int site) {
    return IntStream.range(0, graph.degree(site)).map(k -> graph.neighbour(site, k));
  }
}
