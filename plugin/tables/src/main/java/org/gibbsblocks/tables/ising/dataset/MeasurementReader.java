package org.gibbsblocks.tables.ising.dataset;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Row;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.ising.MissingCovariates;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.layout.WideColumns;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sitetable.CovariateReader;
import org.gibbsblocks.tables.ising.sitetable.SharedSteps;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.ising.sitetable.SiteTable;
import org.gibbsblocks.tables.ising.states.ValueCodes;
import org.gibbsblocks.tables.node.Job;

/** Reads a map whose values are numbers and not states, in the layouts of {@link DataReader}. */
public record MeasurementReader(Job job, ModelSpec model) {
  /**
   * Where each value stands, and the values.
   *
   * @param samples their names, in the table's order
   * @param values by [channel][row of the table]; NaN where one is missing
   */
  public record Measured(SiteTable table, List<String> samples, double[][] values) {}

  public Measured read(SiteColumns.Found places, List<Field> channels) {
    Input input = job.input(DataSettings.DATA);
    List<Series> series = channels.stream().map(field -> new Series(input.rowBound())).toList();
    SiteTable table =
        SiteTable.read(
            input,
            places,
            model.sites(),
            Optional.empty(),
            SharedSteps.of(places.row(), places.column(), job),
            job,
            row -> {
              for (int k = 0; k < channels.size(); k++) {
                series.get(k).read(channels.get(k), row);
              }
            });
    return new Measured(
        table,
        table.samples(),
        IntStream.range(0, series.size())
            .mapToObj(k -> series.get(k).checked(List.of(channels.get(k))))
            .toArray(double[][]::new));
  }

  /** For a grid, or for items that are named as the sites of a lattice. */
  public Measured read(WideColumns columns) {
    Series series = new Series(job.input(DataSettings.DATA).rowBound() * columns.values().size());
    WideRows rows = WideRows.read(columns, model, job, Optional.of(series::read));
    double[][] values = {series.checked(columns.values())};
    if (columns.layout() == DataLayout.GRID) {
      SiteTable table =
          new GridReader(job, model).unpivot(rows).sites(model.sites(), columns.row(), job);
      return new Measured(table, table.samples(), values);
    }
    List<LatticeSites.Place> places =
        columns.values().stream()
            .map(field -> LatticeSites.placeOf(Keys.of(field.name())).orElseThrow())
            .toList();
    return new Measured(
        UnpivotedTable.ofItems(rows.lines(), places).sites(model.sites(), Optional.empty(), job),
        rows.lines().stream()
            .map(line -> line.sample().isEmpty() ? Long.toString(line.number()) : line.sample())
            .toList(),
        values);
  }

  /** One channel's values in the order of reading. */
  private final class Series {
    private final double[] values;
    private final int[] rowNumbers;
    private int size;

    Series(long bound) {
      job.run().claim(28.0 * bound, "Reading the data table", "Pass fewer rows.");
      values = new double[Math.toIntExact(bound)];
      rowNumbers = new int[values.length];
    }

    byte read(Field field, Row row) {
      rowNumbers[size] = (int) row.number();
      values[size] = CovariateReader.read(field, row, MissingCovariates.DROP_SITE);
      return Double.isNaN(values[size++]) ? ValueCodes.MISSING : 0;
    }

    /** The values came from these columns in turn. */
    double[] checked(List<Field> fields) {
      double[] read = Arrays.copyOf(values, size);
      CovariateReader.requireNoCode(fields, read, rowNumbers);
      return read;
    }
  }
}
