package org.gibbsblocks.tables.chain.sequences;

import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.tables.chain.ChainSettings;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ColumnKind;
import org.gibbsblocks.tables.settings.ColumnListSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.Setting;

/** The settings that choose the columns of a port of sequences. */
public record SequenceSettings(
    InPort port,
    ColumnSetting sequence,
    ColumnSetting position,
    ColumnSetting state,
    ColumnListSetting wide,
    ColumnSetting frequency) {
  /** For the help of such a port. */
  public static final String FORMS =
      "Either a row for each observed position, with Sequence, Position and State, or a row for"
          + " each sequence, with a column for each position. A position that is left out, or has"
          + " no State, is summed over.";

  public static SequenceSettings of(InPort port) {
    About sequence =
        about(
            port,
            "sequence-column",
            "Sequence column",
            "Which sequence a row belongs to. Without such a column all rows are one sequence.");
    About position =
        about(
            port,
            "sequence-position-column",
            "Position column of the sequences",
            "Where along the chain a state was observed.");
    About state =
        about(
            port,
            "sequence-state-column",
            "State column of the sequences",
            "The state that was observed.");
    About wide =
        about(
            port,
            "sequence-state-columns",
            "A column for each position",
            "Where each row is a whole sequence, the columns that hold its states, in order.");
    About frequency =
        about(port, "frequency-column", "Frequency column", "How often a sequence was observed.");
    return new SequenceSettings(
        port,
        ColumnSetting.guessed(
                sequence,
                port,
                "Sequence",
                "Seq",
                "Sequence id",
                "Seq id",
                "Sample",
                "Id",
                "Subject",
                "Series")
            .orVaguely(
                Stream.of(
                        "Person",
                        "Patient",
                        "Individual",
                        "Participant",
                        "Respondent",
                        "Subject",
                        "Case",
                        "Customer",
                        "User")
                    .flatMap(name -> Stream.of(name, name + " id"))
                    .toArray(String[]::new))
            .holding(ColumnKind.KEY),
        ColumnSetting.guessed(position, port, "Position", ChainSettings.positionSynonyms())
            .orVaguely("Wave", "Visit", "Trial", "Hour", "Age")
            .holding(ColumnKind.NUMBER),
        ColumnSetting.guessed(
                state, port, "State", "States", "Value", "Observed", "Observed state", "Symbol")
            .orVaguely("Observation", "Status"),
        new ColumnListSetting(wide.asAdvanced().whenEmpty("found by their names"), List.of(port)),
        ColumnSetting.guessed(
                frequency.asAdvanced(), port, "Frequency", "Freq", "Count", "Counts", "n")
            .holding(ColumnKind.NUMBER));
  }

  public List<Setting<?>> all() {
    return List.of(sequence, position, state, wide, frequency);
  }

  private static About about(InPort port, String key, String title, String help) {
    About about = About.of(key, title, help);
    return port.optional() ? about.onlyIf(Condition.connected(port)) : about;
  }
}
