package org.gibbsblocks.test.knime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.gibbsblocks.test.Available;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What can be told of the saved workflows without KNIME. */
class WorkflowFilesTest {
  static List<Path> workflows() throws IOException {
    List<Path> files =
        new ArrayList<>(Site.filesUnder(Available.ROOT.resolve("examples"), ".knwf"));
    files.addAll(Site.filesUnder(Knime.SOURCES, ".knwf"));
    return files;
  }

  @ParameterizedTest
  @MethodSource("workflows")
  void needsOnlyBaseNodesAndOursAndHoldsNothingOfItsMakersMachine(Path knwf) throws IOException {
    StringBuilder text = new StringBuilder();
    try (FileSystem zip = FileSystems.newFileSystem(knwf)) {
      for (Path file : Site.filesUnder(zip.getPath("/"), "")) {
        text.append(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
      }
    }
    assertThat(found("key=\"node-bundle-symbolic-name\"[^>]* value=\"(.*?)\"", text))
        .contains("org.knime.base", "org.gibbsblocks.knime")
        // A component's own input and output nodes are of KNIME's core.
        .isSubsetOf("org.knime.core", "org.knime.base", "org.gibbsblocks.knime");
    assertThat(found("key=\"(?:authored-by|lastEdited-by)\"[^>]* value=\"(.+?)\"", text))
        .containsOnly("gibbsblocks");
    assertThat(found("(file:/\\S*|value=\"(?:/|[A-Z]:\\\\)\\w[^\"]*)", text)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("workflows")
  void holdsTheSameDataAsTheExampleFolder(Path knwf) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(knwf)) {
      for (Path csv :
          knwf.startsWith(Knime.SOURCES)
              ? List.<Path>of()
              : Site.filesUnder(zip.getPath("/"), ".csv")) {
        assertThat(Available.ROOT.resolve("examples/data/" + csv.getFileName()))
            .hasContent(Files.readString(csv));
      }
    }
  }

  private static List<String> found(String pattern, CharSequence text) {
    return Pattern.compile(pattern).matcher(text).results().map(match -> match.group(1)).toList();
  }
}
