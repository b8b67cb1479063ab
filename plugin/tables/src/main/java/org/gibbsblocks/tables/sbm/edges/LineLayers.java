package org.gibbsblocks.tables.sbm.edges;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.gibbsblocks.core.numerics.CountingSort;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.ColumnGuess;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.EdgeList;
import org.gibbsblocks.tables.sbm.terms.LayerNames;

/** Which layer each line of an {@link EdgeList} is in. An unobserved pair may be in all. */
public final class LineLayers {
  /** With the lines' order by layer. */
  private static final int BYTES_PER_LINE = 8;

  private final LayerNames names;

  /** By line; the number of layers stands for all. Empty with one layer. */
  private final int[] layers;

  private final int[] starts;
  private final int[] order;

  /** Visits the row of each line. */
  @FunctionalInterface
  public interface LineVisitor {
    void visit(Row row, int line);
  }

  private LineLayers(LayerNames names, int[] layers) {
    this.names = names;
    this.layers = layers;
    CountingSort sort =
        CountingSort.counted(names.count() + 1, layers.length, line -> layers[line]);
    starts = sort.starts();
    order = new int[layers.length];
    for (int line = 0; line < layers.length; line++) {
      order[sort.place(layers[line])] = line;
    }
  }

  /** The layers that a column of the edges names. */
  public static LayerNames namesIn(EdgeList list, Input edges, Field field, Run run) {
    Set<String> keys = new HashSet<>();
    revisit(
        list,
        0,
        list.edgeLines(),
        edges,
        run,
        (row, line) -> {
          if (!field.isMissing(row) && keys.add(field.key(row)) && keys.size() > LayerNames.MOST) {
            throw field.refusal(
                row,
                "it has more than "
                    + LayerNames.MOST
                    + " layers, which is the limit. Join some or, to take them as one network, name the column in ignored-columns.");
          }
        });
    return new LayerNames(keys);
  }

  /** The unobserved table may have a column of the same name as the edges', or one called Layer. */
  public static LineLayers read(
      Job job,
      LayerNames names,
      EdgeList list,
      Optional<Field> column,
      Optional<Input> unobserved,
      Run run) {
    if (column.isEmpty() || (names.count() == 1 && names.name(0).isEmpty())) {
      return new LineLayers(names, new int[0]);
    }
    run.claim(
        (double) BYTES_PER_LINE * list.size(),
        "Reading the layers",
        "Use a part of the network, or give Java more memory.");
    Field field = column.get();
    int[] layers = new int[list.size()];
    Arrays.fill(layers, names.count());
    revisit(
        list,
        0,
        list.edgeLines(),
        job.input(field.header().port()),
        run,
        (row, line) -> layers[line] = names.get(field, row));
    unobserved.ifPresent(
        input ->
            job.roles(input.header().port())
                .find(ColumnGuess.of(field.name(), LayerNames.COLUMN))
                .ifPresent(
                    own ->
                        revisit(
                            list,
                            list.edgeLines(),
                            list.size(),
                            input,
                            run,
                            (row, line) ->
                                layers[line] =
                                    own.isMissing(row) ? names.count() : names.get(own, row))));
    return new LineLayers(names, layers);
  }

  /** Reads a table again, for columns that the list does not keep of these lines. */
  public static void revisit(
      EdgeList list, int first, int end, Input input, Run run, LineVisitor visitor) {
    int[] line = {first};
    input.forEach(
        run,
        row -> {
          if (line[0] < end && list.rows[line[0]] == row.number()) {
            visitor.visit(row, line[0]++);
          }
        });
  }

  public LayerNames names() {
    return names;
  }

  /** Of a line of the edge table. */
  public int of(int line) {
    return layers.length == 0 ? 0 : layers[line];
  }

  /** How many lines a layer has. */
  int size(int layer, EdgeList list) {
    return layers.length == 0 ? list.size() : own(layer) + own(names.count());
  }

  /** One of a layer's lines. */
  int line(int layer, int place) {
    if (layers.length == 0) {
      return place;
    }
    return order[
        place < own(layer) ? starts[layer] + place : starts[names.count()] + place - own(layer)];
  }

  private int own(int layer) {
    return starts[layer + 1] - starts[layer];
  }
}
