package org.gibbsblocks.tables.ising;

import java.util.List;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.read.EdgeEnds;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.ColumnSetting;
import org.gibbsblocks.tables.settings.Condition;
import org.gibbsblocks.tables.settings.OptionalWholeSetting;
import org.gibbsblocks.tables.settings.Section;

/** The settings and the port that both Ising nodes have. A model table wins over the settings. */
public final class IsingSettings {
  public static final int MOST_STATES = 100;
  public static final long LONGEST_SIDE = 1_000_000_000_000_000L;

  public static final InPort GRAPH =
      InPort.optional(
          "graph",
          "Who neighbours whom, for sites that have names rather than coordinates: a row for each"
              + " pair, with the columns Source and Target, or an adjacency matrix. Without it, all named sites are"
              + " neighbours.");

  private static final Condition NO_GRAPH = Condition.connected(GRAPH).negate();

  public static final ChoiceSetting<SpinsOption> SPINS =
      new ChoiceSetting<>(
          About.of(
              "spins",
              "Coding of the states (spins)",
              "The numbers that stand for two states in the model's formula, however the table"
                  + " writes them: -1/+1 as in physics, or 0/1 as in the autologistic model. Potts"
                  + " takes two or more states, and couples neighbours that are alike. Ordinal takes ordered answers, such as 1 to 5, and multiplies their levels, counted from 0. Automatic is ordinal for items that share one such scale, and else -1/+1."),
          SpinsOption.class);

  public static final Condition MANY_STATES =
      SPINS.isOneOf(List.of(SpinsOption.POTTS, SpinsOption.ORDINAL));

  public static final OptionalWholeSetting STATES =
      new OptionalWholeSetting(
          About.of(
                  "states",
                  "Number of states",
                  "How many states a site of a Potts or ordinal model has. Automatic will do where the data or"
                      + " the model table show them all.")
              .whenEmpty("as many as occur")
              .suggesting("3")
              .asAdvanced(),
          2,
          MOST_STATES);

  public static final ChoiceSetting<Neighbourhood> NEIGHBOURS =
      new ChoiceSetting<>(
          About.of(
                  "neighbours",
                  "Neighbours",
                  "On a lattice, 4 joins a site to those beside, above and below it, and 8 adds the"
                      + " diagonals.")
              .asAdvanced()
              .onlyIf(NO_GRAPH),
          Neighbourhood.class);

  public static final ChoiceSetting<Boundary> BOUNDARY =
      new ChoiceSetting<>(
          About.of(
                  "boundary",
                  "Boundary",
                  "Free: the lattice just ends. Cylinder: the last column neighbours the first."
                      + " Torus: the last row also neighbours the first. Fixed: the values of the"
                      + " outermost ring of sites are taken as given.")
              .asAdvanced()
              .onlyIf(NO_GRAPH),
          Boundary.class);

  public static final OptionalWholeSetting ROWS = side("rows", "Rows");
  public static final OptionalWholeSetting COLUMNS = side("columns", "Columns");

  public static final ChoiceSetting<MissingCovariates> MISSING_COVARIATES =
      new ChoiceSetting<>(
          About.of(
                  "missing-covariates",
                  "If a covariate is missing",
                  "The node can stop and name the row, fill in the mean of the neighbours' values, or"
                      + " leave the site out, with its edges.")
              .asAdvanced(),
          MissingCovariates.class);

  public static final EdgeEnds GRAPH_ENDS =
      EdgeEnds.of(GRAPH, end("source-column", "Source"), end("target-column", "Target"));
  public static final ColumnSetting SOURCE_COLUMN = GRAPH_ENDS.source();
  public static final ColumnSetting TARGET_COLUMN = GRAPH_ENDS.target();

  public static final ColumnSetting EDGE_CLASS_COLUMN =
      ColumnSetting.guessed(
          About.of(
                  "edge-class-column",
                  "Column with each edge's class",
                  "Sorts the pairs of the graph table into classes, such as near and far, with a coupling each. Automatic takes the one that the model was fitted with, or a column called Edge class.")
              .onlyIf(Condition.connected(GRAPH)),
          GRAPH,
          "Edge class");

  public static final Section GRAPH_COLUMNS =
      Section.of("Graph", SOURCE_COLUMN, TARGET_COLUMN, EDGE_CLASS_COLUMN);

  private IsingSettings() {}

  /** The setting for a table's column of observed states. */
  public static ColumnSetting valueColumn(About about, InPort port) {
    return ColumnSetting.guessed(
            about,
            port,
            "Value",
            "spin",
            "outcome",
            "response",
            "answer",
            "disease",
            "diseased",
            "infected",
            "presence",
            "occupied")
        .orVaguely("state", "status", "observed", "present");
  }

  private static OptionalWholeSetting side(String key, String title) {
    String help =
        "The number of " + key + " of the lattice, where no table gives its sites or its size.";
    return new OptionalWholeSetting(
        About.of(key, title, help).whenEmpty("from the model").suggesting("16"), 1, LONGEST_SIDE);
  }

  private static About end(String key, String name) {
    return About.of(
            key,
            name + " column",
            "One end of each pair in the graph table. Automatic goes by its name.")
        .asAdvanced()
        .onlyIf(Condition.connected(GRAPH));
  }
}
