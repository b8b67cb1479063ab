package org.gibbsblocks.test.docs;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.gibbsblocks.tables.Nodes;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.FlagSetting;
import org.gibbsblocks.tables.settings.RealSetting;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.TextSetting;
import org.gibbsblocks.tables.settings.WholeSetting;
import org.gibbsblocks.test.Available;
import org.junit.jupiter.api.Test;

/** A node's page of docs/reference, made from its declarations. */
final class ReferencePage {
  /** Runs only when asked for: {@code ./build -Dquick verify -Dtest=ReferencePage -DskipITs}. */
  @Test
  void writeAll() throws IOException {
    for (NodeDefinition node : Nodes.all()) {
      Files.writeString(file(node), of(node));
    }
  }

  static Path file(NodeDefinition node) {
    return Available.ROOT.resolve("docs/reference/" + node.info().id() + ".md");
  }

  static String of(NodeDefinition node) {
    NodeInfo info = node.info();
    StringBuilder page = new StringBuilder("<!-- Written by ReferencePage; do not edit. -->\n");
    page.append("# %s\n\n%s\n\n".formatted(info.name(), plain(info.description().strip())));
    if (!info.view().isEmpty()) {
      page.append("View: %s\n\n".formatted(plain(info.view())));
    }
    page.append(
        "Its [command](../command-line.md) is `%s`. [The rules of all nodes](../tables.md) apply.\n"
            .formatted(info.id()));
    page.append("\n## Inputs\n\n| port | |\n|---|---|\n");
    for (InPort port : info.inPorts()) {
      String name = "`" + port.name() + "`" + (port.optional() ? ", optional" : "");
      page.append(row(name, plain(port.help())));
    }
    page.append("\n## Settings\n\nThose marked † are behind **Show advanced settings**.\n\n");
    page.append("| setting | values, the default first | |\n|---|---|---|\n");
    for (Section section : node.sections()) {
      page.append(row("**" + section.title() + "**", "", ""));
      section.settings().forEach(setting -> page.append(row(setting)));
    }
    page.append("\n## Outputs\n");
    info.outPorts().forEach(port -> page.append(output(port)));
    return page.toString();
  }

  private static String row(Setting<?> setting) {
    String title = setting.about().title() + (setting.about().advanced() ? " †" : "");
    return row(
        title + "<br>`" + setting.key() + "`", values(setting), plain(setting.about().help()));
  }

  private static String values(Setting<?> setting) {
    if (setting instanceof ChoiceSetting<?> choice) {
      return choice.options().stream()
          .map(option -> "`" + Option.idOf(option) + "`")
          .collect(Collectors.joining(", "));
    }
    if (setting instanceof FlagSetting flag) {
      return "`%s`, `%s`".formatted(flag.defaultValue(), !flag.defaultValue());
    }
    if (setting instanceof WholeSetting || setting instanceof RealSetting) {
      return new BigDecimal(setting.defaultValue().toString()).stripTrailingZeros().toPlainString();
    }
    if (setting instanceof TextSetting text && !text.defaultValue().isEmpty()) {
      return "`" + text.defaultValue() + "`";
    }
    return plain(setting.about().unset());
  }

  private static String output(OutPort port) {
    String added = port.optional() ? " In KNIME, add this port to get it." : "";
    return "\n### `%s`\n\n%s%s\n\n| columns | |\n|---|---|\n"
            .formatted(port.name(), plain(port.help()), added)
        + port.columns().stream()
            .map(columns -> row(columns.names(), plain(columns.meaning())))
            .collect(Collectors.joining());
  }

  private static String row(String... cells) {
    return "| " + String.join(" | ", List.of(cells)) + " |\n";
  }

  /** Help is plain text, in which Markdown's marks have no meaning. */
  private static String plain(String text) {
    return text.replaceAll("[|*<]", "\\\\$0");
  }
}
