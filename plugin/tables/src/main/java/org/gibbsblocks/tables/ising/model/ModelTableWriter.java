package org.gibbsblocks.tables.ising.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.ising.MissingCovariates;
import org.gibbsblocks.tables.ising.SpinsOption;
import org.gibbsblocks.tables.ising.sites.LatticeAxis;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.ising.sites.SiteStructure;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.read.KeyIndex;
import org.gibbsblocks.tables.spreadsheet.CellParts;

/** Writes a model table that {@link ModelTableReader} reads back as the same model. */
public final class ModelTableWriter {
  /** A larger graph is left to its own table, as its list would be too heavy to pass around. */
  private static final int MOST_LISTED_EDGES = 1_000_000;

  private static final int LONGEST_LIST = 16_000_000;

  /** In Details, backslashes may double a text's length, and other entries need room too. */
  private static final int LONGEST_DETAIL = 5000;

  /** The Term of a row that only goes on with a long list. */
  static final String CONTINUED = "continued";

  /** One cell each, or the parts of a long text. */
  private final Map<ModelFact, List<Cell>> facts = new EnumMap<>(ModelFact.class);

  private final List<String> states;
  private List<String> samples = List.of("1");
  private List<String> nodeNames = List.of();
  private List<String> firstRows = List.of();
  private List<String> firstColumns = List.of();

  /** Starts with what the states and sites say of a model with these terms. */
  public ModelTableWriter(StateLabels labels, List<SiteDesign> designs, List<TermName> terms) {
    this(labels);
    List<String> levels = new ArrayList<>();
    designs
        .get(0)
        .levels()
        .forEach((name, own) -> own.keySet().forEach(level -> levels.add(name + "=" + level)));
    putText(ModelFact.COVARIATE_LEVELS, CellLists.join(levels));
    List<Sites> sites = designs.stream().map(SiteDesign::sites).distinct().toList();
    if (sites.get(0) instanceof LatticeSites first) {
      putLattice(
          first.lattice().shape(),
          span(sites, LatticeSites::rows),
          span(sites, LatticeSites::columns));
    } else {
      put(ModelFact.STRUCTURE, sites.get(0).structure());
      // Covariates may have been filled in from the neighbours.
      boolean covariates = !designs.get(0).covariates().isEmpty() || !levels.isEmpty();
      putLists(
          sites,
          covariates
              || terms.stream()
                  .anyMatch(term -> term.kind().isCoupling() && term.sites().isEmpty()));
    }
  }

  /** For a whole lattice that is not laid out. */
  public ModelTableWriter(StateLabels labels, SiteSpec spec) {
    this(labels);
    LatticeAxis rows = spec.rows().orElseThrow();
    LatticeAxis columns = spec.columns().orElseThrow();
    putLattice(spec.shape(rows, columns), rows, columns);
  }

  private ModelTableWriter(StateLabels labels) {
    states = labels.names();
    put(ModelFact.SPINS, SpinsOption.of(labels.spins()));
    putText(ModelFact.STATE_LABELS, CellLists.join(labels.names()));
  }

  /** The port, with the help for the columns that follow a node's own figures. */
  public static OutPort explained(OutPort port) {
    return port.column(
            "Term, Source, Target, State",
            "The parameter as the nodes read it: its kind, and the sites and state that it is for.")
        .column("Spins, State labels", "The coding of the states, and their names.")
        .column(
            "Neighbours, Boundary, Rows, Columns, First row, Row step, First column, Column step",
            "The lattice.")
        .column("Structure, Node list, Edge list", "The named sites, and which are neighbours.")
        .column(
            "Layout, Value column, Chosen columns, Missing covariates, Details",
            "How the data were read and fitted, so that other nodes do the same.")
        .column(
            "Example value, Example sample, Example row, Example column",
            "They keep the data's types.");
  }

  /** The table's columns, with a node's own figures after Estimate. */
  public static List<Column> columns(List<Column> figures, SiteTypes types) {
    List<Column> columns = new ArrayList<>();
    columns.add(Column.text("Parameter"));
    columns.add(Column.real("Estimate"));
    columns.addAll(figures);
    Stream.of("Term", "Source", "Target", "State").map(Column::text).forEach(columns::add);
    Stream.of(ModelFact.values())
        .filter(ModelFact::hasColumn)
        .map(ModelFact::column)
        .forEach(columns::add);
    columns.add(ModelDetails.COLUMN);
    columns.addAll(types.exampleColumns());
    return columns;
  }

  /** Records how the data were read, so that they can be read again without any setting. */
  public ModelTableWriter fittedTo(
      FittedData data, List<String> sampleNames, MissingCovariates missing) {
    samples = sampleNames;
    data.layout().ifPresent(layout -> put(ModelFact.LAYOUT, layout));
    putText(ModelFact.CHOSEN_COLUMNS, CellLists.join(data.chosenEntries()));
    putText(ModelFact.VALUE_COLUMN, data.valueColumn());
    putText(ModelFact.MISSING_VALUES, data.missingValues());
    putText(ModelFact.FITTED_BY, data.method().map(FitMethod::write).orElse(""));
    if (missing != MissingCovariates.FAIL) {
      put(ModelFact.MISSING_COVARIATES, missing);
    }
    return this;
  }

  /** A parameter and the node's own figures, which are NaN where there are none. */
  public record Line(TermName name, double estimate, double[] figures) {}

