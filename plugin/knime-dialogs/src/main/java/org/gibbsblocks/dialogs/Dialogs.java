package org.gibbsblocks.dialogs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.node.NodeDefinition;

/**
 * Writes the source of KNIME's web dialogs during the build. KNIME wants a dialog as annotated
 * fields; making these from the nodes' settings keeps each default, range and help in one place.
 */
public final class Dialogs {
  private Dialogs() {}

  /** Takes the folder of generated sources. */
  public static void main(String[] args) throws IOException {
    Path folder = Files.createDirectories(Path.of(args[0], "org", "gibbsblocks", "knime"));
    for (NodeDefinition node : Nodes.all()) {
      String name = JavaText.className(node.info().id()) + "Dialog";
      String source = source(node, name);
      Path file = folder.resolve(name + ".java");
      // An untouched file is not compiled again.
      if (!Files.exists(file) || !Files.readString(file).equals(source)) {
        Files.writeString(file, source);
      }
    }
  }

  private static String source(NodeDefinition node, String name) {
    String controls =
        node.settings().stream()
            .map(setting -> new Control(node, setting).source())
            .collect(Collectors.joining("\n"));
    return """
      package org.gibbsblocks.knime;

      import java.util.List;
      import org.knime.node.parameters.*;
      import org.knime.node.parameters.layout.*;
      import org.knime.node.parameters.migration.*;
      import org.knime.node.parameters.persistence.*;
      import org.knime.node.parameters.updates.*;
      import org.knime.node.parameters.widget.choices.*;
      import org.knime.node.parameters.widget.choices.filter.*;
      import org.knime.node.parameters.widget.number.*;
      import org.knime.node.parameters.widget.text.*;

      /** Generated from the settings of %s. */
      @LoadDefaultsForAbsentFields
      final class %s implements NodeParameters {
      @Section(title = "Advanced")
      @Advanced
      interface AdvancedSection {}

      %s}
      """
        .formatted(node.getClass().getName(), name, controls);
  }
}
