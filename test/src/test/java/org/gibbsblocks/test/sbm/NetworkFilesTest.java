package org.gibbsblocks.test.sbm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Networks in the forms that people save them in give the figures of the clean form. */
class NetworkFilesTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "gephi-directed, -294.394",
    "adjacency-matrix, -214.12",
    "incidence-matrix, -202.454",
    "i-j-edges, -214.12",
    "provenance-column, -214.12",
    "edge-flag, -214.12"
  })
  void edges(String name, double icl) {
    assertThat(fit(input(name)).figure("ICL")).isCloseTo(icl, within(1e-3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"src-dst-graph", "zero-count-graph"})
  void graphs(String name) {
    Command exact =
        Command.ok(
            folder,
            "ising-likelihood",
            "--graph=" + input(name),
            "--model=" + input(name + "-model"));
    assertThat(exact.figure("Log Z")).isCloseTo(4.69525, within(1e-5));
  }

  @Test
  void fungusTreeAsAMatrixHasTheEdgeListsIcl() throws IOException {
    List<Map<String, String>> rows = Command.read(Available.reference("sbm/fungus_tree.edges.csv"));
    Set<String> edges =
        rows.stream().map(row -> row.get("source") + row.get("target")).collect(Collectors.toSet());
    List<String> trees = rows.stream().map(row -> row.get("target")).distinct().toList();
    List<String> lines = new ArrayList<>(List.of("," + String.join(",", trees)));
    for (String fungus : rows.stream().map(row -> row.get("source")).distinct().toList()) {
      lines.add(
          trees.stream()
              .map(tree -> edges.contains(fungus + tree) ? "1" : "0")
              .collect(Collectors.joining(",", fungus + ",", "")));
    }

    Path matrix = Files.write(folder.resolve("matrix.csv"), lines);
    assertThat(
            Command.ok(
                    folder.resolve("out"),
                    "sbm-vem",
                    "--edges=" + matrix,
                    "--criterion=icl",
                    "--degree-corrected=false")
                .figure("ICL"))
        .isCloseTo(-1616.308, within(1e-3));
  }

  private static Path input(String name) {
    return Available.reference("../inputs/" + name + ".csv");
  }

  private Command fit(Path edges) {
    return Command.ok(folder.resolve("fit"), "sbm-vem", "--edges=" + edges);
  }
}
