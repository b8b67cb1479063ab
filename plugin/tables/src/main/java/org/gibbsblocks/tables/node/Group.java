package org.gibbsblocks.tables.node;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Cell;

/** The values of the group columns; none where the node is not grouped. */
public record Group(List<String> names, List<String> keys, List<Cell> cells) {
  public static final Group WHOLE = new Group(List.of(), List.of(), List.of());

  /** Such as "field = F2, year = 1997". */
  public String describe() {
    return IntStream.range(0, names.size())
        .mapToObj(i -> names.get(i) + " = " + (keys.get(i).isEmpty() ? "(missing)" : keys.get(i)))
        .collect(Collectors.joining(", "));
  }

  /** The message, with this group named before it. */
  public String locate(String message) {
    return names.isEmpty() ? message : "In the group " + describe() + ": " + message;
  }
}
