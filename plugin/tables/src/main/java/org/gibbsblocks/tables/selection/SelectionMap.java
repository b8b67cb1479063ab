package org.gibbsblocks.tables.selection;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Table;
import org.gibbsblocks.tables.node.Group;
import org.jspecify.annotations.Nullable;

/**
 * Translates a selection between a view's places, the output's RowIDs and the input's RowIDs.
 *
 * <p>A place is four fields with tabs between them: the group's heading, the sample (empty for
 * all), and either Row and Column or Node and Side.
 *
 * <p>KNIME keeps a view's selection with an input. So a node or site that has no row there gets a
 * made-up RowID. Each translation reads the tables once, and nothing is held between them.
 *
 * @param input null where it has no rows for nodes or sites
 */
public record SelectionMap(PlaceColumns columns, Table output, @Nullable Table input) {
  private static final String MADE_UP = "Node or site\t";

  public Set<String> inputIdsOfPlaces(Collection<String> places) {
    Set<String> wanted = new HashSet<>(places);
    return places.isEmpty()
        ? Set.of()
        : inputIds(
            (row, keys) ->
                Stream.concat(places(keys, keys.get(PlaceColumns.SAMPLE)), places(keys, ""))
                    .anyMatch(wanted::contains));
  }

  public Set<String> inputIdsOfOutput(Set<String> outputIds) {
    return outputIds.isEmpty() ? Set.of() : inputIds((row, keys) -> outputIds.contains(row.id()));
  }

  public List<String> placesOfInput(Set<String> inputIds) {
    Set<String> places = new LinkedHashSet<>();
    forOutputRows(
        inputIds, (row, keys) -> places(keys, keys.get(PlaceColumns.SAMPLE)).forEach(places::add));
    return List.copyOf(places);
  }

  public Set<String> outputIdsOfInput(Set<String> inputIds) {
    Set<String> ids = new LinkedHashSet<>();
    forOutputRows(inputIds, (row, keys) -> ids.add(row.id()));
    return ids;
  }

  private Set<String> inputIds(BiPredicate<Row, List<String>> selected) {
    List<List<String>> chosen = new ArrayList<>();
    Set<List<String>> sought = new HashSet<>();
    output.forEach(
        row -> {
          List<String> keys = keys(row, columns.output());
          if (selected.test(row, keys)) {
            chosen.add(keys);
            sought.add(shared(keys));
          }
        });
    Set<String> ids = new LinkedHashSet<>();
    Set<List<String>> found = new HashSet<>();
    if (input != null) {
      input.forEach(
          row -> {
            List<String> keys = shared(keys(row, columns.input()));
            if (sought.contains(keys)) {
              ids.add(row.id());
              found.add(keys);
            }
          });
    }
    chosen.stream()
        .filter(keys -> !found.contains(shared(keys)))
        .forEach(keys -> ids.add(madeUp(keys)));
    return ids;
  }

  private void forOutputRows(Set<String> inputIds, BiConsumer<Row, List<String>> visitor) {
    Set<List<String>> sought = new HashSet<>();
    if (input != null && !inputIds.isEmpty()) {
      input.forEach(
          row -> {
            if (inputIds.contains(row.id())) {
              sought.add(shared(keys(row, columns.input())));
            }
          });
    }
    if (!sought.isEmpty() || inputIds.stream().anyMatch(id -> id.startsWith(MADE_UP))) {
      output.forEach(
          row -> {
            List<String> keys = keys(row, columns.output());
            if (sought.contains(shared(keys)) || inputIds.contains(madeUp(keys))) {
              visitor.accept(row, keys);
            }
          });
    }
  }

  /** Two where a site has coordinates as well as a name: the view may know it by either. */
  private Stream<String> places(List<String> keys, String sample) {
    List<String> groupKeys = keys.subList(PlaceColumns.ROLES.size(), keys.size());
    String start = new Group(columns.groups(), groupKeys, List.of()).describe() + "\t" + sample;
    return IntStream.of(PlaceColumns.ROW, PlaceColumns.NODE)
        .filter(first -> !keys.get(first).isEmpty())
        .mapToObj(first -> String.join("\t", start, keys.get(first), keys.get(first + 1)));
  }

  private List<String> shared(List<String> keys) {
    return IntStream.range(0, keys.size()).filter(columns::inBoth).mapToObj(keys::get).toList();
  }

  private static List<String> keys(Row row, int[] indices) {
    return IntStream.of(indices).mapToObj(i -> i < 0 ? "" : Keys.of(row.cell(i))).toList();
  }

  private static String madeUp(List<String> keys) {
    return MADE_UP + String.join("\t", keys);
  }
}
