package org.gibbsblocks.tables.chain.sequences;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.settings.Settings;

/**
 * The columns of a table of sequences, which is long or wide.
 *
 * @param sequence without it a long table is one sequence, and each row of a wide one is its own
 * @param position of a long table; without it, the rows of a sequence follow one another
 * @param states one column in a long table
 * @param guessed whether the columns of a wide table were found without a setting
 */
public record SequenceColumns(
    Optional<Field> sequence,
    Optional<Field> position,
    PositionColumns states,
    boolean wide,
    boolean guessed,
    Optional<Field> frequency,
    List<Field> unused) {
  private static final Pattern ROW_NAMES =
      Pattern.compile("row(names?|id)|unnamed:?0|empty[a-z]*|name|.*id|");

  public static SequenceColumns of(SequenceSettings names, ColumnRoles roles, Settings settings) {
    List<Field> listed = names.wide().get(roles.header(), settings);
    if (listed.isEmpty() && isLong(names, roles)) {
      return ofLong(names, roles);
    }
    listed.forEach(field -> roles.assign("States", field));
    Optional<Field> sequence =
        roles
            .find(names.sequence())
            .or(
                () ->
                    roles.unused().stream()
                        .filter(field -> field.index() == 0)
                        .filter(field -> ROW_NAMES.matcher(Names.fold(field.name())).matches())
                        .findFirst()
                        .map(field -> roles.assign(names.sequence().role(), field)));
    Optional<Field> frequency = roles.find(names.frequency());
    List<Field> fields = listed.isEmpty() ? positionsAmong(names, roles) : listed;
    PositionColumns states = PositionColumns.of(fields);
    states.fields().forEach(field -> roles.assign("States", field));
    return new SequenceColumns(
        sequence, Optional.empty(), states, true, listed.isEmpty(), frequency, roles.unused());
  }

  private static boolean isLong(SequenceSettings names, ColumnRoles roles) {
    boolean hasState = !roles.candidates(names.state()).isEmpty();
    boolean hasPosition = !roles.candidates(names.position()).isEmpty();
    List<Field> others = new ArrayList<>(roles.unused());
    others.removeAll(roles.candidates(names.sequence()));
    boolean hasSeries = !PositionColumns.seriesAmong(others).isEmpty();
    return roles.stated(names.state()).isPresent()
        || roles.stated(names.position()).isPresent()
        || (hasState && hasPosition)
        || (!hasSeries && (hasState || hasPosition || others.size() < 2));
  }

  private static SequenceColumns ofLong(SequenceSettings names, ColumnRoles roles) {
    Optional<Field> position = roles.find(names.position());
    Optional<Field> named = roles.find(names.state());
    Optional<Field> sequence = roles.find(names.sequence());
    boolean oneLeft = named.isEmpty() && roles.unused().size() == 1;
    Optional<Field> frequency = oneLeft ? Optional.empty() : roles.find(names.frequency());
    Field state =
        named.orElseGet(
            () ->
                roles.unused().size() == 1
                    ? roles.assign(names.state().role(), roles.unused().get(0))
                    : roles.get(names.state()));
    // Any other column could be the one that orders the rows.
    if (position.isEmpty() && !roles.unused().isEmpty()) {
      throw names.position().missingFrom(roles.header());
    }
    PositionColumns states = new PositionColumns(List.of(state), new long[] {1}, false);
    return new SequenceColumns(sequence, position, states, false, false, frequency, roles.unused());
  }

  private static List<Field> positionsAmong(SequenceSettings names, ColumnRoles roles) {
    List<List<Field>> series = PositionColumns.seriesAmong(roles.unused());
    if (series.size() > 1) {
      throw roles
          .header()
          .refusal(
              String.format(
                  "the states could be in the columns like %s or in those like %s. List them in the"
                      + " setting %s.",
                  Names.quote(series.get(0).get(0).name()),
                  Names.quote(series.get(1).get(0).name()),
                  names.wide().key()));
    }
    List<Field> fields = series.isEmpty() ? roles.unused() : series.get(0);
    if (fields.isEmpty()) {
      throw names.state().missingFrom(roles.header());
    }
    return fields;
  }

  /** An output column for the sequences' names, of the type that they have here. */
  public Column sequenceColumn() {
    return sequence
        .map(field -> Column.keys("Sequence", List.of(field.column())))
        .orElse(wide ? Column.text("Sequence") : Column.longInteger("Sequence"));
  }

  /** An output column for positions, of the type that they have here if that is a number. */
  public Column positionColumn() {
    ColumnType type = position.map(field -> field.column().type()).orElse(ColumnType.LONG);
    return Column.of(
        "Position", type == ColumnType.INT || type == ColumnType.REAL ? type : ColumnType.LONG);
  }

  /** An output column for states, of the type that they have here. */
  public Column stateColumn(String name) {
    return Column.keys(name, states.fields().stream().map(Field::column).toList());
  }
}
