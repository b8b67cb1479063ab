package org.gibbsblocks.dialogs;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.settings.Section;

/**
 * Writes the source of KNIME's web dialogs during the build. KNIME wants a dialog as annotated
 * fields; making these from the nodes' settings keeps each default, range and help in one place.
 */
public final class Dialogs {
  /** The method by which a part of the dialog follows its choices and columns. */
  static final String FOLLOW =
      "protected DialogValues follow(DialogValues values) { return followed(values); }";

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
    String sections =
        IntStream.range(0, node.sections().size())
            .mapToObj(index -> section(node, index))
            .collect(Collectors.joining("\n"));
    String followed =
        node.settings().stream()
            .filter(Control::isFollowed)
            .map(
                setting ->
                    ".follow(%sValue.class, new %1$sStored())"
                        .formatted(JavaText.className(setting.key())))
            .collect(Collectors.joining());
    return """
      package org.gibbsblocks.knime;

      import java.util.List;
      import org.gibbsblocks.knime.settings.*;
      import org.gibbsblocks.tables.Nodes;
      import org.gibbsblocks.tables.node.NodeDefinition;
      import org.knime.core.webui.node.dialog.defaultdialog.internal.widget.WidgetInternal;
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
      private static final NodeDefinition NODE = Nodes.byId(%s);

      static DialogValues followed(DialogValues values) { return values%s; }
      static final class Unneeded extends UnneededSettings { Unneeded() { super(NODE); } %s }
      static final class UnneededValue implements ParameterReference<String> {}
      @ValueProvider(Unneeded.class) @ValueReference(UnneededValue.class) @Persistor(UnneededSettings.NotStored.class)
      String m_unneeded = "";

      %s}
      """
        .formatted(
            node.getClass().getName(),
            name,
            JavaText.literal(node.info().id()),
            followed,
            FOLLOW,
            sections);
  }

  private static String section(NodeDefinition node, int index) {
    Section section = node.sections().get(index);
    String name = "Section" + index;
    String anyApplies =
        section.settings().stream()
            .map(
                setting ->
                    ".or(form.getPredicate(%sApplies.class))"
                        .formatted(JavaText.className(setting.key())))
            .collect(Collectors.joining("", "form.never()", ""));
    return """
      static final class %1$sApplies implements EffectPredicateProvider { %2$s }
      @Section(title = %3$s) @Effect(predicate = %1$sApplies.class, type = Effect.EffectType.SHOW) %4$s %5$s
      interface %1$s {}

      %6$s"""
        .formatted(
            name,
            Control.predicate(anyApplies),
            JavaText.literal(section.title()),
            section.advanced() ? "@Advanced" : "",
            index == 0 ? "" : "@After(Section" + (index - 1) + ".class)",
            section.settings().stream()
                .map(setting -> new Control(node, setting).source(name))
                .collect(Collectors.joining("\n")));
  }
}
