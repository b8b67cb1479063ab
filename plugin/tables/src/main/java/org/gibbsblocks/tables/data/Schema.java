package org.gibbsblocks.tables.data;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;

/** The columns of a table, with distinct names. */
public record Schema(List<Column> columns) {
  public Schema {
    columns = List.copyOf(columns);
    Set<String> names = new HashSet<>();
    for (Column column : columns) {
      if (!names.add(column.name())) {
        throw new Refusal(
            "Two columns would be named " + Names.quote(column.name()) + ". Rename one of them.");
      }
    }
  }

  public static Schema of(Column... columns) {
    return new Schema(List.of(columns));
  }

  public int size() {
    return columns.size();
  }

  public Column column(int index) {
    return columns.get(index);
  }

  public List<String> names() {
    return columns.stream().map(Column::name).toList();
  }

  /** The columns of exactly this name or else, of this name in any spelling. */
  public List<Integer> indicesOf(String name) {
    int exact = names().indexOf(name);
    if (exact >= 0) {
      return List.of(exact);
    }
    String folded = Names.fold(name);
    return IntStream.range(0, size())
        .filter(index -> Names.fold(column(index).name()).equals(folded))
        .boxed()
        .toList();
  }

  public Schema plus(List<Column> more) {
    return new Schema(Stream.concat(columns.stream(), more.stream()).toList());
  }

  /**
   * The user's columns, with " (input)" after each name that one of ours has in some spelling. Ours
   * keep their names, because the next node looks for them.
   */
  public static List<Column> renamedAround(List<Column> users, List<Column> ours) {
    return renamedAround(users, ours, " (input)");
  }

  public static List<Column> renamedAround(List<Column> users, List<Column> ours, String suffix) {
    Set<String> reserved = new HashSet<>();
    ours.forEach(column -> reserved.add(Names.fold(column.name())));
    Set<String> taken = new HashSet<>();
    users.forEach(column -> taken.add(column.name()));
    List<Column> renamed = new ArrayList<>();
    for (Column column : users) {
      String name = column.name();
      if (reserved.contains(Names.fold(name))) {
        do {
          name += suffix;
        } while (!taken.add(name));
      }
      renamed.add(column.named(name));
    }
    return renamed;
  }
}
