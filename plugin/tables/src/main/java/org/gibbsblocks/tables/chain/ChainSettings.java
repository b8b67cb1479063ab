package org.gibbsblocks.tables.chain;

import org.gibbsblocks.core.chain.model.PotentialScale;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnKind;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.FlagSetting;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.Section;

/** The port and settings that describe a chain, in both chain nodes. */
public final class ChainSettings {
  /** The longest chain, and the largest position of either sign. */
  public static final long MOST_POSITIONS = 1_000_000_000_000_000L;

  public static final InPort POTENTIALS =
      InPort.required(
          "potentials",
          "The chain, a row for each potential: State, Potential and, if needed, Previous state,"
              + " Position and Lag. A row without Previous state favours a state; a row with one"
              + " favours a pair. A row without Position holds everywhere, and rows with one add to"
              + " it. What is not listed is 0, and -Infinity forbids. A Weight or Probability"
              + " column in place of Potential holds exp(potential), and there a pair that is not"
              + " listed is forbidden. Probabilities must add up to 1 out of each state. A"
              + " transition matrix, with a row for each previous state, is read as it is.");

  public static final OptionalWholeSetting LENGTH =
      new OptionalWholeSetting(
          About.of(
                  "length",
                  "Length",
                  "The number of positions, up to 10^15. Automatic spans the Positions"
                      + " of the potentials, so it needs rows that have one.")
              .whenEmpty("from the Positions")
              .suggesting("100"),
          1,
          MOST_POSITIONS);

  public static final FlagSetting CYCLIC =
      new FlagSetting(
          About.of(
              "cyclic",
              "Close into a ring",
              "Makes the last position the neighbour of the first, as for the months of a year."),
          false);

  public static final OptionalWholeSetting FIRST_POSITION =
      new OptionalWholeSetting(
          About.of(
                  "first-position",
                  "First position",
                  "The number of the first position, such as a year. Automatic starts a chain with a"
                      + " length at 1, and any other at the smallest Position given.")
              .whenEmpty("1, or the smallest")
              .suggesting("1")
              .asAdvanced(),
          -MOST_POSITIONS,
          MOST_POSITIONS);

  static final ColumnSetting STATE =
      column(
          "state-column",
          "State",
          "The state that a potential is for; in a pair, the later state.",
          "To",
          "To state",
          "Next state",
          "Next",
          "Current state",
          "Current",
          "Target",
          "States");

  static final ColumnSetting PREVIOUS_STATE =
      column(
          "previous-state-column",
          "Previous state",
          "The earlier state of a pair. It is empty in the rows for single states.",
          "Previous",
          "Prev",
          "Prev state",
          "From",
          "From state",
          "Prior state");

  static final ColumnSetting POTENTIAL =
      column(
              "potential-column",
              "Potential",
              "The potentials, or else weights or probabilities.",
              "Potentials",
              "Log potential",
              "Log weight",
              "Log probability",
              "Log prob",
              "Weight",
              "Weights",
              "Probability",
              "Probabilities",
              "Prob",
              "Transition probability")
          .orVaguely(
              "Transition probabilities",
              "Count",
              "Counts",
              "Frequency",
              "Freq",
              "Percent",
              "Percentage",
              "Proportion")
          .holding(ColumnKind.NUMBER);

  static final ColumnSetting EARLIER_STATES =
      column(
          "earlier-states-column",
          "Earlier states",
          "For a chain of order 2 or more, the states before Previous state, the oldest first,"
              + " as in: dry > wet.",
          "Earlier state",
          "Previous state 2",
          "Second previous state");

  static final ColumnSetting POSITION =
      column(
              "position-column",
              "Position",
              "Where a potential holds; for a pair, the position of the later state. It is empty in"
                  + " the rows that hold everywhere.",
              positionSynonyms())
          .holding(ColumnKind.NUMBER);

  static final ColumnSetting LAG =
      column(
              "lag-column",
              "Lag",
              "How many positions before State the Previous state stands; 1 where it is empty.",
              "Lags")
          .holding(ColumnKind.NUMBER);

  static final ChoiceSetting<PotentialScale> SCALE =
      new ChoiceSetting<>(
          About.of(
                  "scale",
                  "The potential column holds",
                  "Potentials add up along a sequence. Weights multiply. Probabilities are"
                      + " weights that must add up to 1, or to 100, out of each state, and counts"
                      + " are divided by their total there. Auto goes by the column's name, or"
                      + " else by its values.")
              .asAdvanced(),
          PotentialScale.class);

  public static final Section CHAIN = Section.of("Chain", LENGTH, FIRST_POSITION, CYCLIC);

  /** What users choose once the columns are not guessed right. */
  public static final Section COLUMNS =
      Section.of(
          "Columns of the potentials",
          STATE,
          PREVIOUS_STATE,
          POTENTIAL,
          SCALE,
          POSITION,
          LAG,
          EARLIER_STATES);

  private ChainSettings() {}

  /** The other names of a Position column, in any table. */
  public static String[] positionSynonyms() {
    return new String[] {
      "Pos", "Positions", "t", "Time", "Time step", "Step", "Year", "Month", "Week", "Day", "Period"
    };
  }

  private static ColumnSetting column(String key, String name, String help, String... synonyms) {
    About about = About.of(key, name + " column", help).asAdvanced();
    return ColumnSetting.guessed(about, POTENTIALS, name, synonyms);
  }
}
