package org.gibbsblocks.tables.node;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.Settings;

/** Where the group columns are in each input. */
public final class Grouping {
  /** Marks a group column in an output that has a column of that name of its own. */
  public static final String SUFFIX = " (group)";

  private final List<Column> columns;
  private final Map<InPort, Split> splits;
  private final MissingValues missingValues;

  /**
   * The columns of one input.
   *
   * @param groupIndices for each group column its index in this input, or -1
   * @param restIndices the other columns, which are all that the node sees
   */
  public record Split(int[] groupIndices, int[] restIndices, Schema rest) {
    int columns() {
      return restIndices.length + (int) Arrays.stream(groupIndices).filter(i -> i >= 0).count();
    }

    public boolean hasNone() {
      return Arrays.stream(groupIndices).allMatch(index -> index < 0);
    }

    public boolean hasAll() {
      return Arrays.stream(groupIndices).allMatch(index -> index >= 0);
    }

    /** The row's keys, with empty text for the group columns that this input lacks. */
    public List<String> keys(Row row) {
      List<String> keys = new ArrayList<>(groupIndices.length);
      for (int index : groupIndices) {
        keys.add(index < 0 ? "" : Keys.of(row.cell(index)));
      }
      return keys;
    }

    /** What {@link #keys} gives for this input's rows of the group. */
    List<String> keys(Group group) {
      return IntStream.range(0, groupIndices.length)
          .mapToObj(i -> groupIndices[i] < 0 ? "" : group.keys().get(i))
          .toList();
    }
  }

  private Grouping(List<Column> columns, Map<InPort, Split> splits, MissingValues missingValues) {
    this.missingValues = missingValues;
    this.columns = columns;
    this.splits = splits;
  }

  public static Grouping of(NodeInfo node, Headers headers, Settings settings) {
    ColumnListSetting setting = CommonSettings.groupColumns(node);
    List<String> names = settings.get(setting);
    Map<InPort, Split> splits = new LinkedHashMap<>();
    for (InPort port : node.inPorts()) {
      headers.find(port).ifPresent(header -> splits.put(port, split(header, names)));
    }
    List<List<Column>> sources = new ArrayList<>();
    splits.forEach(
        (port, split) -> {
          if (split.hasAll()) {
            Schema schema = headers.get(port).schema();
            sources.add(Arrays.stream(split.groupIndices()).mapToObj(schema::column).toList());
          }
        });
    if (sources.isEmpty() && !names.isEmpty()) {
      throw setting
          .about()
          .refusal("names " + Names.quote(names) + ", and no input has all of these columns.");
    }
    List<Column> columns = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      int position = i;
      List<Column> same = sources.stream().map(source -> source.get(position)).toList();
      boolean oneType = same.stream().map(Column::type).distinct().count() == 1;
      Column first =
          same.get(0).name().endsWith(SUFFIX) ? same.get(0).named(names.get(i)) : same.get(0);
      columns.add(oneType ? first : Column.text(first.name()));
    }
    return new Grouping(columns, splits, headers.missingValues());
  }

  private static Split split(Header header, List<String> names) {
    List<Integer> group =
        names.stream()
            .map(
                name ->
                    header
                        .find(name + SUFFIX)
                        .filter(marked -> !names.contains(marked.name()))
                        .or(() -> header.find(name))
                        .map(Field::index)
                        .orElse(-1))
            .toList();
    Schema schema = header.schema();
    int[] rest = IntStream.range(0, schema.size()).filter(i -> !group.contains(i)).toArray();
    return new Split(
        group.stream().mapToInt(Integer::intValue).toArray(),
        rest,
        new Schema(Arrays.stream(rest).mapToObj(schema::column).toList()));
  }

  /** The group columns as the outputs have them. */
  public List<Column> columns() {
    return columns;
  }

  public Split split(InPort port) {
    return Objects.requireNonNull(splits.get(port));
  }

  /** The inputs' columns as the node sees them. */
  public Headers headers() {
    Map<InPort, Schema> schemas = new HashMap<>();
    splits.forEach((port, split) -> schemas.put(port, split.rest()));
    return new Headers(schemas, missingValues);
  }
}
