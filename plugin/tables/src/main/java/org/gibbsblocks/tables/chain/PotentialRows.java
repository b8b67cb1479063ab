package org.gibbsblocks.tables.chain;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BinaryOperator;
import org.gibbsblocks.core.chain.Terms;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.KeyIndex;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;

/** The rows of the potentials table, each checked by itself. */
final class PotentialRows {
  private static final int BYTES_PER_ROW = 24 + Terms.BYTES_PER_TERM;

  private final PotentialColumns columns;
  private final KeyIndex states = new KeyIndex();
  private final KeyIndex previousKeys = new KeyIndex();
  private final List<Boolean> previousMayBeBlank = new ArrayList<>();
  private final Map<String, String> spellings = new HashMap<>();
  private final long[] positions;
  private final int[] codes;
  private final double[] values;
  private final int[] numbers;
  private int count;

  PotentialRows(PotentialColumns columns, Input input, Run run) {
    this.columns = columns;
    run.claim(
        (double) BYTES_PER_ROW * input.rowBound(),
        "Reading the potentials table",
        "Leave the Position out of the potentials that hold everywhere.");
    int bound = Math.toIntExact(input.rowBound());
    positions = new long[bound];
    codes = new int[bound];
    values = new double[bound];
    numbers = new int[bound];
    input.forEach(run, this::read);
    if (count == 0) {
      throw input.header().refusal("it has no rows. Give a potential for at least one state.");
    }
    numberStates();
  }

  private void read(Row row) {
    Field stateField = columns.state();
    int state = limited(states.add(stateKey(stateField.key(row))), stateField, row.number());
    String key = columns.previous().map(field -> field.keyOrEmpty(row)).orElse("");
    int lag = readLag(row, !key.isEmpty());
    int previous = 0;
    if (!key.isEmpty()) {
      Field field = columns.previous().orElseThrow();
      previous = limited(previousKeys.add(stateKey(key)), field, row.number());
      if (previous == previousMayBeBlank.size()) {
        previousMayBeBlank.add(field.isMissing(row));
      }
    }
    long most = ChainSettings.MOST_POSITIONS;
    Field position = columns.position().filter(field -> !field.isMissing(row)).orElse(null);
    positions[count] = position == null ? Terms.EVERYWHERE : position.whole(row, -most, most);
    codes[count] = Terms.code(lag, previous, state);
    values[count] = readValue(row);
    numbers[count++] = (int) row.number();
  }

  private String stateKey(String written) {
    String key = Keys.asState(written);
    if (!key.equals(written)) {
      spellings.merge(key, written, BinaryOperator.minBy(Keys.ORDER));
    }
    return key;
  }

  private static int limited(int state, Field field, long row) {
    if (state >= Terms.MOST_STATES) {
      throw field.refusal(
          row,
          String.format(
              Locale.ROOT,
              "there are more than %,d states, the most that a chain may have. Merge rare states,"
                  + " or choose another column.",
              Terms.MOST_STATES));
    }
    return state;
  }

  private int readLag(Row row, boolean isPair) {
    Field field = columns.lag().filter(lag -> !lag.isMissing(row)).orElse(null);
    if (field == null) {
      return isPair ? 1 : 0;
    }
    int lag = (int) field.whole(row, isPair && !isBlankPrevious(row) ? 1 : 0, Terms.MOST_LAG);
    if (!isPair && lag > 1) {
      throw loneLag(row.number());
    }
    return isPair ? Math.max(1, lag) : 0;
  }

  private Refusal loneLag(long row) {
    String problem = "a lag needs a Previous state. Give one, or leave the lag empty.";
    return columns.lag().orElseThrow().refusal(row, problem);
  }

  private boolean isBlankPrevious(Row row) {
    return columns.previous().orElseThrow().isMissing(row);
  }

  private double readValue(Row row) {
    Field field = columns.value();
    double value = field.number(row);
    if (columns.weights() && (value < 0 || Double.isInfinite(value))) {
      throw field.refusal(
          row,
          "a weight or probability must be finite and not negative. If the column holds"
              + " logarithms, set scale to potentials.");
    }
    if (value == Double.POSITIVE_INFINITY) {
      throw field.refusal(
          row, "a potential cannot be +Infinity. To force a state, give the others -Infinity.");
    }
    return value;
  }

  /** Numbers the states in order. A Previous state such as NA that is no State is an empty cell. */
  private void numberStates() {
    int[] asState = new int[previousKeys.size()];
    for (int index = 0; index < asState.length; index++) {
      String key = previousKeys.keys().get(index);
      asState[index] = previousMayBeBlank.get(index) ? states.find(key) : states.add(key);
    }
    int[] sorted = states.sort();
    for (int i = 0; i < count; i++) {
      int state = sorted[Terms.stateOf(codes[i])];
      int previous = lag(i) == 0 ? -1 : asState[Terms.previousOf(codes[i])];
      if (previous < 0 && lag(i) > 1) {
        throw loneLag(numbers[i]);
      }
      limited(previous, columns.previous().orElse(columns.state()), numbers[i]);
      codes[i] =
          previous < 0 ? Terms.code(0, 0, state) : Terms.code(lag(i), sorted[previous], state);
    }
  }

  KeyIndex states() {
    return states;
  }

  /** The states as the table writes them. */
  List<String> names() {
    return states.keys().stream().map(key -> spellings.getOrDefault(key, key)).toList();
  }

  int count() {
    return count;
  }

  /** {@link Terms#EVERYWHERE} for a row without one. */
  long position(int index) {
    return positions[index];
  }

  /** 0 for a single state. */
  int lag(int index) {
    return Terms.lagOf(codes[index]);
  }

  Refusal positionRefusal(int index, String problem) {
    return columns.position().orElseThrow().refusal(numbers[index], problem);
  }

  Terms terms(Run run) {
    return Terms.of(positions, codes, values, count, columns.weights(), this::repeated, run);
  }

  private Refusal repeated(int earlier, int later) {
    List<String> settings = new ArrayList<>();
    if (columns.previous().isEmpty()) {
      settings.add(ChainSettings.PREVIOUS_STATE.key());
    }
    if (columns.position().isEmpty()) {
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
    return columns.state().header().refusal(numbers[later], problem);
  }
}
