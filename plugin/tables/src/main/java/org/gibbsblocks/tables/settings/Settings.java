package org.gibbsblocks.tables.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.InPort;

/** The checked values of a node's settings. */
public final class Settings {
  private final List<Setting<?>> declared;
  private final Map<String, List<String>> texts;
  private final Set<InPort> connected;
  private final Decisions decisions;

  private Settings(
      List<Setting<?>> declared,
      Map<String, List<String>> texts,
      Set<InPort> connected,
      Decisions decisions) {
    this.decisions = decisions;
    this.declared = declared;
    this.texts = Map.copyOf(texts);
    this.connected = Set.copyOf(connected);
  }

  /**
   * Checks every value that applies.
   *
   * @param texts the values by key; a setting that is not there has its default
   */
  public static Settings of(
      List<Setting<?>> declared, Map<String, List<String>> texts, Set<InPort> connected) {
    Set<String> keys = declared.stream().map(Setting::key).collect(Collectors.toSet());
    for (String key : texts.keySet()) {
      if (!keys.contains(key)) {
        throw new Refusal("There is no setting " + Names.quote(key) + ".");
      }
    }
    Settings settings = new Settings(declared, texts, connected, Decisions.UNHEARD);
    declared.forEach(settings::get);
    return settings;
  }

  public Settings telling(Decisions listener) {
    return new Settings(declared, texts, connected, listener);
  }

  /** Where a node says what it makes of its automatic settings. */
  public Decisions decisions() {
    return decisions;
  }

  /** The value; the default where the setting does not apply, so nothing hidden has an effect. */
  public <T> T get(Setting<T> setting) {
    List<String> given = texts.get(setting.key());
    return given != null && applies(setting) ? setting.parse(given) : setting.defaultValue();
  }

  /** The settings that were given a value other than their default, and do not apply. */
  public List<Setting<?>> idle() {
    return declared.stream().filter(this::isIdle).toList();
  }

  /** The columns that the setting of this key names; none where the node has no such setting. */
  public List<String> columnNames(String key) {
    for (Setting<?> setting : declared) {
      if (setting.key().equals(key)) {
        return setting instanceof ColumnSetting column
            ? Stream.of(get(column)).filter(name -> !name.isEmpty()).toList()
            : get((ColumnListSetting) setting);
      }
    }
    return List.of();
  }

  boolean isConnected(InPort port) {
    return connected.contains(port);
  }

  /** The columns that the user chose for a part that is otherwise guessed, or put in a list. */
  public List<Field> namedColumns(Header header) {
    List<String> names = new ArrayList<>();
    for (Setting<?> setting : declared) {
      if (setting instanceof ColumnSetting column
          && column.guess() != null
          && column.port().equals(header.port())) {
        names.add(get(column));
      } else if (setting instanceof ColumnListSetting list
          && list.ports().contains(header.port())) {
        names.addAll(get(list));
      }
    }
    return names.stream()
        .filter(name -> !name.isEmpty())
        .flatMap(name -> header.find(name).stream())
        .toList();
  }

  // A node may declare a shared setting with a condition of its own, which then decides.
  private boolean applies(Setting<?> setting) {
    for (Setting<?> own : declared) {
      if (own.key().equals(setting.key())) {
        return own.about().applies().holds(this);
      }
    }
    return setting.about().applies().holds(this);
  }

  private boolean isIdle(Setting<?> setting) {
    List<String> given = texts.get(setting.key());
    return given != null
        && !applies(setting)
        && !setting.parse(given).equals(setting.defaultValue());
  }
}
