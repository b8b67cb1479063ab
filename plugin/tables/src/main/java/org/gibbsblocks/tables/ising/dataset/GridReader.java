package org.gibbsblocks.tables.ising.dataset;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.dataset.WideRows.Line;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.layout.NumberedNames;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.sites.LatticeAxis;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sitetable.SiteTable;
import org.gibbsblocks.tables.ising.states.StateCoding;
import org.gibbsblocks.tables.node.Job;

/** Lays the rows of a grid on a lattice. */
record GridReader(Job job, ModelSpec model) {
  Dataset read(WideRows rows, FittedData reading) {
    StateCoding coding = rows.coding();
    UnpivotedTable table = unpivot(rows);
    SiteTable sites = table.sites(model.sites(), rows.columns().row(), job);
    return new Dataset(
        reading,
        coding.labels(),
        sites.designs(),
        Dataset.samplesOf(sites, table.codes(), coding),
        Optional.empty());
  }

  UnpivotedTable unpivot(WideRows rows) {
    List<Line> lines = rows.lines();
    boolean numbered = lines.stream().anyMatch(line -> !Double.isNaN(line.coordinate().number()));
    if (!numbered && rows.emptyRowBetween() > 0) {
      throw header()
          .refusal(
              rows.emptyRowBetween(),
              "it is empty, and may or may not be a row of the grid. Remove it, or number the rows in"
                  + " a Row column."
                  + " If it parts two maps, number them in a Sample column.");
    }
    if (!numbered && rows.hasEmptyRow()) {
      job.warn(
          "Empty rows above or below the grid are no part of it. For a row of missing values, write NA.");
    }
    Map<List<String>, Integer> heights = new HashMap<>();
    int[] rank =
        lines.stream()
            .mapToInt(l -> heights.merge(List.of(l.sample(), l.group()), 1, Integer::sum))
            .toArray();
    LatticeAxis down = axis(model.sites().rows(), Collections.max(heights.values()));
    Cell[] across = gridColumns(rows.columns().values(), numbered);
    List<Cell> samples =
        lines.stream()
            .map(line -> Cells.text(line.sample().isEmpty() ? "1" : line.sample()))
            .toList();
    List<Cell> coordinates =
        IntStream.range(0, rank.length)
            .mapToObj(
                i ->
                    numbered ? lines.get(i).coordinate() : Cells.real(down.coordinate(rank[i] - 1)))
            .toList();
    return new UnpivotedTable(
        lines, (i, k) -> new Cell[] {samples.get(i), coordinates.get(i), across[k]});
  }

  private Cell[] gridColumns(List<Field> fields, boolean rowsAreNumbered) {
    List<String> names = fields.stream().map(Field::name).toList();
    Optional<double[]> numbers = NumberedNames.of(names);
    if (numbers.isEmpty() && names.stream().anyMatch(NumberedNames::isPivoted)) {
      throw header()
          .refusal(
              "the names of the grid's columns do not differ by a number alone: "
                  + Names.quote(names)
                  + ". List the columns of one map in the setting item-columns.");
    }
    double[] drawn =
        names.stream()
            .flatMap(name -> LatticeSites.gridColumnOf(name).stream())
            .mapToDouble(Double::doubleValue)
            .toArray();
    double[] plain = names.stream().mapToDouble(name -> Numbers.parse(name, '.')).toArray();
    boolean arePlain = Arrays.stream(plain).allMatch(Double::isFinite);
    LatticeAxis axis = axis(model.sites().columns(), names.size());
    int[] ranks =
        numbers
            .flatMap(NumberedNames::ranksIfJumbled)
            .orElseGet(() -> IntStream.range(0, names.size()).toArray());
    double[] coordinates =
        drawn.length == names.size()
            ? drawn
            : (arePlain ? Optional.of(plain) : numbers)
                .filter(
                    all ->
                        areCoordinates(
                            all, arePlain, NumberedNames.isPivoted(names.get(0)), rowsAreNumbered))
                .orElseGet(() -> Arrays.stream(ranks).mapToDouble(axis::coordinate).toArray());
    return Arrays.stream(coordinates).mapToObj(Cells::real).toArray(Cell[]::new);
  }

  /**
   * Numbers above a grid may be labels, such as months or plots. They are coordinates where Pivot
   * wrote them or the rows have coordinates too. Elsewhere they must not change any neighbours.
   */
  private boolean areCoordinates(
      double[] numbers, boolean plain, boolean pivoted, boolean rowsAreNumbered) {
    if (NumberedNames.isEven(numbers)) {
      // From 0 on, they are pandas's names for columns that have none.
      return pivoted || (plain && (rowsAreNumbered || numbers[0] != 0));
    }
    job.warn(
        pivoted || rowsAreNumbered
            ? "The numbers above the grid are its columns' coordinates, so a gap in them parts neighbours."
            : "The numbers above the grid have gaps, and the columns beside a gap are taken as"
                + " neighbours. To part them, number the rows in a Row column.");
    return pivoted || rowsAreNumbered;
  }

  /** A grid without coordinates takes those of a model of its size. */
  private static LatticeAxis axis(Optional<LatticeAxis> ofModel, int size) {
    return ofModel.filter(axis -> axis.size() == size).orElse(LatticeAxis.counting(size));
  }

  private Header header() {
    return job.headers().get(DataSettings.DATA);
  }
}
