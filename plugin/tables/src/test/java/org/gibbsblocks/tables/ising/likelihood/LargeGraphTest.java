package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertRefused;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.junit.jupiter.api.Test;

/** A model table carries a graph of thousands of edges. */
class LargeGraphTest {
  private final List<String> data = new ArrayList<>(List.of("Node,Value"));
  private final Trial.Ran fit;

  LargeGraphTest() {
    Random random = new Random(1);
    List<String> path = new ArrayList<>(List.of("Source,Target"));
    for (int node = 0; node < 5000; node++) {
      data.add("plot " + node + "," + random.nextInt(2));
      if (node > 0) {
        path.add("plot " + (node - 1) + ",plot " + node);
      }
    }
    fit = on(data).table(IsingSettings.GRAPH, parse(path)).run();
  }

  @Test
  void theFitEvaluatesWithoutItsGraph() {
    Trial.Ran again = on(data).table(DataSettings.MODEL, fit.table("model")).run();
    assertThat(again.figure("Log-likelihood"))
        .isCloseTo(fit.figure("Log-likelihood"), within(1e-8));
  }

  @Test
  void aListThatASpreadsheetCutIsRefused() {
    String edges = fit.texts("model", "Edge list").get(0);
    List<String> cut =
        fit.lines("model").stream()
            .map(line -> line.replace(edges, edges.substring(0, 32_767)))
            .toList();
    assertRefused(on(data).table(DataSettings.MODEL, parse(cut)), "Edge list", "spreadsheet");
  }
}
