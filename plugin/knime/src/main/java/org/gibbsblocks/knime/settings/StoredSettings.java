package org.gibbsblocks.knime.settings;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.FlagSetting;
import org.gibbsblocks.tables.settings.RealSetting;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.WholeSetting;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;

/**
 * A node's settings in a workflow: one entry for each, under its key, which a flow variable can
 * overwrite. The generated dialogs read and write the same entries.
 */
public final class StoredSettings {
  private final Map<Setting<?>, List<String>> values = new LinkedHashMap<>();

  private StoredSettings() {}

  public static StoredSettings defaults(List<Setting<?>> declared) {
    StoredSettings settings = new StoredSettings();
    declared.forEach(setting -> settings.values.put(setting, defaultOf(setting)));
    return settings;
  }

  public static StoredSettings load(List<Setting<?>> declared, NodeSettingsRO store)
      throws InvalidSettingsException {
    StoredSettings settings = defaults(declared);
    for (Setting<?> setting : declared) {
      settings.values.put(setting, valueOf(setting, store));
    }
    return settings;
  }

  static List<String> valueOf(Setting<?> setting, NodeSettingsRO store)
      throws InvalidSettingsException {
    return store.containsKey(setting.key()) ? read(setting, store) : unsavedOf(setting);
  }

  /** A setting that is newer than the workflow has the value that keeps the workflow's results. */
  static List<String> unsavedOf(Setting<?> setting) {
    String unsaved = setting.about().unsaved();
    return unsaved.isEmpty() ? defaultOf(setting) : List.of(unsaved);
  }

  /** KNIME does not enforce a dialog's ranges, least of all on flow variables. */
  public void check() {
    values.forEach(Setting::parse);
  }

  public Map<String, List<String>> texts() {
    Map<String, List<String>> texts = new HashMap<>();
    values.forEach((setting, value) -> texts.put(setting.key(), value));
    return texts;
  }

  public void save(NodeSettingsWO store) {
    values.forEach((setting, value) -> write(setting, value, store));
  }

  static List<String> defaultOf(Setting<?> setting) {
    Object value = setting.defaultValue();
    if (setting instanceof ColumnListSetting) {
      return List.of();
    }
    if (value instanceof Enum<?> option) {
      return List.of(Option.idOf(option));
    }
    boolean plain = value instanceof Number || value instanceof Boolean || value instanceof String;
    return List.of(plain ? value.toString() : "");
  }

  private static List<String> read(Setting<?> setting, NodeSettingsRO store)
      throws InvalidSettingsException {
    String key = setting.key();
    if (setting instanceof ColumnListSetting) {
      String[] names = store.getStringArray(key);
      return names == null ? List.of() : Arrays.stream(names).filter(Objects::nonNull).toList();
    }
    if (setting instanceof WholeSetting) {
      return List.of(Long.toString(store.getLong(key)));
    }
    if (setting instanceof RealSetting) {
      return List.of(Double.toString(store.getDouble(key)));
    }
    // A flag that has become a choice is a Boolean in older workflows; only then is no default
    // taken.
    boolean wasFlag =
        setting instanceof ChoiceSetting<?>
            && store.getBoolean(key, true) == store.getBoolean(key, false);
    if (setting instanceof FlagSetting || wasFlag) {
      return List.of(Boolean.toString(store.getBoolean(key)));
    }
    String text = Objects.requireNonNullElse(store.getString(key), "");
    boolean unset = setting instanceof ColumnSetting && text.equals(ColumnChoices.UNSET);
    return List.of(unset ? "" : text);
  }

  static void write(Setting<?> setting, List<String> value, NodeSettingsWO store) {
    String key = setting.key();
    if (setting instanceof ColumnListSetting) {
      store.addStringArray(key, value.toArray(String[]::new));
    } else if (setting instanceof WholeSetting) {
      store.addLong(key, Long.parseLong(value.get(0)));
    } else if (setting instanceof RealSetting) {
      store.addDouble(key, Double.parseDouble(value.get(0)));
    } else if (setting instanceof FlagSetting) {
      store.addBoolean(key, Boolean.parseBoolean(value.get(0)));
    } else {
      boolean unset = setting instanceof ColumnSetting && value.get(0).isEmpty();
      store.addString(key, unset ? ColumnChoices.UNSET : value.get(0));
    }
  }
}
