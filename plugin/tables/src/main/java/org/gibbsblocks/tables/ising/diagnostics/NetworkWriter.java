package org.gibbsblocks.tables.ising.diagnostics;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.gibbsblocks.core.ising.stability.Centrality;
import org.gibbsblocks.core.ising.stability.NetworkStability;
import org.gibbsblocks.core.ising.stability.Predictability;
import org.gibbsblocks.core.ising.stability.Spread;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;

/** Writes what was found out about a questionnaire's network. {@code rows} begins each row. */
record NetworkWriter(ItemNetwork network) {
  private static final Spread NONE = new Spread(Double.NaN, Double.NaN, Double.NaN);

  void writeItems(Supplier<TableWriter> rows) {
    double[] strength = network.centrality(Centrality.STRENGTH);
    double[] influence = network.centrality(Centrality.EXPECTED_INFLUENCE);
    for (int item = 0; item < strength.length; item++) {
      Predictability predicted = network.predictability().get(item);
      rows.get()
          .text(network.names().get(item))
          .real(strength[item])
          .real(influence[item])
          .realOrMissing(predicted.normalisedAccuracy())
          .realOrMissing(predicted.accuracy())
          .realOrMissing(predicted.explainedVariance())
          .endRow();
    }
  }

  void writeEdges(Supplier<TableWriter> rows) {
    for (int edge = 0; edge < network.couplings().length; edge++) {
      Optional<NetworkStability.Edge> resampled = network.bootstrapped(edge);
      TableWriter out =
          rows.get()
              .text(network.source(edge))
              .text(network.target(edge))
              .real(network.couplings()[edge]);
      write(resampled.map(NetworkStability.Edge::coupling).orElse(NONE), out)
          .realOrMissing(resampled.map(NetworkStability.Edge::inclusion).orElse(Double.NaN))
          .endRow();
    }
  }

  void writeStability(Supplier<TableWriter> rows) {
    for (Centrality centrality : Centrality.values()) {
      for (NetworkStability.Drop drop :
          network.stability().map(all -> all.drops(centrality)).orElse(List.of())) {
        TableWriter out =
            rows.get().text(Option.labelOf(centrality)).real(drop.dropped()).whole(drop.kept());
        write(drop.correlation(), out).real(drop.stableShare()).endRow();
      }
    }
  }

  /** The summary's cells from CS strength on. */
  static void writeFigures(Optional<NetworkStability> stability, TableWriter out) {
    if (stability.isEmpty()) {
      out.missing().missing().missing().missing().missing();
      return;
    }
    NetworkStability.Tally bootstrap = stability.get().bootstrap();
    NetworkStability.Tally subsets = stability.get().subsets();
    out.real(stability.get().coefficient(Centrality.STRENGTH))
        .real(stability.get().coefficient(Centrality.EXPECTED_INFLUENCE))
        .whole(bootstrap.refits())
        .whole(bootstrap.withConstantItem() + subsets.withConstantItem())
        .whole(bootstrap.failed() + subsets.failed());
  }

  private static TableWriter write(Spread spread, TableWriter out) {
    return out.realOrMissing(spread.mean())
        .realOrMissing(spread.lower())
        .realOrMissing(spread.upper());
  }
}
