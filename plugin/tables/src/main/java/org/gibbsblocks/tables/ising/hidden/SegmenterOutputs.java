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
      new OutPort(
          "sites",
          "A row for each site: its columns, its most probable State with that Probability, and the probability of each state.");

  static final OutPort CLASSES =
      new OutPort(
          "classes",
          "Each state's Mean, Std. deviation and Share of the map, in a row for each channel. For labels, the confusion matrix: the Probability of each Label in each state.");

  static final OutPort MODEL =
      new OutPort(
          "model",
          "The hidden Potts model: the coupling, and any fields, with standard errors and 95% intervals. Ising Sampler takes it as it is.");

  static final OutPort SUMMARY =
      OutPort.summary(
          "The log-likelihood and its error, BIC, the number of states, and what was run.");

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
