package org.gibbsblocks.tables.sbm.terms;

import java.util.List;
import java.util.Locale;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.tables.data.Booleans;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.read.KeyIndex;

/**
 * A column of the nodes, which gives each pair a value.
 *
 * @param cells each node's, as it was written
 * @param values each node's number, or the index of its label
 */
public record NodeCovariate(Covariate.Kind kind, List<Cell> cells, double[] values) {
  /** A node's cell, with its row for messages. */
  public record Entry(long number, Cell value) implements Row {
    @Override
    public Cell cell(int column) {
      return value;
    }
  }

  /**
   * Tells the kind from the values: numbers differ, labels are the same or not.
   *
   * @param labels whether numbers are labels too
   * @param labelsKey the setting that says so
   */
  public static Covariate.Kind kindOf(
      Field field, List<Entry> entries, SideSizes nodes, boolean labels, String labelsKey) {
    List<Entry> given = entries.stream().filter(entry -> !field.isMissing(entry)).toList();
    for (int side = 0; side < 2 && nodes.targets() > 0 && !given.isEmpty(); side++) {
      if (entries.subList(nodes.first(side), nodes.first(side) + nodes.on(side)).stream()
          .allMatch(field::isMissing)) {
        if (labels
            || given.stream().allMatch(entry -> Double.isNaN(Booleans.amount(entry.value())))) {
          throw field
              .header()
              .refusal(
                  "the covariate "
                      + Names.quote(field.name())
                      + " has labels on one side only, so no pair can have the same one. Turn it into columns of 0 and 1, as One to Many does.");
        }
        return side == 0 ? Covariate.Kind.TARGET : Covariate.Kind.SOURCE;
      }
    }
    List<Entry> words =
        given.stream()
            .filter(
                entry ->
                    Double.isNaN(entry.value().number())
                        && !Numbers.readsTwoWays(entry.value().text()))
            .toList();
    if (labels || field.column().type() == ColumnType.FLAG || 2 * words.size() >= given.size()) {
      return Covariate.Kind.SAME_VALUE;
    }
    if (!words.isEmpty()) {
      throw field.refusal(
          words.get(0),
          Names.quote(words.get(0).value().text())
              + " is not a number, as most of this covariate's values are. Correct it or, if they are all labels, name the column in "
              + labelsKey
              + ".");
    }
    return Covariate.Kind.DIFFERENCE;
  }

  /** From an entry for each node. Every node that the kind looks at needs a value. */
  public static NodeCovariate of(
      Field field, List<Entry> entries, SideSizes nodes, Covariate.Kind kind) {
    KeyIndex labels = new KeyIndex();
    double[] values = new double[entries.size()];
    for (int node = 0; node < values.length; node++) {
      Entry entry = entries.get(node);
      if (!kind.reads(nodes.sideOf(node))) {
        continue;
      }
      if (field.isMissing(entry)) {
        throw field.refusal(
            entry,
            "the covariate is missing, and every node needs it. Fill it in, or leave the covariate out.");
      }
      values[node] =
          kind == Covariate.Kind.SAME_VALUE
              ? labels.add(field.key(entry).toLowerCase(Locale.ROOT))
              : PairValues.number(field, entry);
    }
    return new NodeCovariate(kind, entries.stream().map(Entry::value).toList(), values);
  }

  public double of(int source, int target) {
    return switch (kind) {
      case DIFFERENCE -> Math.abs(values[source] - values[target]);
      case SAME_VALUE -> values[source] == values[target] ? 1 : 0;
      case SOURCE -> values[source];
      case TARGET -> values[target];
      case PAIR -> throw new IllegalStateException("a covariate of pairs has no values of nodes");
    };
  }
}
