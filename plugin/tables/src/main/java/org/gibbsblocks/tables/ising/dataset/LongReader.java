package org.gibbsblocks.tables.ising.dataset;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.layout.LayoutResolver;
import org.gibbsblocks.tables.ising.layout.LongColumns;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.ising.sitetable.SharedSteps;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.ising.sitetable.SiteTable;
import org.gibbsblocks.tables.ising.states.StateCoding;
import org.gibbsblocks.tables.ising.states.ValueCodes;
import org.gibbsblocks.tables.node.Job;

/** Reads the layout with a row for each site. */
record LongReader(Job job, ModelSpec model, Optional<SiteGraph> graph, LongColumns columns) {
  Dataset read(FittedData reading) {
    Input input = job.input(DataSettings.DATA);
    SiteColumns.Found places = columns.places();
    Optional<Field> value = columns.value().map(model.fitted()::withCodes);
    Optional<Field> counts = columns.frequency().or(this::unnamedFrequency);
    job.run()
        .claim(
            (counts.isPresent() ? 10.0 : 2.0) * input.rowBound(),
            "Reading the data table",
            "Pass fewer rows.");
    ValueCodes values = new ValueCodes(remedy());
    Optional<UnusedColumns> unused =
        value.map(field -> new UnusedColumns(columns, field, model.states()));
    ByteBuffer codes = ByteBuffer.allocate(Math.toIntExact(input.rowBound()));
    DoubleStream.Builder frequencies = DoubleStream.builder();
    SiteTable table =
        SiteTable.read(
            input,
            places,
            model.sites(),
            graph,
            SharedSteps.of(places.row(), places.column(), job),
            job,
            row -> {
              codes.put(value.isEmpty() ? ValueCodes.MISSING : values.read(value.get(), row));
              unused.ifPresent(watcher -> watcher.see(row));
              counts.ifPresent(
                  field ->
                      frequencies.add(
                          columns.frequency().isPresent()
                              ? (double) FrequencyColumn.read(field, row)
                              : field.cell(row).number()));
            });
    unused.ifPresent(watcher -> watcher.check(job));
    StateCoding coding =
        values.coding(
            value.stream().toList(),
            model.states(),
            job.get(DataSettings.POSITIVE_VALUE),
            job.headers().has(DataSettings.MODEL),
            job);
    List<Dataset.Sample> samples = Dataset.samplesOf(table, codes.array(), coding);
    if (counts.isPresent()) {
      samples = weighted(samples, table, counts.get(), frequencies.build().toArray());
    }
    return new Dataset(
        reading.readAs(DataLayout.SITES, value.map(Field::name).orElse("")),
        coding.labels(),
        table.designs(),
        samples,
        Optional.of(new Dataset.SourceRows(table, places)));
  }

  private Optional<Field> unnamedFrequency() {
    return FrequencyColumn.candidates(job.headers().get(DataSettings.DATA), columns.unused())
        .stream()
        .filter(field -> columns.places().sample().isPresent() && !FrequencyColumn.isVague(field))
        .findFirst();
  }

  /** A frequency belongs to a whole sample, so a column that varies within one is none. */
  private List<Dataset.Sample> weighted(
      List<Dataset.Sample> samples, SiteTable table, Field field, double[] ofRow) {
    double[] ofSample = new double[samples.size()];
    IntStream.range(0, ofRow.length)
        .forEach(row -> ofSample[table.sampleOfRow()[row]] = ofRow[row]);
    boolean constant =
        IntStream.range(0, ofRow.length)
            .allMatch(row -> ofSample[table.sampleOfRow()[row]] == ofRow[row]);
    if (columns.frequency().isEmpty()) {
      if (constant
          && Arrays.stream(ofSample).allMatch(FrequencyColumn::isCount)
          && Arrays.stream(ofSample).distinct().count() > 1) {
        throw FrequencyColumn.doubt(field, "rename or remove it");
      }
      return samples;
    }
    if (!constant) {
      throw field
          .header()
          .refusal(
              "the column "
                  + Names.quote(field.name())
                  + " differs within a sample. Give all rows of a sample its frequency, or leave frequency-column empty.");
    }
    return IntStream.range(0, ofSample.length)
        .mapToObj(k -> samples.get(k).times((long) ofSample[k]))
        .toList();
  }

  private String remedy() {
    boolean auto = job.get(DataSettings.LAYOUT) == DataSettings.LayoutChoice.AUTO;
    return "If this column holds no states, remove it or choose another with the setting value-column."
        + (auto && !columns.places().hasCoordinates() ? " " + LayoutResolver.HINT : "");
  }
}
