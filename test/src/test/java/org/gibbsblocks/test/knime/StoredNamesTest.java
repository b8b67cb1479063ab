package org.gibbsblocks.test.knime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.view.Panel;
import org.gibbsblocks.tables.view.View;
import org.gibbsblocks.test.Available;
import org.junit.jupiter.api.Test;

/** Catches, without KNIME, a change to any name that saved workflows hold. */
class StoredNamesTest {
  private static final Path SNAPSHOT =
      Available.ROOT.resolve("test/src/test/resources/stored-names");

  /** Factories, ports by position, settings with their kinds and options, columns, and views. */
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
    OutputColumns.names().forEach(names::add);
    for (Class<?> kind : Panel.class.getPermittedSubclasses()) {
      describe(kind, "view " + kind.getSimpleName(), names);
    }
    return names.stream().sorted().toList();
  }

  /** A saved view is the JSON of its panels: their kinds, fields and constants by name. */
  private static void describe(Type type, String path, List<String> names) {
    if (type instanceof ParameterizedType list) {
      describe(list.getActualTypeArguments()[0], path, names);
    } else if (type instanceof Class<?> panel && panel.isRecord()) {
      for (RecordComponent field : panel.getRecordComponents()) {
        describe(field.getGenericType(), path + "." + field.getName(), names);
      }
    } else if (type instanceof Class<?> choice && choice.isEnum()) {
      for (Object constant : choice.getEnumConstants()) {
        names.add(path + " " + constant);
      }
    } else {
      names.add(path);
    }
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

  @Test
  void everyOutputHasItsColumnsListed() {
    List<String> listed = OutputColumns.names().toList();
    for (NodeDefinition node : Nodes.all()) {
      for (OutPort port : node.info().outPorts()) {
        String start = node.info().id() + " column " + port.name() + " ";
        assertThat(listed)
            .as(
                "Add a use of %s with its output %s to OutputColumns",
                node.info().id(), port.name())
            .anyMatch(name -> name.startsWith(start));
      }
    }
  }

  @Test
  void thePageDrawsEveryKindOfPanelThatWasEverSaved() throws IOException {
    String page = new View("{}").html();
    String table = page.substring(page.indexOf("const CHARTS = {"));
    Pattern kind = Pattern.compile("view (\\w+)\\.title");
    assertThat(snapshot().stream().map(kind::matcher).filter(Matcher::matches))
        .isNotEmpty()
        .filteredOn(line -> !line.group(1).equals("Choice")) // It holds charts, and is none.
        .allMatch(line -> table.contains("\n  " + line.group(1) + ": {"));
  }
}
