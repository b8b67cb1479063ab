package org.gibbsblocks.tables.chain;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.stream.DoubleStream;
import org.gibbsblocks.core.chain.model.ChainTerms;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.read.KeyIndex;
import org.gibbsblocks.tables.read.WideMatrix;

/** The entries of the potentials table, each checked by itself, from its rows or from a matrix. */
final class PotentialRows {
  private static final int BYTES_PER_ROW = 36 + ChainTerms.BYTES_PER_TERM;
  private static final String WORK = "Reading the potentials table";
  private static final String REMEDY =
      "Leave the Position out of the potentials that hold everywhere.";

  private final Header header;
  private final Optional<PotentialColumns> columns;
  private final KeyIndex states = new KeyIndex();
  private final Map<String, String> spellings = new HashMap<>();
  private final Map<Context, Integer> contexts = new LinkedHashMap<>();
  private final long[] positions;
  private final int[] codes;
  private final int[] contextOf;
  private final double[] values;
  private final int[] numbers;
  private ChainExtent.Stated stated = ChainExtent.Stated.NOTHING;
  private int count;

  /**
   * The states before an entry's own, the oldest first.
   *
   * @param mayBeBlank whether the last is a word such as NA, which stands for an empty cell unless
   *     it is also a State
   */
  private record Context(List<String> keys, boolean mayBeBlank) {}

  private PotentialRows(Header header, Optional<PotentialColumns> columns, long bound, Run run) {
    this.header = header;
    this.columns = columns;
    run.claim((double) BYTES_PER_ROW * bound, WORK, REMEDY);
    positions = new long[Math.toIntExact(bound)];
    codes = new int[positions.length];
    contextOf = new int[positions.length];
    values = new double[positions.length];
    numbers = new int[positions.length];
  }

  static PotentialRows read(Input input, ColumnRoles roles, Run run) {
    Optional<PotentialColumns> columns = PotentialColumns.of(roles);
    PotentialRows rows;
    if (columns.isPresent()) {
      PotentialRows listed = new PotentialRows(input.header(), columns, input.rowBound(), run);
      input.forEach(run, row -> listed.read(columns.get(), row, run));
      rows = listed;
    } else {
      rows = ofMatrix(input, roles, run);
    }
    if (rows.count == 0) {
      throw input.header().refusal("it has no rows. Give a potential for at least one state.");
    }
    rows.numberStates();
    return rows;
  }

  private static PotentialRows ofMatrix(Input input, ColumnRoles roles, Run run) {
    WideMatrix matrix = WideMatrix.read(input, roles, run);
    List<String> from = matrix.rowNames();
    List<String> to = matrix.columnNames();
    if (!matrix.isSquare() && !(matrix.hasRowNames() && to.containsAll(from))) {
      throw input
          .header()
          .refusal(
              "no Potential column was found, nor do the rows and columns name the same states, as"
                  + " in a transition matrix. "
                  + input.header().listing()
                  + " Choose it with the setting potential-column.");
    }
    matrix.assignRoles(roles);
    PotentialRows rows =
        new PotentialRows(input.header(), Optional.empty(), (long) from.size() * to.size(), run);
    int[] states = to.stream().mapToInt(key -> rows.state(key, 1)).toArray();
    for (int row = 0; row < from.size(); row++) {
      run.checkCancelled();
      int context = rows.context(new Context(List.of(rows.stateKey(from.get(row))), false), run);
      for (int column = 0; column < states.length; column++) {
        double value = matrix.value(row, column);
        if (!Double.isNaN(value)) {
          rows.add(ChainTerms.EVERYWHERE, 1, context, states[column], value, matrix.rowNumber(row));
        }
      }
    }
    return rows;
  }

  private void read(PotentialColumns fields, Row row, Run run) {
    int state = state(fields.state().key(row), row.number());
    String previous = fields.previous().map(field -> field.keyOrEmpty(row)).orElse("");
    boolean blank = previous.isEmpty() || isBlank(fields.previous().orElseThrow(), previous, row);
    List<String> keys = new ArrayList<>();
    fields
        .earlier()
        .filter(field -> !(blank && field.isMissing(row)))
        .ifPresent(field -> keys.addAll(EarlierStates.split(field.keyOrEmpty(row))));
    Field lagField = fields.lag().filter(field -> !field.isMissing(row)).orElse(null);
    int lag = lagField == null ? 1 : (int) lagField.whole(row, blank ? 0 : 1, ChainTerms.MOST_LAG);
    if (!keys.isEmpty() && (previous.isEmpty() || lag > 1 || keys.size() >= ChainTerms.MOST_LAG)) {
      throw header.refusal(
          row.number(), "Earlier states need a Previous state and no Lag, and may be at most 22.");
    }
    keys.add(previous);
    keys.replaceAll(this::stateKey);
    long most = ChainSettings.MOST_POSITIONS;
    Field position = fields.position().filter(field -> !field.isMissing(row)).orElse(null);
    add(
        position == null ? ChainTerms.EVERYWHERE : position.whole(row, -most, most),
        keys.size() > 1 ? ChainTerms.fullTable(keys.size()) : Math.max(1, lag),
        context(new Context(keys, blank), run),
        state,
        number(fields.value(), row),
        row.number());
    fields.extent().ifPresent(extent -> stated = extent.read(row, stated));
  }

  // "Unknown" may well be a state that is only ever left.
  private static boolean isBlank(Field field, String key, Row row) {
    return field.isMissing(row) || (key.length() <= 4 && MissingValues.meansNoNumber(key));
  }

