package org.gibbsblocks.tables.ising.hidden;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.fit.hidden.HiddenPottsFitter;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.model.ModelTableWriter;
import org.gibbsblocks.tables.ising.model.SiteTypes;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.settings.Settings;

/**
 * The node's output ports and their columns.
 *
 * @param fixedStates how many probabilities the sites output has, where the settings fix that
 */
record SegmenterOutputs(Header data, MapColumns columns, SiteTypes types, OptionalInt fixedStates) {
  static final OutPort SITES =
      new OutPort("sites", "A row for each site, with the input's columns.")
          .column("Sample, Row, Column, Value", "The site and what was measured.")
          .column("State, Probability", "Its most probable class, and how probable that is.")
          .column(
              "Probability 1, Probability 2",
              "And so on, for each class. With groups there are eight, of which the unused ones"
                  + " are empty.");

  static final OutPort CLASSES =
      new OutPort("classes", "What each class is like.")
          .column("State, Share", "The class, and its share of all sites.")
          .column(
              "Channel, Mean, Std. deviation",
              "For measurements: a row for each channel, with its correlations.")
          .column(
              "Label, Probability", "For labels: how often a site of the class has that label.");

  static final OutPort MODEL =
      ModelTableWriter.explained(
          new OutPort("model", "The hidden Potts model. Ising Sampler takes it as it is.")
              .column("Parameter, Estimate", "The coupling, and any fields.")
              .column(
                  "Std. error, z, p, Lower, Upper", "With a test against 0 and the 95% interval."));

  static final OutPort SUMMARY =
      OutPort.summary("The fit in one row.")
          .column(
              "States, Coupling", "The number of classes, and how strongly neighbours share one.")
          .column(
              "Log-likelihood, Log-likelihood error, Parameters, BIC",
              "The error is that of compression. Lower BIC is better.")
          .column(
              "Sites, Values, Method",
              "The size of the map, how its values were read, and what ran.");

  static SegmenterOutputs of(Header data, MapColumns columns, Settings settings) {
    // Groups share one table, and BIC may give each another number of states.
    boolean grouped = !settings.columnNames("group-columns").isEmpty();
    OptionalLong states = settings.get(SegmenterSettings.STATES);
    return new SegmenterOutputs(
        data,
        columns,
        columns.layout().types(),
        states.isPresent() || grouped
            ? OptionalInt.of((int) states.orElse(HiddenPottsFitter.MOST_STATES))
            : OptionalInt.empty());
  }

  Map<OutPort, Schema> schemas() {
    Map<OutPort, Schema> schemas = new HashMap<>();
    fixedStates.ifPresent(states -> schemas.put(SITES, sites(states)));
    columns.channelNames().ifPresent(channels -> schemas.put(CLASSES, classes(channels)));
    schemas.put(
        MODEL,
        new Schema(
            ModelTableWriter.columns(
                reals("Std. error", "z", "p", "Lower", "Upper"), modelTypes())));
    schemas.put(
        SUMMARY,
        new Schema(reals("Log-likelihood", "Log-likelihood error", "BIC"))
            .plus(
                List.of(
                    Column.integer("States"),
                    Column.real("Coupling"),
                    Column.integer("Parameters"),
                    Column.integer("Sites"),
                    Column.text("Values"),
                    Column.text("Method"))));
    return schemas;
  }

  SiteTypes modelTypes() {
    return types.withValue(ColumnType.INT);
  }

  /** Of a grid's values, whose columns may differ in being whole. */
  ColumnType valueType() {
    return types.value() == ColumnType.INT || types.value() == ColumnType.LONG
        ? ColumnType.REAL
        : types.value();
  }

  Schema sites(int states) {
    List<Column> ours =
        new ArrayList<>(List.of(Column.integer("State"), Column.real("Probability")));
    IntStream.rangeClosed(1, states)
        .forEach(state -> ours.add(Column.real("Probability " + state)));
    List<Column> own =
        columns.isBySite()
            ? data.schema().columns()
            : List.of(
                Column.of("Sample", types.sample()),
                Column.of("Row", types.row()),
                Column.of("Column", types.column()),
                Column.of("Value", valueType()));
    return new Schema(Schema.renamedAround(own, ours)).plus(ours);
  }

  static Schema classes(List<String> channels) {
    return Schema.of(Column.integer("State"))
        .plus(reals("Mean", "Std. deviation", "Share"))
        .plus(List.of(Column.text("Channel"), Column.text("Label"), Column.real("Probability")))
        .plus(
            channels.stream()
                .filter(name -> channels.size() > 1)
                .map(name -> Column.real("Correlation with " + name))
                .toList());
  }

  private static List<Column> reals(String... names) {
    return Stream.of(names).map(Column::real).toList();
  }
}
