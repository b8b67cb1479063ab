package org.gibbsblocks.tables.isinglikelihood;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
import org.gibbsblocks.tables.ising.LatticeSites;
import org.gibbsblocks.tables.ising.Layout;
import org.gibbsblocks.tables.ising.ModelSpec;
import org.gibbsblocks.tables.ising.NamedSites;
import org.gibbsblocks.tables.ising.Network;
import org.gibbsblocks.tables.ising.SiteColumns;
import org.gibbsblocks.tables.ising.SiteTable;
import org.gibbsblocks.tables.isinglikelihood.Dataset.Sample;
import org.gibbsblocks.tables.isinglikelihood.WideRows.Line;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.settings.ColumnSetting;

/** Reads the two layouts that have many sites in a row: a grid, and items. */
record WideData(Job job, ModelSpec model, Optional<Network> graph, Layout layout) {
  Dataset read() {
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
    WideRows rows = WideRows.read(columns(), model.states(), job);
    if (job.headers().has(Ports.MODEL)) {
      rows.codes().readOtherGroups(rows.fields(), model.states(), job);
    }
    Coding coding = Coding.of(rows.codes(), model.states(), job.get(DataSettings.POSITIVE_VALUE));
    return layout == Layout.GRID ? grid(rows, coding) : items(rows, coding);
  }

  private WideRows.Columns columns() {
    SiteColumns settings = DataSettings.SITE_COLUMNS;
    boolean grid = layout == Layout.GRID;
    List<Field> chosen = DataSettings.ITEM_COLUMNS.get(header(), job.settings());
    List<Field> settled = chosen.isEmpty() && !grid ? itemsOfModel() : chosen;
    // Synonyms could be items, or a spreadsheet's columns R and Y.
    Optional<Field> row =
        (job.get(settings.row()).isEmpty() ? header().find("Row") : find(settings.row()))
            .filter(field -> grid && !settled.contains(field));
    boolean guess = grid || !settled.isEmpty() || !job.get(settings.sample()).isEmpty();
    Optional<Field> sample =
        (guess ? find(settings.sample()) : header().find(Plan.SAMPLE))
            .filter(field -> !settled.contains(field));
    List<Field> taken = Stream.concat(row.stream(), sample.stream()).toList();
    List<Field> values =
        header().fields().stream()
            .filter(
                field ->
                    settled.isEmpty()
                        ? !taken.contains(field) && !Layouts.namesDraw(field)
                        : settled.contains(field))
            .toList();
    return new WideRows.Columns(layout, values, !settled.isEmpty(), sample, row);
  }

  /** The columns that a fitted model lists; other columns are then no concern. */
  private List<Field> itemsOfModel() {
    Map<String, Field> byKey = new HashMap<>();
    header().fields().forEach(field -> byKey.put(Keys.of(field.name()), field));
    List<Field> items = new ArrayList<>();
    for (String node : model.sites().listed().nodes()) {
      if (!byKey.containsKey(node)) {
        throw header()
            .refusal(
                String.format(
                    "the model's item %s is not among the columns. %s Add it, empty if it was not"
                        + " asked.",
                    Names.quote(node), header().listing()));
      }
      items.add(byKey.get(node));
    }
    return items;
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
    Cell[] across = gridColumns(rows.fields(), numbered);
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
    SiteTable sites = table.sites(model.sites(), job);
    return dataset(coding, sites.designs(), Dataset.samplesOf(sites, table.codes(), coding));
  }

  private Cell[] gridColumns(List<Field> fields, boolean rowsAreNumbered) {
    List<Double> drawn =
        fields.stream().flatMap(field -> LatticeSites.gridColumnOf(field.name()).stream()).toList();
    List<Double> named = drawn.isEmpty() ? plainCoordinates(fields, rowsAreNumbered) : drawn;
    Axis axis = axis(model.sites().columns(), fields.size());
    int[] ranks =
        Numbering.ranksIfJumbled(fields.stream().map(Field::name).toList())
            .orElseGet(() -> IntStream.range(0, fields.size()).toArray());
    return IntStream.range(0, fields.size())
        .mapToObj(
            k ->
                Cells.real(
                    named.size() == fields.size() ? named.get(k) : axis.coordinate(ranks[k])))
        .toArray(Cell[]::new);
  }

  /**
   * Numbers above a grid may be labels, such as months or plots. They are taken as coordinates
   * where that changes no neighbours, or where the rows have coordinates too, as in a pivot table.
   */
  private List<Double> plainCoordinates(List<Field> fields, boolean rowsAreNumbered) {
    List<Double> numbers = fields.stream().map(field -> Numbers.parse(field.name(), '.')).toList();
    if (!numbers.stream().allMatch(Double::isFinite)) {
      return List.of();
    }
    boolean even = Numbering.isEven(numbers);
    if (rowsAreNumbered && !even) {
      job.warn(
          "The numbers above the grid are its columns' coordinates, so a gap in them parts neighbours.");
    }
    // From 0 on, they are pandas's names for columns that have none.
    return rowsAreNumbered || (even && numbers.get(0) != 0) ? numbers : List.of();
  }

  /** A grid without coordinates takes those of a model of its size. */
  private static Axis axis(Optional<Axis> ofModel, int size) {
    return ofModel.filter(axis -> axis.size() == size).orElse(Axis.counting(size));
  }

  private Dataset items(WideRows rows, Coding coding) {
    List<Line> lines = new ArrayList<>(rows.lines());
    lines.sort(Comparator.comparing(Line::sample, Keys.ORDER));
    requireOneRowEach(lines);
    List<String> names = rows.fields().stream().map(field -> Keys.of(field.name())).toList();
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
      samples.add(new Sample(name(line), 0, states));
    }
    return dataset(coding, List.of(Design.of(NamedSites.of(names, network, job.run()))), samples);
  }

  /** Only the setting can tell repeated answers from the rows of several grids. */
  private void requireOneRowEach(List<Line> sorted) {
    if (job.get(DataSettings.LAYOUT) != DataSettings.LayoutChoice.AUTO
        || !job.get(DataSettings.ITEM_COLUMNS).isEmpty()
        || model.layout().isPresent()) {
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
    SiteTable sites = table.sites(model.sites(), job);
    List<Sample> samples = new ArrayList<>();
    for (Sample sample : Dataset.samplesOf(sites, table.codes(), coding)) {
      int index = samples.size();
      samples.add(new Sample(name(lines.get(index)), sample.design(), sample.states()));
    }
    return dataset(coding, sites.designs(), samples);
  }

  /** Without a name it is the row's number, so that results join the table past any empty row. */
  private static String name(Line line) {
    return line.sample().isEmpty() ? Long.toString(line.number()) : line.sample();
  }

  private Dataset dataset(Coding coding, List<Design> designs, List<Sample> samples) {
    return new Dataset(layout, coding.labels(), designs, samples, Optional.empty(), "");
  }

  private Optional<Field> find(ColumnSetting setting) {
    return setting.find(job.headers(), job.settings());
  }

  private Header header() {
    return job.headers().get(Ports.DATA);
  }
}
