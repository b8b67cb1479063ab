package org.gibbsblocks.tables.chain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.settings.Settings;

/**
 * The columns of the potentials table.
 *
 * @param weights whether {@code value} holds exp(potential)
 */
public record PotentialColumns(
    Field state,
    Field value,
    boolean weights,
    Optional<Field> previous,
    Optional<Field> position,
    Optional<Field> lag) {
  private static final Pattern WEIGHT_NAME = Pattern.compile("(?!.*log|ln).*(weight|prob).*");

  public static PotentialColumns of(Headers headers, Settings settings) {
    Field state = ChainSettings.STATE.get(headers, settings);
    Field value = ChainSettings.POTENTIAL.get(headers, settings, state);
    Optional<Field> previous =
        ChainSettings.PREVIOUS_STATE
            .find(headers, settings, state, value)
            .filter(field -> !isStraySource(field, state, settings));
    if (previous.isEmpty() && settings.get(ChainSettings.STATE).isEmpty()) {
      refuseTwoLaterStates(state, ChainSettings.STATE.find(headers, settings, state));
    }
    boolean weights =
        switch (settings.get(ChainSettings.SCALE)) {
          case AUTO -> WEIGHT_NAME.matcher(Names.fold(value.name())).matches();
          case POTENTIALS -> false;
          case WEIGHTS -> true;
        };
    PotentialColumns columns =
        new PotentialColumns(
            state,
            value,
            weights,
            previous,
            ChainSettings.POSITION.find(headers, settings, state, value),
            ChainSettings.LAG.find(headers, settings, state, value));
    columns.refuseSharedColumn();
    return columns;
  }

  /** Refuses, before any row is read, a chain whose length nothing here can give. */
  public void requireLength(Settings settings) {
    if (position.isEmpty() && settings.get(ChainSettings.LENGTH).isEmpty()) {
      throw Extent.lengthNeeded();
    }
  }

  /** An output column for states, of the type that they have here. */
  public Column stateColumn(String name) {
    List<Column> sources = new ArrayList<>(List.of(state.column()));
    previous.ifPresent(field -> sources.add(field.column()));
    return Column.keys(name, sources);
  }

  // Without a Target, a column named Source more likely says where the figures came from.
  private static boolean isStraySource(Field previous, Field state, Settings settings) {
    return settings.get(ChainSettings.PREVIOUS_STATE).isEmpty()
        && Names.fold(previous.name()).equals("source")
        && !Names.fold(state.name()).equals("target");
  }

  // Beside a column such as "Next state", State is the earlier of the pair.
  private static void refuseTwoLaterStates(Field state, Optional<Field> other) {
    if (other.isPresent()) {
      throw state
          .header()
          .refusal(
              String.format(
                  "it has the columns %s and %s, and no Previous state. Choose the earlier state"
                      + " with the setting previous-state-column and the later with state-column.",
                  Names.quote(state.name()), Names.quote(other.get().name())));
    }
  }

  private void refuseSharedColumn() {
    List<Field> fields = new ArrayList<>(List.of(state, value));
    List.of(previous, position, lag).forEach(field -> field.ifPresent(fields::add));
    for (Field field : fields) {
      if (fields.indexOf(field) != fields.lastIndexOf(field)) {
        throw field
            .header()
            .refusal("two settings name the column " + Names.quote(field.name()) + ". Change one.");
      }
    }
  }
}
