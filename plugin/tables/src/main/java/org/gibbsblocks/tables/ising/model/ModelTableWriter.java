package org.gibbsblocks.tables.ising.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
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
import org.gibbsblocks.tables.read.KeyIndex;

/** Writes a model table that {@link ModelTableReader} reads back as the same model. */
public final class ModelTableWriter {
  /** A larger graph is left to its own table, as its one cell would be too heavy to pass around. */
  private static final int MOST_LISTED_EDGES = 1_000_000;

  private static final int LONGEST_LIST = 16_000_000;

  private final Map<ModelFact, Cell> facts = new EnumMap<>(ModelFact.class);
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
    facts.put(ModelFact.STATE_LABELS, Cells.text(CellLists.join(labels.names())));
  }

  /** The table's columns, with a node's own figures after Estimate. */
  public static List<Column> columns(List<Column> figures, SiteTypes types) {
    List<Column> columns = new ArrayList<>();
    Stream.of("Term", "Source", "Target", "State").map(Column::text).forEach(columns::add);
    columns.add(Column.real("Estimate"));
    columns.addAll(figures);
    Stream.of(ModelFact.values()).map(ModelFact::column).forEach(columns::add);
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

  /** Writes the cells up to Estimate. The node's figures and {@link #endRow} follow. */
  public TableWriter beginRow(TableWriter out, TermName name, double estimate) {
    return out.text(name.kind().id())
        .text(name.source())
        .text(name.target())
        .text(name.state())
        .real(estimate);
  }

  public void endRow(TableWriter out, boolean isFirst, SiteTypes types) {
    for (ModelFact fact : ModelFact.values()) {
      out.cell(fact.isList() && !isFirst ? Cells.MISSING : facts.getOrDefault(fact, Cells.MISSING));
    }
    if (isFirst) {
      types.examples(samples, firstRows, firstColumns, nodeNames, states).forEach(out::cell);
    } else {
      types.exampleColumns().forEach(column -> out.missing());
    }
    out.endRow();
  }

  private void put(ModelFact fact, Enum<?> option) {
    facts.put(fact, Cells.text(Option.idOf(option)));
  }

  private void putLattice(Shape shape, LatticeAxis rows, LatticeAxis columns) {
    firstRows = List.of(rows.label(0), rows.label(1));
    firstColumns = List.of(columns.label(0), columns.label(1));
    put(ModelFact.STRUCTURE, SiteStructure.LATTICE);
    facts.put(ModelFact.NEIGHBOURS, Cells.whole(shape.neighbours()));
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
    facts.put(size, Cells.whole(axis.size()));
    facts.put(first, Cells.real(axis.first()));
    facts.put(step, Cells.real(axis.step()));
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
      if (CellLists.join(pairs).length() == CellLists.SPREADSHEET_CUT) {
        pairs.add(pairs.get(0));
      }
      putText(ModelFact.EDGE_LIST, CellLists.join(pairs));
    }
  }

  private void putText(ModelFact fact, String text) {
    if (!text.isEmpty() && text.length() <= LONGEST_LIST) {
      facts.put(fact, Cells.text(text));
    }
  }
}
