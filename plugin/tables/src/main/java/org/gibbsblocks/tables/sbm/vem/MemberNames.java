package org.gibbsblocks.tables.sbm.vem;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.sbm.vem.input.NetworkNodes;
import org.gibbsblocks.tables.view.AdjacencyMatrix.Members;

/** What the view says of each node, from the other columns of the nodes table. */
final class MemberNames {
  private static final int SAMPLED_NODES = 1000;
  private static final int MOST_DETAILS = 2;
  private static final int MOST_NODES_WITH_DETAILS = 20_000;
  private static final int LONGEST_DETAIL = 30;

  private final NetworkNodes nodes;
  private final BlockFit fit;
  private final List<Field> columns;

  /** -1 where the nodes go by their keys. */
  private final int nameColumn;

  private final int[] detailColumns;

  MemberNames(NetworkNodes nodes, BlockFit fit, List<Field> columns) {
    this.nodes = nodes;
    this.fit = fit;
    this.columns = columns;
    nameColumn = IntStream.range(0, columns.size()).filter(this::holdsNames).findFirst().orElse(-1);
    detailColumns =
        IntStream.range(0, fit.labels().length > MOST_NODES_WITH_DETAILS ? 0 : columns.size())
            .filter(k -> k != nameColumn && columns.get(k).column().type() != ColumnType.REAL)
            .limit(MOST_DETAILS)
            .toArray();
  }

  /** A Label is as often a known grouping as a name, so it must tell most nodes apart. */
  private boolean holdsNames(int column) {
    String heading = Names.fold(columns.get(column).name());
    List<String> texts =
        IntStream.range(0, Math.min(SAMPLED_NODES, fit.labels().length))
            .mapToObj(node -> text(node, column))
            .filter(text -> !text.isEmpty())
            .toList();
    return (heading.contains("name") || heading.equals("label"))
        && 2 * texts.stream().distinct().count() > texts.size();
  }

  private String text(int node, int column) {
    return nodes.entry(node).map(entry -> entry.kept()[column].text()).orElse("");
  }

  Members of(int[] members) {
    float[] probabilities = new float[members.length];
    boolean sure = true;
    for (int k = 0; k < members.length; k++) {
      probabilities[k] =
          Math.round(100 * fit.membership(members[k], fit.labels()[members[k]])) / 100f;
      sure &= probabilities[k] == 1;
    }
    return new Members(
        each(members, nodes::name),
        nameColumn < 0 ? List.of() : each(members, this::name),
        detailColumns.length == 0 ? List.of() : each(members, this::details),
        sure ? new float[0] : probabilities);
  }

  private static List<String> each(int[] members, IntFunction<String> text) {
    return Arrays.stream(members).mapToObj(text).toList();
  }

  private String name(int node) {
    String name = text(node, nameColumn);
    return name.isEmpty() ? nodes.name(node) : name;
  }

  private String details(int node) {
    return Arrays.stream(detailColumns)
        .filter(column -> !text(node, column).isEmpty())
        .mapToObj(k -> columns.get(k).name() + ": " + Names.shorten(text(node, k), LONGEST_DETAIL))
        .collect(Collectors.joining(", "));
  }
}
