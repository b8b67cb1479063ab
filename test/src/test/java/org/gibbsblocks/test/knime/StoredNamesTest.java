package org.gibbsblocks.test.knime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.test.Available;
import org.junit.jupiter.api.Test;

/** Catches, without KNIME, a change to any name that saved workflows hold. */
class StoredNamesTest {
  private static final Path SNAPSHOT =
      Available.ROOT.resolve("test/src/test/resources/stored-names");

  /** Factories, ports by position, and settings with their kinds and options. */
  private static List<String> names() throws IOException {
    List<String> names = new ArrayList<>();
    String registry =
        Files.readString(Available.ROOT.resolve("plugin/knime/src/main/resources/plugin.xml"));
    Pattern.compile("factory-class=\"(.*?)\"")
        .matcher(registry)
        .results()
        .forEach(match -> names.add("factory " + match.group(1)));
    for (NodeDefinition node : Nodes.all()) {
      NodeInfo info = node.info();
      for (int port = 0; port < info.inPorts().size(); port++) {
        names.add(info.id() + " input " + (port + 1) + " " + info.inPorts().get(port).name());
      }
      for (int port = 0; port < info.outPorts().size(); port++) {
        names.add(info.id() + " output " + (port + 1) + " " + info.outPorts().get(port).name());
      }
      for (Setting<?> setting : node.settings()) {
        names.add(info.id() + " " + setting.getClass().getSimpleName() + " " + setting.key());
        if (setting instanceof ChoiceSetting<?> choice) {
          for (Enum<?> option : choice.options()) {
            names.add(info.id() + " option " + setting.key() + " " + Option.idOf(option));
          }
        }
      }
    }
    return names.stream().sorted().toList();
  }

  private static List<String> snapshot() throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path file : Site.list(SNAPSHOT)) {
      lines.addAll(Files.readAllLines(file));
    }
    return lines;
  }

  @Test
  void nothingThatWorkflowsHoldIsRenamedOrRemoved() throws IOException {
    assertThat(snapshot()).as("Saved workflows need these").isSubsetOf(names());
  }

  @Test
  void theSnapshotHoldsEveryName() throws IOException {
    List<String> added = new ArrayList<>(names());
    added.removeAll(snapshot());
    assertThat(added).as("Add each line to the file of its first word in %s", SNAPSHOT).isEmpty();
  }
}
