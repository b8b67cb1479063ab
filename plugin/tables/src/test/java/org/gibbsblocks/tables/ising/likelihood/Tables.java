package org.gibbsblocks.tables.ising.likelihood;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.Trial;
import org.gibbsblocks.tables.data.MemoryTable;
import org.gibbsblocks.tables.ising.layout.DataSettings;

/** Small data sets in each layout, and shorthand for running the node on them. */
final class Tables {
  /** A clustered 5 x 6 map. */
  static final List<String> MAP = List.of("110001", "111000", "010011", "000111", "100110");

  private Tables() {}

  static Trial node() {
    return Trial.of(new IsingLikelihoodNode());
  }

  static Trial on(List<String> data) {
    return node().table(DataSettings.DATA, parse(data));
  }

  static Trial on(String... data) {
    return on(List.of(data));
  }

  static MemoryTable parse(List<String> lines) {
    return Trial.parse(lines.toArray(String[]::new));
  }

  static List<String> sites(List<String> map) {
    return sites(map, value -> value);
  }

  /** A dot is a missing value, and a space no site. */
  static List<String> sites(List<String> map, UnaryOperator<String> spelling) {
    List<String> lines = new ArrayList<>(List.of("Row,Column,Value"));
    for (int row = 0; row < map.size(); row++) {
      for (int column = 0; column < map.get(row).length(); column++) {
        String value = map.get(row).substring(column, column + 1);
        if (!value.equals(" ")) {
          lines.add((row + 1) + "," + (column + 1) + "," + spelling.apply(value.replace(".", "")));
        }
      }
    }
    return lines;
  }

  static List<String> grid(List<String> map) {
    List<String> lines = new ArrayList<>(List.of(joined(map.get(0).length(), k -> "V" + (k + 1))));
    map.forEach(row -> lines.add(String.join(",", row.split("")).replace(".", "")));
    return lines;
  }

  /** Answers to items q1, q2, ... that share a cause. */
  static List<String> survey(int respondents, int items, int states, long seed) {
    Random random = new Random(seed);
    List<String> lines = new ArrayList<>(List.of(joined(items, k -> "q" + (k + 1))));
    for (int row = 0; row < respondents; row++) {
      int leaning = random.nextInt(states);
      lines.add(
          joined(items, k -> "" + (random.nextInt(3) == 0 ? leaning : random.nextInt(states))));
    }
    return lines;
  }

  /** The lines with one more column in front, whose values go by the row's number from 1. */
  static List<String> withColumn(String name, IntFunction<Object> value, List<String> lines) {
    return IntStream.range(0, lines.size())
        .mapToObj(row -> (row == 0 ? name : value.apply(row)) + "," + lines.get(row))
        .toList();
  }

  static List<String> with(List<String> lines, String... more) {
    return Stream.concat(lines.stream(), Stream.of(more)).toList();
  }

  static List<String> headed(String header, List<String> lines) {
    List<String> copy = new ArrayList<>(lines);
    copy.set(0, header);
    return copy;
  }

  static List<String> shuffled(List<String> lines, long seed) {
    List<String> copy = new ArrayList<>(lines);
    Collections.shuffle(copy.subList(1, copy.size()), new Random(seed));
    return copy;
  }

  /** Takes settings written as on the command line: "couplings=none boundary=torus". */
  static Trial set(Trial trial, String settings) {
    Pattern.compile(" ")
        .splitAsStream(settings)
        .filter(setting -> !setting.isEmpty())
        .map(setting -> setting.split("=", 2))
        .forEach(pair -> trial.set(pair[0], pair[1].split("\\+(?!1)", -1)));
    return trial;
  }

  static void assertSameFit(Trial.Ran actual, Trial.Ran expected) {
    for (String column : List.of("Estimate", "Std. error")) {
      assertThat(actual.numbers("model", column))
          .containsExactly(expected.numbers("model", column), within(1e-6));
    }
    assertThat(actual.figure("Log-likelihood"))
        .isCloseTo(expected.figure("Log-likelihood"), within(1e-8));
  }

  static void assertRefused(Trial trial, String... parts) {
    assertThatThrownBy(trial::run).isInstanceOf(Refusal.class).hasMessageContainingAll(parts);
  }

  static String joined(int count, IntFunction<String> cell) {
    return IntStream.range(0, count).mapToObj(cell).collect(Collectors.joining(","));
  }
}
