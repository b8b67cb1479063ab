package org.gibbsblocks.test.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Each file that ../shared/inputs/README.md lists gives its stated result, or an allowed refusal.
 */
class UntidyInputsTest {
  private static final Pattern LISTED =
      Pattern.compile("(?m)^\\| (\\S+) \\|[^|]*\\| `(.*)` \\|[^|]*\\| (.*) \\| (yes)? \\|$");

  private static final Map<String, String> PORT_OF_FIGURE =
      Map.of(
          "last Estimate", "model",
          "last Probability", "marginals",
          "last Log prefix probability", "scores",
          "ICL", "summary",
          "Log Z", "summary");

  /** The cause and the remedy that each refusal must name. */
  private static final Map<String, List<String>> REFUSALS =
      Map.ofEntries(
          refusal("no-data-code", "-9999", "missing-values"),
          refusal("survey-flag", "\"Observed\", \"Blight\"", "value-column"),
          refusal("batches", "\"Sample\" would part neighbours", "sample-column"),
          refusal("padded-ids", "leading zeros", "Write all columns in the same way"),
          refusal("absorbing-state", "\"dead\" add up to 0", "goes to itself"),
          refusal("rows-not-one", "\"ill\" add up to 0.6", "scale to weights"),
          refusal("no-header-edges", "\"13\"", "--header=false"));

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> eachFile() throws IOException {
    List<MatchResult> rows =
        LISTED.matcher(Files.readString(Available.input("README.md"))).results().toList();
    assertThat(rows).hasSizeGreaterThanOrEqualTo(28);
    return rows.stream()
        .map(
            row ->
                dynamicTest(
                    row.group(1),
                    () -> check(row.group(1), row.group(2), row.group(3), row.group(4) != null)));
  }

  private void check(String file, String line, String result, boolean mayRefuse) {
    String name = file.substring(0, file.indexOf('.'));
    List<String> arguments = new ArrayList<>(List.of(line.split(" ")));
    arguments.set(1, arguments.get(1) + "=" + Available.input(file));
    for (String port : List.of("model", "potentials")) {
      Path other = Available.input(name + "-" + port + ".csv");
      if (Files.exists(other)) {
        arguments.add("--" + port + "=" + other);
      }
    }
    Command command = Command.run(folder.resolve(name), arguments.toArray(String[]::new));

    if (REFUSALS.containsKey(name)) {
      assertThat(mayRefuse).as("%s may be refused", file).isTrue();
      assertThat(command.exitCode()).as(file).isEqualTo(2);
      assertThat(command.err()).as(file).contains(REFUSALS.get(name));
      return;
    }
    assertThat(command.exitCode()).as("%s: %s", file, command.err()).isZero();
    String figure = result.substring(0, result.lastIndexOf(' '));
    assertThat(PORT_OF_FIGURE).as("%s has a result", file).containsKey(figure);
    double[] values = command.numbers(PORT_OF_FIGURE.get(figure), figure.replace("last ", ""));
    // The results are stated to six digits.
    BigDecimal stated = new BigDecimal(result.substring(figure.length() + 1));
    double halfUnit = 0.5 * Math.pow(10, stated.precision() - stated.scale() - 6);
    assertThat(values[values.length - 1])
        .as(file)
        .isCloseTo(stated.doubleValue(), within(halfUnit));
  }

  private static Map.Entry<String, List<String>> refusal(String name, String cause, String remedy) {
    return Map.entry(name, List.of(cause, remedy));
  }
}
