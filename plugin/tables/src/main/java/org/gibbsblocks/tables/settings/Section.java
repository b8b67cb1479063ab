package org.gibbsblocks.tables.settings;

import java.util.List;
import java.util.stream.Stream;

/** Settings that a dialog shows under one heading. It is out of sight while all of them are. */
public record Section(String title, List<Setting<?>> settings) {
  public static Section of(String title, Setting<?>... settings) {
    return new Section(title, List.of(settings));
  }

  /** The same with these at its end. */
  public Section and(List<? extends Setting<?>> more) {
    return new Section(title, Stream.concat(settings.stream(), more.stream()).toList());
  }

  public boolean advanced() {
    return settings.stream().allMatch(setting -> setting.about().advanced());
  }
}
