package org.gibbsblocks.tables.ising.hidden;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;

/** One look at all rows, to count them and to tell measurements from labels and row numbers. */
final class ValueSurvey {
  /** More different whole numbers than this are measurements. */
  private static final int FEW = 10;

  private final Map<Field, Tally> tallies = new HashMap<>();
  private long rows;

  private static final class Tally {
    /** At most one more than a few. */
    final Set<Double> numbers = new HashSet<>();

    boolean hasValue;
    boolean hasFraction;
    boolean countsUp = true;
    double last;
  }

  ValueSurvey(Input input, List<Field> fields, Run run) {
    List<Tally> inOrder =
        fields.stream().map(f -> tallies.computeIfAbsent(f, key -> new Tally())).toList();
    input.forEach(
        run,
        row -> {
          for (int k = 0; k < fields.size(); k++) {
            Field field = fields.get(k);
            boolean missing = field.isMissing(row);
            inOrder.get(k).hasValue |= !missing;
            note(inOrder.get(k), missing ? Double.NaN : field.cell(row).number());
          }
          rows++;
        });
  }

  private void note(Tally tally, double number) {
    tally.countsUp &= rows == 0 ? number == 0 || number == 1 : number == tally.last + 1;
    tally.last = number;
    if (!Double.isNaN(number)) {
      tally.hasFraction |= number != Math.rint(number);
      if (tally.numbers.size() <= FEW) {
        tally.numbers.add(number);
      }
    }
  }

  long rows() {
    return rows;
  }

  /** Whether these columns together hold measurements. */
  boolean areMeasured(List<Field> fields) {
    return fields.stream().anyMatch(field -> tally(field).hasFraction)
        || fields.stream().flatMap(field -> tally(field).numbers.stream()).distinct().count() > FEW;
  }

  boolean hasNumbers(Field field) {
    return !tally(field).numbers.isEmpty();
  }

  boolean hasValues(Field field) {
    return tally(field).hasValue;
  }

  boolean isText(Field field) {
    return tally(field).hasValue && !hasNumbers(field);
  }

  boolean numbersTheRows(Field field) {
    return rows > 3 && tally(field).countsUp;
  }

  private Tally tally(Field field) {
    return Objects.requireNonNull(tallies.get(field));
  }
}
