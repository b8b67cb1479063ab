package org.gibbsblocks.core.ising.exact.order;

import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.exact.Marginals;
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
public record MarginalTally(Spins spins, double[] sites, double[] edges) {
  public static MarginalTally empty(Graph graph, Spins spins) {
    return new MarginalTally(
        spins, new double[graph.sites() * spins.states()], new double[graph.edges()]);
  }

  public static List<MarginalTally> empty(IsingModel model, int count) {
    return Stream.generate(() -> empty(model.graph(), model.spins())).limit(count).toList();
  }

  public static double bytes(Graph graph, Spins spins) {
    return 8.0 * graph.sites() * spins.states() + 8.0 * graph.edges();
  }

  public double[] means(Family family) {
    double[] fields = new double[sites.length / spins.states() * spins.fieldsPerSite()];
    for (int index = 0; index < sites.length; index++) {
      int state = index % spins.states();
      fields[spins.fieldIndex(index / spins.states(), state)] += spins.value(state) * sites[index];
    }
    return family.terms().stream()
        .mapToDouble(term -> term.fields().dot(fields) + term.edges().dot(edges))
        .toArray();
  }

  public Marginals marginals(double logZ) {
    for (int index = 0; index < sites.length; index++) {
      sites[index] = Math.max(0, Math.min(1, sites[index]));
    }
    return new Marginals(logZ, spins.states(), sites, edges);
  }
}