  private static double number(Field field, Row row) {
    Cell cell = field.cell(row);
    double number = cell.number();
    if (!Double.isNaN(number)) {
      return number;
    }
    if (cell.text().endsWith("%")) {
      double percent = Numbers.parse(cell.text().substring(0, cell.text().length() - 1), '.');
      if (Double.isFinite(percent)) {
        return BigDecimal.valueOf(percent).movePointLeft(2).doubleValue();
      }
    }
    return field.number(row);
  }

  private void add(long position, int table, int context, int state, double value, long row) {
    positions[count] = position;
    codes[count] = ChainTerms.code(table, state);
    contextOf[count] = context;
    values[count] = value;
    numbers[count++] = (int) row;
    if (value == Double.POSITIVE_INFINITY) {
      throw header.refusal(
          row, "a potential cannot be +Infinity. To force a state, give the others -Infinity.");
    }
  }

  private int context(Context context, Run run) {
    return contexts.computeIfAbsent(
        context,
        key -> {
          run.claim(KeyIndex.BYTES_PER_KEY * (1.0 + key.keys().size()), WORK, REMEDY);
          return contexts.size();
        });
  }

  private String stateKey(String written) {
    String key = Keys.asState(written);
    if (!key.equals(written)) {
      spellings.merge(key, written, BinaryOperator.minBy(Keys.ORDER));
    }
    return key;
  }

  private int state(String written, long row) {
    int state = states.add(stateKey(written));
    if (state >= ChainTerms.MOST_STATES) {
      throw header.refusal(
          row,
          "there are more than 4,096 states, the most that a chain may have. Merge rare states, or"
              + " choose another column.");
    }
    return state;
  }

  /** Numbers the states in order, and gives each entry its cell. */
  private void numberStates() {
    List<Context> all = List.copyOf(contexts.keySet());
    boolean signs = states.find("+") >= 0;
    boolean[] blank = new boolean[all.size()];
    for (int index = 0; index < blank.length; index++) {
      List<String> keys = all.get(index).keys();
      String last = keys.get(keys.size() - 1);
      blank[index] =
          all.get(index).mayBeBlank() && states.find(last) < 0 && !(signs && last.equals("-"));
    }
    boolean[] added = blank.clone();
    for (int i = 0; i < count; i++) {
      if (!added[contextOf[i]]) {
        added[contextOf[i]] = true;
        for (String key : all.get(contextOf[i]).keys()) {
          state(key, numbers[i]);
        }
      }
    }
    int[] sorted = states.sort();
    int[] cells = new int[all.size()];
    for (int index = 0; index < cells.length; index++) {
      ChainTerms.checkOrder(states.size(), all.get(index).keys().size());
      for (String key : blank[index] ? List.<String>of() : all.get(index).keys()) {
        cells[index] = (cells[index] + states.find(key)) * states.size();
      }
    }
    for (int i = 0; i < count; i++) {
      int table = ChainTerms.tableOf(codes[i]);
      if (blank[contextOf[i]] && table > 1) {
        throw header.refusal(
            numbers[i], "a lag needs a Previous state. Give one, or leave the lag empty.");
      }
      int cell = cells[contextOf[i]] + sorted[ChainTerms.cellOf(codes[i])];
      codes[i] = ChainTerms.code(blank[contextOf[i]] ? 0 : table, cell);
    }
  }

  KeyIndex states() {
    return states;
  }

  /** The states as the table writes them. */
  List<String> names() {
    return states.keys().stream().map(key -> spellings.getOrDefault(key, key)).toList();
  }

  /** Empty for a matrix. */
  Optional<Field> valueColumn() {
    return columns.map(PotentialColumns::value);
  }

  ChainExtent.Stated statedExtent() {
    return stated;
  }

  int count() {
    return count;
  }

  DoubleStream values() {
    return Arrays.stream(values, 0, count);
  }

  /** {@link ChainTerms#EVERYWHERE} for a row without one. */
  long position(int index) {
    return positions[index];
  }

  /** How far back the earliest state stands; 0 for a single state. */
  int reach(int index) {
    return ChainTerms.reachOf(ChainTerms.tableOf(codes[index]));
  }

  Refusal positionRefusal(int index, String problem) {
    return columns
        .flatMap(PotentialColumns::position)
        .orElseThrow()
        .refusal(numbers[index], problem);
  }

  void refuseNegative() {
    for (int i = 0; i < count; i++) {
      if (values[i] < 0) {
        throw header.refusal(
            numbers[i],
            "a weight, probability or count must be finite and not negative. If the values are"
                + " logarithms, set scale to potentials.");
      }
    }
  }

  ChainTerms terms(Run run) {
    return ChainTerms.of(positions, codes, values, count, this::repeated, run);
  }

  private Refusal repeated(int earlier, int later) {
    List<String> settings = new ArrayList<>();
    if (columns.isPresent() && columns.get().previous().isEmpty()) {
      settings.add(ChainSettings.PREVIOUS_STATE.key());
    }
    if (columns.isPresent() && columns.get().position().isEmpty()) {
      settings.add(ChainSettings.POSITION.key());
    }
    settings.add("group-columns");
    String problem =
        String.format(
            Locale.ROOT,
            "it repeats the entry of row %d. Keep one of them or, if another column tells them"
                + " apart, name it in the setting %s.",
            numbers[earlier],
            String.join(" or ", settings));
    return header.refusal(numbers[later], problem);
  }
}
