package org.gibbsblocks.core.ising.fit.hidden;

import java.util.Arrays;
import java.util.Optional;
import org.gibbsblocks.core.ising.compressed.CompressedInference;
import org.gibbsblocks.core.ising.compressed.front.Truncation;
import org.gibbsblocks.core.ising.exact.Answer;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.exact.Marginals;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Lattice;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.jspecify.annotations.Nullable;

/** The exact and the compressed back end, for the Potts models on one lattice. */
final class LatticeSums {
  /** No wider lattice is planned for exact sums. */
  private static final int WIDEST_EXACT = 24;

  /** No further rank is tried whose pass is expected to take more seconds than this. */
  private static final double PATIENCE = 40;

  final Lattice lattice;
  private final Graph graph;
  private final Spins spins;
  private final Optional<Inference> exact;
  private final double exactSeconds;
  private @Nullable CompressedInference compressed;

  LatticeSums(Lattice lattice, int states) {
    this.lattice = lattice;
    graph = lattice.graph();
    spins = Spins.potts(states);
    exact =
        Math.min(lattice.rows(), lattice.columns()) <= WIDEST_EXACT
            ? Optional.of(Inference.of(graph, spins))
            : Optional.empty();
    exactSeconds =
        exact
            .map(found -> found.marginals(model(everywhere(new double[states]), 1)).cost())
            .filter(cost -> cost.isWithin(Effort.SURE.quickSeconds))
            .map(cost -> cost.seconds())
            .orElse(Double.POSITIVE_INFINITY);
  }

  boolean isExact(Effort effort) {
    return exactSeconds <= effort.quickSeconds;
  }

  /** The rank of a rough pass: two for each way of being ordered. */
  static int roughRank(int states) {
    return 2 * states + 1;
  }

  /** The same fields at every site. */
  double[] everywhere(double[] fields) {
    double[] all = new double[graph.sites() * fields.length];
    Arrays.setAll(all, at -> fields[at % fields.length]);
    return all;
  }

  Answer<Marginals> exact(double[] fields, double coupling, Run run) {
    return exact.orElseThrow().marginals(model(fields, coupling)).answer(run);
  }

  Answer<Marginals> rough(double[] fields, double coupling, Truncation truncation, Run run) {
    return compressed().roughMarginals(model(fields, coupling), truncation, run);
  }

  /** The error is above the tolerance where that is out of reach. */
  Answer<Marginals> sure(double[] fields, double coupling, double tolerance, Run run) {
    return compressed().marginals(model(fields, coupling), Math.min(1, tolerance), run);
  }

  private IsingModel model(double[] fields, double coupling) {
    double[] couplings = new double[graph.edges()];
    Arrays.fill(couplings, coupling);
    return new IsingModel(spins, graph, fields, couplings);
  }

  private CompressedInference compressed() {
    if (compressed == null) {
      compressed =
          CompressedInference.of(graph, spins)
              .orElseThrow(
                  () ->
                      new Refusal(
                          "The map cannot be compressed. Use 4 neighbours or fewer states."))
              .givingUpAt(PATIENCE);
    }
    return compressed;
  }
}
