package org.gibbsblocks.tables.data;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A column of a table.
 *
 * @param origin for an input's column, and an output column that copies it, where it came from: the
 *     host then keeps its exact type. Only that input column's own cells go into such a column.
 */
public record Column(String name, ColumnType type, @Nullable Origin origin) {
  /** A column of an input port's table, by its index in the host's table. */
  public record Origin(String port, int index) {}

  public static Column of(String name, ColumnType type) {
    return new Column(name, type, null);
  }

  public static Column text(String name) {
    return of(name, ColumnType.TEXT);
  }

  public static Column integer(String name) {
    return of(name, ColumnType.INT);
  }

  public static Column longInteger(String name) {
    return of(name, ColumnType.LONG);
  }

  public static Column real(String name) {
    return of(name, ColumnType.REAL);
  }

  public static Column flag(String name) {
    return of(name, ColumnType.FLAG);
  }

  /** A column for {@link Keys} read from these columns: of their type where they share one. */
  public static Column keys(String name, List<Column> sources) {
    List<ColumnType> types = sources.stream().map(Column::type).distinct().toList();
    boolean shared = types.size() == 1 && types.get(0) != ColumnType.OTHER;
    return of(name, shared ? types.get(0) : ColumnType.TEXT);
  }

  public Column named(String newName) {
    return new Column(newName, type, origin);
  }
}
