package org.gibbsblocks.tables.chainnormaliser;

import java.util.List;
import java.util.Optional;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.Setting;
import org.gibbsblocks.tables.settings.Settings;

/** The columns of the sequences table. Without a Sequence column it holds one sequence. */
record SequenceColumns(Optional<Field> sequence, Field position, Field state) {
  static final InPort PORT =
      InPort.optional(
          "sequences",
          "Sequences to score, a row for each observed position: Sequence, Position, State. A"
              + " position that is left out, or has no State, is summed over.");

  private static final ColumnSetting SEQUENCE =
      column(
          "sequence-column",
          "Sequence column",
          "Which sequence a row belongs to. Without such a column all rows are one sequence.",
          "Sequence",
          "Seq",
          "Sequence id",
          "Seq id",
          "Sample",
          "Id",
          "Subject",
          "Series");

  private static final ColumnSetting POSITION =
      column(
          "sequence-position-column",
          "Position column of the sequences",
          "Where along the chain a state was observed.",
          "Position",
          ChainSettings.positionSynonyms());

  private static final ColumnSetting STATE =
      column(
          "sequence-state-column",
          "State column of the sequences",
          "The state that was observed.",
          "State",
          "States",
          "Value",
          "Observed",
          "Observed state",
          "Symbol");

  static final List<Setting<?>> SETTINGS = List.of(SEQUENCE, POSITION, STATE);

  /** Empty where the port is not connected. */
  static Optional<SequenceColumns> of(Headers headers, Settings settings) {
    if (!headers.has(PORT)) {
      return Optional.empty();
    }
    Field position = POSITION.get(headers, settings);
    Field state = STATE.get(headers, settings, position);
    return Optional.of(
        new SequenceColumns(SEQUENCE.find(headers, settings, position, state), position, state));
  }

  /** The Sequence column of the scores. */
  static Column output(Optional<SequenceColumns> columns) {
    return columns
        .flatMap(SequenceColumns::sequence)
        .map(field -> Column.keys("Sequence", List.of(field.column())))
        .orElse(Column.longInteger("Sequence"));
  }

  private static ColumnSetting column(
      String key, String title, String help, String name, String... synonyms) {
    About about = About.of(key, title, help).asAdvanced().onlyIf(Condition.connected(PORT));
    return ColumnSetting.guessed(about, PORT, name, synonyms);
  }
}
