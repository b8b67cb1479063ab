package org.gibbsblocks.tables.execution;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.NodeDefinition;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Decisions;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.Settings;

/**
 * What a node would decide for its automatic settings, as a dialog shows it. The node itself is
 * configured and listened to, so the two cannot disagree.
 */
public record Preview(
    NodeDefinition node, Map<String, List<String>> texts, Map<InPort, Schema> inputs) {
  /** The column that the node takes if this setting is unset; empty where only the rows tell. */
  public Optional<String> automaticColumn(ColumnSetting setting) {
    Map<String, List<String>> others = new HashMap<>(texts);
    others.remove(setting.key());
    Heard heard = configure(others);
    List<String> names =
        heard.columns.getOrDefault(setting.role(), List.of()).stream()
            .filter(field -> field.header().port().equals(setting.port()))
            .map(Field::name)
            .distinct()
            .toList();
    return names.size() == 1 && !heard.provisional ? Optional.of(names.get(0)) : Optional.empty();
  }

  /**
   * The settings that apply only to options which the automatic choices have passed over, and are
   * unset.
   */
  public List<Setting<?>> unneeded() {
    Heard heard = configure(texts);
    if (heard.choices.isEmpty() || heard.provisional || heard.refused) {
      return List.of();
    }
    Map<String, List<String>> decided = new HashMap<>(texts);
    decided.putAll(heard.choices);
    Settings given = Settings.of(node.settings(), texts, inputs.keySet());
    Settings meant = Settings.of(node.settings(), decided, inputs.keySet());
    return node.settings().stream()
        .filter(setting -> setting.about().applies().holds(given))
        .filter(setting -> !setting.about().applies().holds(meant))
        .filter(setting -> given.get(setting).equals(setting.defaultValue()))
        .toList();
  }

  private Heard configure(Map<String, List<String>> values) {
    Heard heard = new Heard();
    try {
      var unused = NodeRun.configure(node, values, inputs, heard);
    } catch (Refusal e) {
      // Settings are often unfinished in a dialog. The columns that were taken so far stand.
      heard.refused = true;
    }
    return heard;
  }

  private static final class Heard implements Decisions {
    final Map<String, List<Field>> columns = new HashMap<>();
    final Map<String, List<String>> choices = new HashMap<>();
    boolean provisional;
    boolean refused;

    @Override
    public void column(String role, Field field) {
      columns.computeIfAbsent(role, any -> new ArrayList<>()).add(field);
    }

    @Override
    public <E extends Enum<E>> void choice(ChoiceSetting<E> setting, E option) {
      choices.put(setting.key(), List.of(Option.idOf(option)));
    }

    @Override
    public void provisional() {
      provisional = true;
    }
  }
}
