package org.gibbsblocks.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The two fronts use the tables, which use the core. Only the KNIME bundle sees KNIME. */
class DependencyDirectionTest {
  private static final Pattern LAYER =
      Pattern.compile("\\borg\\.(gibbsblocks\\.[a-z]+|knime|eclipse|osgi)\\b");

  @ParameterizedTest
  @CsvSource({
    "core, gibbsblocks.core",
    "tables, gibbsblocks.core gibbsblocks.tables",
    "cli, gibbsblocks.core gibbsblocks.tables gibbsblocks.cli",
    "knime, gibbsblocks.core gibbsblocks.tables gibbsblocks.knime knime eclipse osgi",
    "knime-dialogs, gibbsblocks.core gibbsblocks.tables gibbsblocks.dialogs gibbsblocks.knime knime",
    "knime-api, knime eclipse osgi"
  })
  void aModuleNamesOnlyItselfAndTheLayersBelow(String module, String allowed) throws IOException {
    assertThat(layersNamedIn(module)).isNotEmpty().isSubsetOf(allowed.split(" "));
  }

  private static Set<String> layersNamedIn(String module) throws IOException {
    Set<String> layers = new TreeSet<>();
    try (Stream<Path> files =
        Files.walk(Available.ROOT.resolve("plugin/" + module + "/src/main"))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".java")).toList()) {
        for (MatchResult match : LAYER.matcher(Files.readString(file)).results().toList()) {
          layers.add(match.group(1));
        }
      }
    }
    return layers;
  }
}
