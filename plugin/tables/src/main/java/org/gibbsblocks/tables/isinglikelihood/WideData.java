package org.gibbsblocks.tables.isinglikelihood;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.Axis;
import org.gibbsblocks.tables.ising.Coding;
import org.gibbsblocks.tables.ising.Design;
import org.gibbsblocks.tables.ising.FittedData;
import org.gibbsblocks.tables.ising.LatticeSites;
import org.gibbsblocks.tables.ising.Layout;
import org.gibbsblocks.tables.ising.ModelSpec;
import org.gibbsblocks.tables.ising.NamedSites;
import org.gibbsblocks.tables.ising.Network;
import org.gibbsblocks.tables.ising.SiteTable;
import org.gibbsblocks.tables.isinglikelihood.Dataset.Sample;
import org.gibbsblocks.tables.isinglikelihood.WideRows.Line;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;

/** Reads the two layouts that have many sites in a row: a grid, and items. */
record WideData(
    Job job, ModelSpec model, Optional<Network> graph, Layout layout, FittedData reading) {
  Dataset read(ColumnRoles roles) {
    if (!model.sites().covariates().isEmpty()) {
      throw header()
          .refusal("the model has covariates, so the table needs a row for each site. Unpivot it.");
    }
    if (layout == Layout.GRID && (graph.isPresent() || model.sites().namesSites())) {
      throw header()
          .refusal(
              "a grid's neighbours are those of a lattice, and the graph or model has named sites."
                  + " Set layout to items, or give each site a row with its Node.");
    }
    WideColumns named = WideColumns.byName(roles, job.settings(), layout, Optional.of(model));
    WideRows rows = WideRows.read(named, first -> named.byValues(first, roles, model, job), job);
    Coding coding =
        rows.codes()
            .coding(
                rows.columns().values(),
                model.states(),
                job.get(DataSettings.POSITIVE_VALUE),
                job.headers().has(Ports.MODEL),
                job);
    return layout == Layout.GRID ? grid(rows, coding) : items(rows, coding);
  }

  private Dataset grid(WideRows rows, Coding coding) {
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
    Map<String, Integer> heights = new HashMap<>();
    int[] rank = lines.stream().mapToInt(l -> heights.merge(l.sample(), 1, Integer::sum)).toArray();
    Axis down = axis(model.sites().rows(), Collections.max(heights.values()));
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
    Unpivoted table =
        new Unpivoted(lines, (i, k) -> new Cell[] {samples.get(i), coordinates.get(i), across[k]});
    SiteTable sites = table.sites(model.sites(), rows.columns().row(), job);
    return dataset(coding, sites.designs(), Dataset.samplesOf(sites, table.codes(), coding));
  }

  private Cell[] gridColumns(List<Field> fields, boolean rowsAreNumbered) {
    List<String> names = fields.stream().map(Field::name).toList();
    Optional<double[]> numbers = Numbering.of(names);
    if (numbers.isEmpty() && names.stream().anyMatch(Numbering::isPivoted)) {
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
    Axis axis = axis(model.sites().columns(), names.size());
    int[] ranks =
        numbers
            .flatMap(Numbering::ranksIfJumbled)
            .orElseGet(() -> IntStream.range(0, names.size()).toArray());
    double[] coordinates =
        drawn.length == names.size()
            ? drawn
            : (arePlain ? Optional.of(plain) : numbers)
                .filter(
                    all ->
                        areCoordinates(
                            all, arePlain, Numbering.isPivoted(names.get(0)), rowsAreNumbered))
                .orElseGet(() -> Arrays.stream(ranks).mapToDouble(axis::coordinate).toArray());
    return Arrays.stream(coordinates).mapToObj(Cells::real).toArray(Cell[]::new);
  }

  /**
   * Numbers above a grid may be labels, such as months or plots. They are coordinates where Pivot
   * wrote them or the rows have coordinates too. Elsewhere they must not change any neighbours.
   */
  private boolean areCoordinates(
      double[] numbers, boolean plain, boolean pivoted, boolean rowsAreNumbered) {
    if (Numbering.isEven(numbers)) {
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
  private static Axis axis(Optional<Axis> ofModel, int size) {
    return ofModel.filter(axis -> axis.size() == size).orElse(Axis.counting(size));
  }

  private Dataset items(WideRows rows, Coding coding) {
    List<Line> lines = new ArrayList<>(rows.lines());
    lines.sort(Comparator.comparing(Line::sample, Keys.ORDER));
    requireOneRowEach(lines);
    List<String> names =
        rows.columns().values().stream().map(field -> Keys.of(field.name())).toList();
    if (Set.copyOf(names).size() < names.size() || names.contains("")) {
      throw header().refusal("each item needs a name of its own. " + header().listing());
    }
    List<LatticeSites.Place> places =
        names.stream().flatMap(name -> LatticeSites.placeOf(name).stream()).toList();
    if (places.size() == names.size() && graph.isEmpty() && wantsLattice()) {
      return itemsOnLattice(lines, places, coding);
    }
    Optional<Network> network = model.sites().neighboursOfListed(graph, job);
    network.ifPresent(edges -> edges.compareWith(names, job));
    List<Sample> samples = new ArrayList<>();
    for (Line line : lines) {
      byte[] states = new byte[names.size()];
      for (int k = 0; k < states.length; k++) {
        states[k] = coding.state(line.codes()[k]);
      }
      samples.add(new Sample(name(line), 0, states, line.frequency()));
    }
    return dataset(coding, List.of(Design.of(NamedSites.of(names, network, job.run()))), samples);
  }

  /** Only the setting can tell repeated answers from the rows of several grids. */
  private void requireOneRowEach(List<Line> sorted) {
    if (job.get(DataSettings.LAYOUT) != DataSettings.LayoutChoice.AUTO
        || !job.get(DataSettings.ITEM_COLUMNS).isEmpty()
        || model.fitted().layout().isPresent()) {
      return;
    }
    for (int i = 1; i < sorted.size(); i++) {
      String sample = sorted.get(i).sample();
      if (!sample.isEmpty() && sample.equals(sorted.get(i - 1).sample())) {
        throw header()
            .refusal(
                sorted.get(i).number(),
                "the sample " + Names.quote(sample) + " has several rows. " + Layouts.HINT);
      }
    }
  }

  /** For items that are named as the sites of a lattice are. */
  private boolean wantsLattice() {
    if (job.headers().has(Ports.MODEL)) {
      return !model.sites().namesSites();
    }
    boolean wanted = FitTerms.suggestLattice(job.settings());
    if (!wanted) {
      job.warn(
          "All items are taken as neighbours. To read their names as the places of a lattice, set"
              + " couplings to isotropic or anisotropic.");
    }
    return wanted;
  }

  private Dataset itemsOnLattice(List<Line> lines, List<LatticeSites.Place> places, Coding coding) {
    Unpivoted table =
        new Unpivoted(
            lines,
            (i, k) ->
                new Cell[] {
                  Cells.whole(i),
                  Cells.real(places.get(k).row()),
                  Cells.real(places.get(k).column())
                });
    SiteTable sites = table.sites(model.sites(), Optional.empty(), job);
    List<Sample> samples = new ArrayList<>();
    for (Sample sample : Dataset.samplesOf(sites, table.codes(), coding)) {
      int index = samples.size();
      samples.add(
          new Sample(
              name(lines.get(index)),
              sample.design(),
              sample.states(),
              lines.get(index).frequency()));
    }
    return dataset(coding, sites.designs(), samples);
  }

  /** Without a name it is the row's number, so that results join the table past any empty row. */
  private static String name(Line line) {
    return line.sample().isEmpty() ? Long.toString(line.number()) : line.sample();
  }

  private Dataset dataset(Coding coding, List<Design> designs, List<Sample> samples) {
    return new Dataset(
        reading.readAs(layout, ""), coding.labels(), designs, samples, Optional.empty());
  }

  private Header header() {
    return job.headers().get(Ports.DATA);
  }
}
