package org.gibbsblocks.test.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the manual's commands, and follows its links. Slow commands stand in console blocks. */
class ManualIT {
  private static final Pattern SHELL_BLOCK = Pattern.compile("(?s)```sh\n(.*?)```");
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.list(Available.ROOT.resolve("docs"));
        Stream<Path> examples = Files.walk(Available.ROOT.resolve("examples"))) {
      return Stream.of(Stream.of(Available.ROOT.resolve("README.md")), docs, examples)
          .flatMap(paths -> paths)
          .filter(path -> path.toString().endsWith(".md"))
          .sorted()
          .toList();
    }
  }

  static List<Path> pagesWithCommands() throws IOException {
    return pages().stream().filter(page -> !commands(page).isEmpty()).toList();
  }

  @ParameterizedTest
  @MethodSource("pagesWithCommands")
  void theCommandsOfAPageRunInOrder(Path page, @TempDir Path folder) throws IOException {
    Files.createSymbolicLink(folder.resolve("examples"), Available.ROOT.resolve("examples"));
    for (String command : commands(page)) {
      String withJar = command.replace("./gibbsblocks", "\"$0\" -jar \"$1\"");
      Program.ok(folder, List.of("bash", "-c", withJar, Program.JAVA, Program.JAR.toString()));
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToFiles(Path page) throws IOException {
    assertThat(LINK.matcher(Files.readString(page)).results().map(link -> link.group(1)))
        .allSatisfy(target -> assertThat(page.resolveSibling(target)).exists());
  }

  @Test
  void theReadmeListsEveryPage() throws IOException {
    String readme = Files.readString(Available.ROOT.resolve("README.md"));
    assertThat(pages())
        .filteredOn(page -> page.getParent().endsWith("docs"))
        .isNotEmpty()
        .allSatisfy(page -> assertThat(readme).contains("(docs/" + page.getFileName() + ")"));
  }

  private static List<String> commands(Path page) {
    return SHELL_BLOCK
        .matcher(contentOf(page.toFile(), "UTF-8"))
        .results()
        .flatMap(block -> block.group(1).replace("\\\n", " ").lines())
        .filter(line -> line.startsWith("./gibbsblocks"))
        .toList();
  }
}
