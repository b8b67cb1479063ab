package org.gibbsblocks.core.ising.exact;

import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;

/**
 * The marginals of a law, or of a signed measure such as a law's derivative.
 *
 * @param sites by site x states + state
 * @param edges the mean of what each edge's coupling multiplies
 */
record Tally(Spins spins, double[] sites, double[] edges) {
  static Tally empty(Graph graph, Spins spins) {
    return new Tally(spins, new double[graph.sites() * spins.states()], new double[graph.edges()]);
  }

  static List<Tally> empty(IsingModel model, int count) {
    return Stream.generate(() -> empty(model.graph(), model.spins())).limit(count).toList();
  }

  static double bytes(Graph graph, Spins spins) {
    return 8.0 * graph.sites() * spins.states() + 8.0 * graph.edges();
  }

  double[] means(Family family) {
    double[] fields = new double[sites.length / spins.states() * spins.fieldsPerSite()];
    for (int index = 0; index < sites.length; index++) {
      int state = index % spins.states();
      fields[spins.fieldIndex(index / spins.states(), state)] += spins.value(state) * sites[index];
    }
    return family.terms().stream()
        .mapToDouble(term -> term.fields().dot(fields) + term.edges().dot(edges))
        .toArray();
  }

  Marginals marginals(double logZ) {
    for (int index = 0; index < sites.length; index++) {
      sites[index] = Math.max(0, Math.min(1, sites[index]));
    }
    return new Marginals(logZ, spins.states(), sites, edges);
  }
}
