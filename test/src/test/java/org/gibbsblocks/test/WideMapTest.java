package org.gibbsblocks.test;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WideMapTest {
  @TempDir Path folder;

  /** The figures are those of the reference data's README. */
  @Test
  void theRainForestGetsItsMaximumLikelihoodByDefault() {
    Command fit =
        Command.ok(
            folder,
            "ising-likelihood",
            "--data=" + Available.reference("ising/bei.csv"),
            "--covariates=elev",
            "--covariates=grad");

    assertThat(fit.figure("Log-likelihood")).isCloseTo(-2731.79329, within(1e-5));
    assertThat(fit.figure("Log-likelihood error")).isBetween(1e-12, 1e-3);
    assertThat(fit.numbers("model", "Estimate"))
        .containsExactly(new double[] {-0.77213, 0.0040892, 1.33114, 0.269122}, within(1e-5));
    assertThat(fit.numbers("model", "Std. error"))
        .containsExactly(new double[] {0.17395, 0.0011306, 0.18276, 0.009451}, within(2e-5));
    assertThat(fit.out()).contains("compressed, rank");
  }

  @Test
  void aMostlyMissingMapGetsTheConditionalsOfItsGapsOneByOne() throws IOException {
    Random random = new Random(1);
    Path data = map(10, 150, (row, column) -> random.nextInt(5) == 0 ? random.nextInt(2) : -1);
    Path model =
        Files.writeString(folder.resolve("given.csv"), "Term,Estimate\nfield,-0.1\ncoupling,0.3\n");
    double[] conditionals =
        evaluated(data, model, "compressed").numbers("sites", "Conditional probability");
    Command exact = evaluated(data, model, "exact");

    assertThat(conditionals)
        .containsExactly(exact.numbers("sites", "Conditional probability"), within(1e-5));
    assertThat(exact.figure("Log-likelihood error")).isZero();
    // An observed site's law is the prediction that it gets once its value is taken away.
    var lines = Files.readAllLines(data);
    int line =
        IntStream.range(700, 1500)
            .filter(k -> !lines.get(k).endsWith(","))
            .findFirst()
            .orElseThrow();
    lines.set(line, lines.get(line).replaceAll("[01]$", ""));
    double[] predicted =
        evaluated(Files.write(data, lines), model, "exact")
            .numbers("sites", "Conditional probability");
    assertThat(conditionals[line - 1]).isCloseTo(predicted[line - 1], within(1e-5));
  }

  @Test
  void manyItemsFallBackOnPseudoLikelihoodWithAWarning() throws IOException {
    Random random = new Random(2);
    StringBuilder answers =
        new StringBuilder(
            IntStream.range(0, 35).mapToObj(k -> "item" + k).collect(Collectors.joining(",")));
    for (int row = 0; row < 300; row++) {
      answers
          .append('\n')
          .append(random.ints(35, 0, 2).mapToObj(String::valueOf).collect(Collectors.joining(",")));
    }
    Command fit =
        Command.ok(
            folder,
            "ising-likelihood",
            "--layout=items",
            "--data=" + Files.writeString(folder.resolve("items.csv"), answers));

    assertThat(fit.err()).contains("The estimates are by pseudo-likelihood");
    assertThat(Command.read(fit.file("summary")).get(0))
        .containsEntry("Estimator", "pseudo-likelihood");
  }

  private Command evaluated(Path data, Path model, String estimator) {
    return Command.ok(
        folder.resolve(estimator),
        "ising-likelihood",
        "--data=" + data,
        "--model=" + model,
        "--estimator=" + estimator);
  }

  /** A negative value is missing. */
  private Path map(int rows, int columns, IntBinaryOperator values) throws IOException {
    StringBuilder text = new StringBuilder("Row,Column,Value\n");
    for (int cell = 0; cell < rows * columns; cell++) {
      int value = values.applyAsInt(cell / columns, cell % columns);
      text.append(1 + cell / columns)
          .append(',')
          .append(1 + cell % columns)
          .append(',')
          .append(value < 0 ? "" : value)
          .append('\n');
    }
    return Files.writeString(folder.resolve("map.csv"), text);
  }
}
