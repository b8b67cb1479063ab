package org.gibbsblocks.tables.ising.diagnostics;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.stability.Centrality;
import org.gibbsblocks.core.ising.stability.NetworkStability;
import org.gibbsblocks.core.ising.stability.Predictability;

/**
 * A questionnaire's network, and what was found out about it.
 *
 * @param names of the graph's sites
 * @param couplings the model's, by edge
 * @param stability empty where the model was not refitted
 */
record ItemNetwork(
    List<String> names,
    Graph graph,
    double[] couplings,
    List<Predictability> predictability,
    Optional<NetworkStability> stability) {
  double[] centrality(Centrality centrality) {
    return centrality.of(graph, couplings);
  }

  String source(int edge) {
    return names.get(graph.source(edge));
  }

  String target(int edge) {
    return names.get(graph.target(edge));
  }

  Optional<NetworkStability.Edge> bootstrapped(int edge) {
    return stability
        .map(NetworkStability::edges)
        .filter(all -> !all.isEmpty())
        .map(all -> all.get(edge));
  }
}
