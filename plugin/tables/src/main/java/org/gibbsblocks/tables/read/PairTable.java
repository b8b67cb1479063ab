package org.gibbsblocks.tables.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.tables.data.Booleans;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.read.ColumnRoles.Pair;

/** An edge table with a row for each pair. No column that could change the network is passed by. */
final class PairTable implements EdgeTable {
  private static final int FEWEST_PAIRS_TO_TELL = 6;

  private final Input input;
  private final ColumnRoles roles;
  private final EdgeFormat.Remedies remedies;
  private final Pair ends;
  private final EdgeFormat.Expected expected;
  private final List<ExtraColumn> extras;
  private Optional<Field> weight;
  private boolean twoSides;

  PairTable(
      Input input,
      ColumnRoles roles,
      EdgeFormat format,
      EdgeFormat.Columns columns,
      EdgeFormat.Expected expected) {
    this.input = input;
    this.roles = roles;
    this.expected = expected;
    remedies = format.remedies();
    ends = columns.ends();
    weight = columns.weight();
    extras = new ArrayList<>(roles.unused().stream().map(ExtraColumn::new).toList());
  }

  @Override
  public long lineBound() {
    return input.rowBound();
  }

  @Override
  public void readInto(EdgeList list, Consumer<String> warnings, Run run) {
    ExtraColumn[] watched = extras.toArray(ExtraColumn[]::new);
    list.addRows(
        input,
        ends,
        row -> {
          for (ExtraColumn extra : watched) {
            extra.add(row);
          }
          return weightOf(row);
        },
        run);
    list.endEdges();
    boolean allPairs = extras.stream().anyMatch(ExtraColumn::tellsRowsApart) && hasAllPairs(list);
    if (weight.isEmpty()) {
      weighByFlag(list, allPairs, run);
    }
    checkExtras(list, allPairs, warnings);
    weight.ifPresent(field -> NoDataCodes.checkWeights(list, this, input.header()));
    NoDataCodes.checkEnds(list, ends, hasWeights(), warnings);
    twoSides = list.hasTwoSides();
  }

  private double weightOf(Row row) {
    if (weight.isEmpty()) {
      return 1;
    }
    Field field = weight.get();
    double amount = Booleans.amount(field.cell(row));
    if (Double.isNaN(amount)
        ? field.isMissing(row)
        : input.header().missingValues().contains(field.cell(row))) {
      return Double.NaN;
    }
    return checked(Double.isNaN(amount) ? field.number(row) : amount, field, row.number());
  }

  static double checked(double weight, Field field, long row) {
    if (Math.abs(weight) > EdgeList.LARGEST_WEIGHT) {
      throw field.refusal(row, "the weight is infinite, or over 1e100 in size. Correct it.");
    }
    return weight;
  }

  /** A flag says which rows are edges where its name tells so, or all pairs would be edges. */
  private void weighByFlag(EdgeList list, boolean allPairs, Run run) {
    List<ExtraColumn> numeric = extras.stream().filter(ExtraColumn::holdsNumbers).toList();
    if (numeric.size() == 1
        && numeric.get(0).holdsFlags()
        && (allPairs || numeric.get(0).isNamedLikeTie())) {
      extras.removeAll(numeric);
      weight = Optional.of(roles.assign("Weight", numeric.get(0).field));
      int[] line = {0};
      input.forEach(run.quiet(), row -> list.weights[line[0]++] = weightOf(row));
    }
  }

  private void checkExtras(EdgeList list, boolean allPairs, Consumer<String> warnings) {
    boolean allEdges =
        allPairs && Arrays.stream(list.weights, 0, list.size()).noneMatch(value -> value == 0);
    List<String> unused = new ArrayList<>();
    for (ExtraColumn extra : extras) {
      if (extra.isNamedLikeLayer() && extra.varies()) {
        throw extra.refusalOfSecondValue(
            remedies.toLayer()
                + "To take each network by itself, name this column in group-columns; to take them as one, "
                + remedies.toIgnore()
                + ".");
      }
      if (couldBeWeight(extra, allEdges)) {
        throw input
            .header()
            .refusal(
                String.format(
                    "the column %s could say which pairs are edges, or how strong. If it does, %s,"
                        + " with 0 for no edge; if not, %s.",
                    Names.quote(extra.field.name()), remedies.toWeigh(), remedies.toIgnore()));
      }
      if (weight.isPresent() ? extra.holdsFlags() : extra.holdsNumbers() && !expected.binary()) {
        unused.add(extra.field.name());
      }
    }
    if (!unused.isEmpty()) {
      warnings.accept(
          String.format(
              "Columns of numbers were not used: %s. If one holds weights, %s.",
              Names.quote(unused), remedies.toWeigh()));
    }
  }

  private boolean couldBeWeight(ExtraColumn extra, boolean allEdges) {
    if (weight.isPresent()) {
      return extra.holdsFlags() && (allEdges || extra.isNamedLikeTie());
    }
    boolean matters = extra.holdsNumbers() && (extra.hasZeros() || !expected.binary());
    return (allEdges && extra.tellsRowsApart()) || (matters && !extra.isNamedLikeTime());
  }

  /** Whether every pair of nodes has a row, in one direction or in both. */
  private static boolean hasAllPairs(EdgeList list) {
    long nodes = list.names().size();
    long pairs =
        list.hasTwoSides()
            ? (long) list.inRole(0).cardinality() * list.inRole(1).cardinality()
            : nodes * (nodes - 1) / 2;
    if (pairs < FEWEST_PAIRS_TO_TELL || list.size() < pairs || list.size() > 2 * pairs + nodes) {
      return false;
    }
    long[] keys = new long[list.size()];
    for (int line = 0; line < keys.length; line++) {
      int low = Math.min(list.sources[line], list.targets[line]);
      int high = Math.max(list.sources[line], list.targets[line]);
      keys[line] = low == high ? -1 : low * nodes + high;
    }
    Arrays.sort(keys);
    return IntStream.range(0, keys.length)
            .filter(at -> keys[at] >= 0 && (at == 0 || keys[at] != keys[at - 1]))
            .count()
        == pairs;
  }

  /** Gephi's Type knows no bipartite networks, so two sides come before it. */
  @Override
  public Optional<NetworkKind> kind() {
    return kindIn("Network", text -> Option.find(NetworkKind.class, text))
        .or(() -> twoSides ? Optional.of(NetworkKind.BIPARTITE) : Optional.empty())
        .or(() -> kindIn("Type", text -> Option.find(NetworkKind.class, text)))
        .or(
            () ->
                kindIn(
                    "Directed",
                    text ->
                        Booleans.of(Cells.text(text))
                            .map(yes -> yes ? NetworkKind.DIRECTED : NetworkKind.UNDIRECTED)));
  }

  private Optional<NetworkKind> kindIn(
      String column, Function<String, Optional<NetworkKind>> meaning) {
    return stated(column, "Network", meaning);
  }

  @Override
  public <T> Optional<T> stated(String column, String role, Function<String, Optional<T>> meaning) {
    for (ExtraColumn extra : extras) {
      Optional<T> found = extra.value().filter(any -> extra.isCalled(column)).flatMap(meaning);
      if (found.isPresent()) {
        roles.assign(role, extra.field);
        return found;
      }
    }
    return Optional.empty();
  }

  @Override
  public boolean hasWeights() {
    return weight.isPresent();
  }

  @Override
  public Refusal refusal(long row, String problem) {
    return weight.orElse(ends.second()).refusal(row, problem);
  }
}
