package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.gibbsblocks.tables.ising.likelihood.Tables.assertRefused;
import static org.gibbsblocks.tables.ising.likelihood.Tables.on;
import static org.gibbsblocks.tables.ising.likelihood.Tables.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
  void itsListsFitASpreadsheetsCellsAndMayBeSorted() {
    List<String> lines = Tables.shuffled(fit.lines("model"), 1);
    assertThat(lines.stream().flatMap(line -> Stream.of(line.split(","))))
        .allMatch(cell -> cell.length() < 32_767);
    assertThat(fit.texts("model", "Term")).containsExactly("field", "coupling", "continued");
    assertThat(on(data).table(DataSettings.MODEL, parse(lines)).run().figure("Log-likelihood"))
        .isCloseTo(fit.figure("Log-likelihood"), within(1e-8));
  }

  @Test
  void aListThatLostAPartIsRefused() {
    List<String> lines = fit.lines("model").subList(0, 3);
    assertRefused(on(data).table(DataSettings.MODEL, parse(lines)), "part 2", "continued");
  }

  @ParameterizedTest
  @CsvSource({"32767, 99999, Node list", "99999, 32767, Edge list"})
  void aListInOneCellIsReadUnlessASpreadsheetCutIt(int nodesCut, int edgesCut, String named) {
    assertThat(inOneCell(99_999, 99_999).run().figure("Log-likelihood"))
        .isCloseTo(fit.figure("Log-likelihood"), within(1e-8));
    assertRefused(inOneCell(nodesCut, edgesCut), named, "spreadsheet");
  }

  /** As release 0.1.0 wrote it. */
  private Trial inOneCell(int nodesCut, int edgesCut) {
    String nodes = Tables.joined(5000, node -> "plot " + node).replace(',', '|');
    String edges = Tables.joined(4999, node -> (node + 1) + "~" + (node + 2)).replace(',', '|');
    return on(data)
        .table(
            DataSettings.MODEL,
            "Term,Estimate,Structure,Node list,Edge list",
            "coupling," + fit.texts("model", "Estimate").get(1) + ",graph,,",
            String.join(
                ",",
                "field",
                fit.texts("model", "Estimate").get(0),
                "graph",
                nodes.substring(0, Math.min(nodes.length(), nodesCut)),
                edges.substring(0, Math.min(edges.length(), edgesCut))));
  }
}
