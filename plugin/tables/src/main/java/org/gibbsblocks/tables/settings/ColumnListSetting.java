package org.gibbsblocks.tables.settings;

import java.util.List;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.InPort;

/** Columns by name, none by default. A dialog offers those of {@code ports}. */
public record ColumnListSetting(About about, List<InPort> ports, ColumnKind kind)
    implements Setting<List<String>> {
  public ColumnListSetting(About about, List<InPort> ports) {
    this(about, ports, ColumnKind.VALUE);
  }

  public ColumnListSetting holding(ColumnKind other) {
    return new ColumnListSetting(about, ports, other);
  }

  @Override
  public List<String> defaultValue() {
    return List.of();
  }

  @Override
  public List<String> parse(List<String> texts) {
    return texts.stream().map(Names::trim).filter(name -> !name.isEmpty()).distinct().toList();
  }

  public List<Field> get(Header header, Settings settings) {
    return settings.get(this).stream().map(name -> header.field(name, key())).distinct().toList();
  }
}
