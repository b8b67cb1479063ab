package org.gibbsblocks.test.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Log Z and marginals against GiRaF and the UAI 2014 inference competition. */
class ReferenceLogZTest {
  @TempDir Path folder;

  @Test
  void everyConstantOfGirafIsMatched() throws IOException {
    List<Map<String, String>> cases = Command.read(Available.reference("ising/giraf-logz.csv"));
    List<String> model =
        new ArrayList<>(List.of("Model,Spins,Rows,Columns,Neighbours,Term,State,Estimate"));
    for (int k = 0; k < cases.size(); k++) {
      Map<String, String> row = cases.get(k);
      String start =
          String.join(
              ",", "" + k, "potts", row.get("rows"), row.get("cols"), row.get("neighbours"));
      for (String direction : List.of("horizontal", "vertical", "diagonal", "antidiagonal")) {
        model.add(start + "," + direction + " coupling,," + row.get("beta_" + direction));
      }
      String[] fields = row.get("potentials").split(";", -1);
      for (int state = 0; state < fields.length; state++) {
        model.add(start + ",field," + state + "," + fields[state]);
      }
    }

    double[] logZ = evaluate(model, "--marginals=false").numbers("summary", "Log Z");

    assertThat(logZ).hasSameSizeAs(cases);
    for (int k = 0; k < logZ.length; k++) {
      double expected = Double.parseDouble(cases.get(k).get("log_z"));
      assertThat(logZ[k])
          .as("%s", cases.get(k))
          .isCloseTo(expected, within(1e-9 * Math.abs(expected)));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Grids_11", "Grids_15", "Segmentation_11"})
  void aUaiNetworkHasItsPublishedLogZAndMarginals(String name) throws IOException {
    List<Map<String, String>> nodes = uai(name + "-nodes");
    List<String> model = new ArrayList<>(List.of("Term,Source,Target,Estimate"));
    nodes.forEach(row -> model.add("field," + row.get("node") + ",," + row.get("field")));
    for (Map<String, String> row : uai(name + "-edges")) {
      model.add(
          String.join(",", "coupling", row.get("source"), row.get("target"), row.get("coupling")));
    }
    Map<String, String> summary =
        uai("summary").stream().filter(row -> row.get("name").equals(name)).findAny().orElseThrow();

    Command command = evaluate(model, "--marginals=true");

    double logZ = command.figure("Log Z") + Double.parseDouble(summary.get("offset"));
    assertThat(logZ).isCloseTo(Double.parseDouble(summary.get("own_ln_z")), within(1e-8));
    assertThat(logZ / Math.log(10))
        .isCloseTo(Double.parseDouble(summary.get("published_log10_z")), within(5e-4));
    assertThat(command.numbers("sites", "Probability"))
        .containsExactly(
            nodes.stream()
                .mapToDouble(row -> Double.parseDouble(row.get("published_p_plus")))
                .toArray(),
            within(1e-6));
  }

  private static List<Map<String, String>> uai(String file) {
    return Command.read(Available.reference("ising/uai/" + file + ".csv"));
  }

  private Command evaluate(List<String> model, String marginals) throws IOException {
    Path file = Files.write(folder.resolve("typed.csv"), model);
    return Command.ok(folder.resolve("out"), "ising-likelihood", "--model=" + file, marginals);
  }
}
