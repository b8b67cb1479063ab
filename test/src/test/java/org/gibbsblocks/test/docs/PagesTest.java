package org.gibbsblocks.test.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.test.Available;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What the manual's pages point to is there: files, headings and the titles of settings. */
class PagesTest {
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)]+)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.*)");
  private static final Pattern ITALIC = Pattern.compile("(?<!\\*)\\*(\\w[^*]*)\\*(?!\\*)");

  static List<Path> pages() throws IOException {
    try (Stream<Path> docs = Files.walk(Available.ROOT.resolve("docs"));
        Stream<Path> examples = Files.walk(Available.ROOT.resolve("examples"))) {
      return Stream.of(
              Stream.of("README.md", "CHANGELOG.md").map(Available.ROOT::resolve), docs, examples)
          .flatMap(paths -> paths)
          .filter(path -> path.toString().endsWith(".md"))
          .sorted()
          .toList();
    }
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadToFilesAndHeadings(Path page) {
    assertThat(found(LINK, page))
        .allSatisfy(
            link -> {
              String[] parts = link.split("#", 2);
              Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
              assertThat(target).exists();
              if (parts.length == 2) {
                assertThat(found(HEADING, target).map(PagesTest::anchor)).contains(parts[1]);
              }
            });
  }

  @Test
  void theContentsListEveryPage() throws IOException {
    Path docs = Available.ROOT.resolve("docs");
    Path contents = docs.resolve("README.md");
    assertThat(pages())
        .filteredOn(page -> page.startsWith(docs) && !page.equals(contents))
        .isNotEmpty()
        .isSubsetOf(found(LINK, contents).map(docs::resolve).toList());
  }

  @Test
  void theGuidesCallSettingsAsTheDialogsDo() throws IOException {
    assertThat(
            pages().stream()
                .filter(page -> page.getParent().endsWith("guides"))
                .flatMap(page -> found(ITALIC, page))
                .map(title -> title.replaceAll("\\s+", " ")))
        .isNotEmpty()
        .isSubsetOf(
            Nodes.all().stream()
                .flatMap(node -> node.settings().stream())
                .map(setting -> setting.about().title())
                .toList());
  }

  private static Stream<String> found(Pattern pattern, Path page) {
    return pattern.matcher(contentOf(page.toFile(), "UTF-8")).results().map(one -> one.group(1));
  }

  private static String anchor(String heading) {
    return heading.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d -]", "").replace(' ', '-');
  }
}