  /** Writes a row for each parameter, and then the further parts of any long list. */
  public void write(List<Line> lines, SiteTypes types, Supplier<TableWriter> rows) {
    for (int index = 0; index < lines.size(); index++) {
      Line line = lines.get(index);
      TermName name = line.name();
      TableWriter out = rows.get().text(name.describe()).real(line.estimate());
      Arrays.stream(line.figures()).forEach(out::realOrMissing);
      ModelDetails details = new ModelDetails();
      out.text(name.kind().id())
          .cell(details.guard("Source", name.source()))
          .cell(details.guard("Target", name.target()))
          .cell(details.guard("State", name.state()));
      boolean first = index == 0;
      writeFacts(fact -> fact.isList() && !first ? Cells.MISSING : part(fact, 0), details, out);
      if (first) {
        types.examples(samples, firstRows, firstColumns, nodeNames, states).forEach(out::cell);
      } else {
        types.exampleColumns().forEach(column -> out.missing());
      }
      out.endRow();
    }
    int parts = facts.values().stream().mapToInt(List::size).max().orElseThrow();
    for (int part = 1; part < parts && !lines.isEmpty(); part++) {
      TableWriter out = rows.get().text("(the lists go on)").missing();
      Arrays.stream(lines.get(0).figures()).forEach(figure -> out.missing());
      out.text(CONTINUED).missing().missing().missing();
      int index = part;
      writeFacts(fact -> part(fact, index), new ModelDetails(), out);
      types.exampleColumns().forEach(column -> out.missing());
      out.endRow();
    }
  }

  private Cell part(ModelFact fact, int index) {
    List<Cell> parts = facts.getOrDefault(fact, List.of());
    return index < parts.size() ? parts.get(index) : Cells.MISSING;
  }

  private static void writeFacts(
      Function<ModelFact, Cell> cells, ModelDetails details, TableWriter out) {
    for (ModelFact fact : ModelFact.values()) {
      Cell cell = cells.apply(fact);
      Column column = fact.column();
      if (fact.hasColumn()) {
        out.cell(
            column.type() == ColumnType.TEXT ? details.guard(column.name(), cell.text()) : cell);
      } else if (!cell.isMissing()) {
        details.entries().put(column.name(), cell.text());
      }
    }
    out.text(details.text());
  }

  private void put(ModelFact fact, Enum<?> option) {
    putText(fact, Option.idOf(option));
  }

  private void putLattice(Shape shape, LatticeAxis rows, LatticeAxis columns) {
    firstRows = List.of(rows.label(0), rows.label(1));
    firstColumns = List.of(columns.label(0), columns.label(1));
    put(ModelFact.STRUCTURE, SiteStructure.LATTICE);
    facts.put(ModelFact.NEIGHBOURS, List.of(Cells.whole(shape.neighbours())));
    put(ModelFact.BOUNDARY, shape.boundary());
    putAxis(rows, ModelFact.ROWS, ModelFact.FIRST_ROW, ModelFact.ROW_STEP);
    putAxis(columns, ModelFact.COLUMNS, ModelFact.FIRST_COLUMN, ModelFact.COLUMN_STEP);
  }

  private static LatticeAxis span(List<Sites> sites, Function<LatticeSites, LatticeAxis> side) {
    return sites.stream()
        .map(LatticeSites.class::cast)
        .map(side)
        .reduce(LatticeAxis::span)
        .orElseThrow();
  }

  private void putAxis(LatticeAxis axis, ModelFact size, ModelFact first, ModelFact step) {
    facts.put(size, List.of(Cells.whole(axis.size())));
    facts.put(first, List.of(Cells.real(axis.first())));
    facts.put(step, List.of(Cells.real(axis.step())));
  }

  private void putLists(List<Sites> allSites, boolean needsEdges) {
    KeyIndex nodes = new KeyIndex();
    // With what follows each in the list: its class.
    Map<SiteGraph.Link, String> links = new TreeMap<>(SiteGraph.Link.ORDER);
    for (Sites sites : allSites) {
      int[] place = IntStream.range(0, sites.count()).map(i -> nodes.add(sites.name(i))).toArray();
      Graph graph = sites.graph();
      if (needsEdges && sites.structure() == SiteStructure.GRAPH) {
        String[] classes = new String[graph.edges()];
        Arrays.fill(classes, "");
        sites
            .edgeClasses()
            .forEach(
                (name, edges) -> {
                  String suffix = "=" + name;
                  IntStream.range(0, edges.size()).forEach(k -> classes[edges.index(k)] = suffix);
                });
        for (int edge = 0; edge < Math.min(graph.edges(), MOST_LISTED_EDGES + 1); edge++) {
          links.put(
              SiteGraph.Link.between(place[graph.source(edge)], place[graph.target(edge)]),
              classes[edge]);
        }
      }
    }
    nodeNames = nodes.keys();
    putText(ModelFact.NODE_LIST, CellLists.join(nodeNames));
    if (facts.containsKey(ModelFact.NODE_LIST)
        && !links.isEmpty()
        && links.size() <= MOST_LISTED_EDGES) {
      List<String> pairs = new ArrayList<>();
      links.forEach(
          (link, suffix) -> pairs.add((link.low() + 1) + "~" + (link.high() + 1) + suffix));
      putText(ModelFact.EDGE_LIST, CellLists.join(pairs));
    }
  }

  private void putText(ModelFact fact, String text) {
    if (!text.isEmpty() && text.length() <= LONGEST_LIST) {
      int limit = fact.hasColumn() ? CellParts.LONGEST_CELL : LONGEST_DETAIL;
      facts.put(fact, CellParts.split(text, limit).stream().<Cell>map(Cells::text).toList());
    }
  }
}
