package org.gibbsblocks.tables.ising.dataset;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.MissingValues;
import org.gibbsblocks.tables.ising.layout.ColumnNames;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.layout.LongColumns;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.ising.states.StateSpec;
import org.gibbsblocks.tables.node.Job;

/**
 * Watches the columns without a role in a table of sites, for one that could change the result: a
 * rival to a Value that was guessed by a vague name, and a flag of the sites that were surveyed.
 */
final class UnusedColumns {
  /** More different values than this are taken for a measurement. */
  private static final int MOST_CLASSES = 20;

  private final LongColumns columns;
  private final Field value;
  private final int mostStates;
  private final Map<Field, Set<String>> rivals = new LinkedHashMap<>();

  /** For each flag, the values at the sites where it says no. */
  private final Map<Field, Set<String>> unsurveyed = new LinkedHashMap<>();

  UnusedColumns(LongColumns columns, Field value, StateSpec states) {
    this.columns = columns;
    this.value = value;
    mostStates = states.takesManyStates() || ColumnNames.isSurveyFlag(value) ? MOST_CLASSES : 2;
    boolean vague =
        !columns.valueIsStated() && ColumnNames.isVague(DataSettings.VALUE_COLUMN, value);
    for (Field field : columns.unused()) {
      if (ColumnNames.isSurveyFlag(field)) {
        unsurveyed.put(field, new HashSet<>());
      } else if (vague && !ColumnNames.isLabel(field) && !ColumnNames.isPlace(field)) {
        rivals.put(field, new HashSet<>());
      }
    }
  }

  void see(Row row) {
    rivals.forEach((field, seen) -> note(field, row, seen));
    unsurveyed.forEach(
        (flag, seen) -> {
          if (StateLabels.meaning(flag.keyOrEmpty(row), false).equals("0")) {
            note(value, row, seen);
          }
        });
  }

  private static void note(Field field, Row row, Set<String> seen) {
    if (seen.size() <= MOST_CLASSES
        && !field.isMissing(row)
        && !MissingValues.meansNoNumber(field.key(row))) {
      seen.add(StateLabels.meaning(field.key(row), false));
    }
  }

  /** Once all rows are seen. */
  void check(Job job) {
    List<String> names = new ArrayList<>(List.of(value.name()));
    rivals.forEach(
        (field, seen) -> {
          // Two words need positive-value, and so fit less well.
          boolean plain =
              mostStates > 2
                  || seen.stream().noneMatch(key -> Double.isNaN(Numbers.parse(key, '.')));
          if (plain && seen.size() >= 2 && seen.size() <= mostStates) {
            names.add(field.name());
          }
        });
    if (names.size() > 1) {
      throw value
          .header()
          .refusal(
              "any of "
                  + Names.quote(names)
                  + " could be the Value column. Choose it with the setting value-column.");
    }
    unsurveyed.forEach((flag, seen) -> checkFlag(flag, seen, job));
  }

  private void checkFlag(Field flag, Set<String> seen, Job job) {
    String advice =
        String.format(
            "says no at sites that have a value in %s. If they were not surveyed, empty their values.",
            Names.quote(value.name()));
    // One value at all of them is a filler.
    if (seen.size() == 1 && !columns.valueIsStated() && !FittedData.isDrawn(flag.header())) {
      throw flag.header()
          .refusal(
              String.format(
                  "the column %s %s To use them as they are, choose that column with the setting"
                      + " value-column.",
                  Names.quote(flag.name()), advice));
    }
    if (!seen.isEmpty()) {
      job.warn("The column " + Names.quote(flag.name()) + " is not used. It " + advice);
    }
  }
}
