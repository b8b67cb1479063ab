package org.gibbsblocks.test.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gibbsblocks.cli.Main;
import org.gibbsblocks.test.Available;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the manual's commands. The decimal numbers from a block of commands to the next block or
 * heading must be in the tables that the block read or wrote. Slow commands stand in console
 * blocks.
 */
class ManualIT {
  private static final Pattern SHELL_BLOCK =
      Pattern.compile("(?s)```sh\n(.*?)```(.*?)(?=\n#|```|\\z)");
  private static final Pattern TABLE_OR_FOLDER = Pattern.compile("(?<![^ =])(out|examples)\\b\\S*");
  private static final Pattern WORD = Pattern.compile("(\"[^\"]*\"|'[^']*'|\\S)+");

  static List<Path> pagesWithCommands() throws IOException {
    return PagesTest.pages().stream().filter(page -> !blocks(page).isEmpty()).toList();
  }

  @ParameterizedTest
  @MethodSource("pagesWithCommands")
  void theCommandsOfAPageGiveTheNumbersThatItQuotes(Path page, @TempDir Path folder)
      throws IOException {
    for (MatchResult block : blocks(page)) {
      StringBuilder tables = new StringBuilder();
      for (String command : commands(block)) {
        run(command, folder);
        tables.append(tablesNamedBy(command, folder));
      }
      assertThat(QuotedNumbers.notAmong(block.group(2), tables.toString()))
          .as("Numbers in %s that are not results of%n%s", page.getFileName(), block.group(1))
          .isEmpty();
    }
  }

  @Test
  void aMisquotedNumberIsNoticed() {
    assertThat(
            QuotedNumbers.notAmong(
                "In 0.1.0, -0.27 and 3.6e7, not 0.27 or -0.2715.", "-0.27156,3.642E7"))
        .containsExactly("0.27", "-0.2715");
  }

  private static List<MatchResult> blocks(Path page) {
    return SHELL_BLOCK
        .matcher(contentOf(page.toFile(), "UTF-8"))
        .results()
        .filter(block -> !commands(block).isEmpty())
        .toList();
  }

  private static List<String> commands(MatchResult block) {
    return block
        .group(1)
        .replace("\\\n", " ")
        .lines()
        .filter(line -> line.startsWith("./gibbsblocks"))
        .map(line -> line.replaceFirst(" +# .*", ""))
        .toList();
  }

  private static void run(String command, Path folder) {
    String[] arguments =
        WORD.matcher(command)
            .results()
            .skip(1)
            .map(
                word ->
                    TABLE_OR_FOLDER
                        .matcher(word.group().replaceAll("[\"']", ""))
                        .replaceAll(
                            name ->
                                Matcher.quoteReplacement(locate(name.group(), folder).toString())))
            .toArray(String[]::new);
    StringWriter printed = new StringWriter();
    int exitCode = Main.run(arguments, new PrintWriter(printed), new PrintWriter(printed));
    assertThat(exitCode).as("%s%n%s", command, printed).isZero();
  }

  private static Path locate(String name, Path folder) {
    return (name.startsWith("examples") ? Available.ROOT : folder).resolve(name);
  }

  private static String tablesNamedBy(String command, Path folder) throws IOException {
    StringBuilder tables = new StringBuilder();
    for (MatchResult name : TABLE_OR_FOLDER.matcher(command).results().toList()) {
      try (Stream<Path> files = Files.walk(locate(name.group(), folder))) {
        files
            .filter(file -> file.toString().endsWith(".csv"))
            .forEach(file -> tables.append(contentOf(file.toFile(), "UTF-8")));
      }
    }
    return tables.toString();
  }
}
