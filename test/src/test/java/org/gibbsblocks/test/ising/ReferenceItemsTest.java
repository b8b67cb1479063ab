package org.gibbsblocks.test.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real questionnaires against enumeration and IsingFit. */
class ReferenceItemsTest {
  @TempDir Path folder;

  @Test
  void fiveLikertItemsMatchEnumerationWithNoSetting() throws IOException {
    List<String> complete =
        Files.readAllLines(Available.reference("ising/bfi.csv")).stream()
            .map(line -> List.of(line.split(",", -1)).subList(0, 5))
            .filter(answers -> !answers.contains(""))
            .map(answers -> String.join(",", answers))
            .toList();
    Command fit =
        Command.ok(
            folder, "ising-likelihood", "--data=" + Files.write(folder.resolve("a.csv"), complete));

    assertThat(fit.figure("Log-likelihood")).isCloseTo(-19404.7361, within(1e-4));
    assertThat(edges(fit.rows("model"), "Estimate").get("A1 A2")).isCloseTo(-0.1678, within(1e-4));
  }

  @Test
  void nodewiseKeepsTheEdgesOfIsingFit() {
    Command fit =
        Command.ok(
            folder,
            "ising-likelihood",
            "--data=" + Available.reference("ising/epi.csv"),
            "--estimator=nodewise",
            "--spins=0/1",
            "--marginals=false");
    Map<String, Double> ours = edges(fit.rows("model"), "Estimate");
    Map<String, Double> theirs =
        edges(Command.read(Available.reference("ising/epi-isingfit.csv")), "Weight");

    assertThat(ours.keySet()).hasSize(310).isEqualTo(theirs.keySet());
    // One step of the grid of weights moves a coupling by about this much.
    theirs.forEach((pair, weight) -> assertThat(ours.get(pair)).isCloseTo(weight, within(0.02)));
  }

  private static Map<String, Double> edges(List<Map<String, String>> rows, String column) {
    return rows.stream()
        .filter(row -> !row.get("Target").isEmpty() && Double.parseDouble(row.get(column)) != 0)
        .collect(
            Collectors.toMap(
                row -> row.get("Source") + " " + row.get("Target"),
                row -> Double.parseDouble(row.get(column))));
  }
}
