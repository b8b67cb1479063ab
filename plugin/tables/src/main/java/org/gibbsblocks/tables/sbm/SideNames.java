package org.gibbsblocks.tables.sbm;

import java.util.List;
import java.util.OptionalInt;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.tables.data.Names;

/** How the two sides of a bipartite network are written. */
public final class SideNames {
  private static final List<List<String>> WORDS =
      List.of(
          List.of("source", "sources", "from", "row", "rows"),
          List.of("target", "targets", "to", "col", "cols", "column", "columns"));

  private SideNames() {}

  /** Empty where the network has no sides. */
  public static String name(NetworkKind kind, int side) {
    return kind == NetworkKind.BIPARTITE ? WORDS.get(side).get(0) : "";
  }

  /** The side that a word names by itself. */
  public static OptionalInt named(String text) {
    String folded = Names.fold(text);
    for (int side = 0; side < WORDS.size(); side++) {
      if (WORDS.get(side).contains(folded)) {
        return OptionalInt.of(side);
      }
    }
    return OptionalInt.empty();
  }
}
