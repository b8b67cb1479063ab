package org.gibbsblocks.tables.ising;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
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
import org.gibbsblocks.tables.read.KeyIndex;

/** Writes a model table that {@link ModelTable} reads back as the same model. */
public final class ModelWriter {
  /** A larger graph is left to its own table, as its one cell would be too heavy to pass around. */
  private static final int MOST_LISTED_EDGES = 1_000_000;

  private static final int LONGEST_LIST = 16_000_000;

  private final Map<Fact, Cell> facts = new EnumMap<>(Fact.class);
  private final List<String> states;
  private List<String> samples = List.of("1");
  private List<String> nodeNames = List.of();
  private List<String> firstRows = List.of();
  private List<String> firstColumns = List.of();

  /** Starts with what the states and sites say of a model with these terms. */
  public ModelWriter(StateLabels labels, List<Design> designs, List<TermName> terms) {
    this(labels);
    List<Sites> sites = designs.stream().map(Design::sites).distinct().toList();
    if (sites.get(0) instanceof LatticeSites first) {
      putLattice(
          first.lattice().shape(),
          span(sites, LatticeSites::rows),
          span(sites, LatticeSites::columns));
    } else {
      put(Fact.STRUCTURE, sites.get(0).structure());
      // Covariates may have been filled in from the neighbours.
      boolean covariates = !designs.get(0).covariates().isEmpty();
      putLists(sites, covariates || terms.contains(TermName.of(TermKind.COUPLING)));
    }
  }

  /** For a whole lattice that is not laid out. */
  public ModelWriter(StateLabels labels, SiteSpec spec) {
    this(labels);
    Axis rows = spec.rows().orElseThrow();
    Axis columns = spec.columns().orElseThrow();
    putLattice(spec.shape(rows, columns), rows, columns);
  }

  private ModelWriter(StateLabels labels) {
    states = labels.names();
    put(Fact.SPINS, SpinsOption.of(labels.spins()));
    facts.put(Fact.STATE_LABELS, Cells.text(Lists.join(labels.names())));
  }

  /** The table's columns, with a node's own figures after Estimate. */
  public static List<Column> columns(List<Column> figures, SiteTypes types) {
    List<Column> columns = new ArrayList<>();
    Stream.of("Term", "Source", "Target", "State").map(Column::text).forEach(columns::add);
    columns.add(Column.real("Estimate"));
    columns.addAll(figures);
    Stream.of(Fact.values()).map(Fact::column).forEach(columns::add);
    columns.addAll(types.exampleColumns());
    return columns;
  }

  /** Records how the data were read, so that they can be read again without any setting. */
  public ModelWriter fittedTo(
      FittedData data, List<String> sampleNames, MissingCovariates missing) {
    samples = sampleNames;
    data.layout().ifPresent(layout -> put(Fact.LAYOUT, layout));
    putText(Fact.CHOSEN_COLUMNS, Lists.join(data.chosenEntries()));
    putText(Fact.VALUE_COLUMN, data.valueColumn());
    putText(Fact.MISSING_VALUES, data.missingValues());
    if (missing != MissingCovariates.FAIL) {
      put(Fact.MISSING_COVARIATES, missing);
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
    for (Fact fact : Fact.values()) {
      out.cell(fact.isList() && !isFirst ? Cells.MISSING : facts.getOrDefault(fact, Cells.MISSING));
    }
    if (isFirst) {
      types.examples(samples, firstRows, firstColumns, nodeNames, states).forEach(out::cell);
    } else {
      types.exampleColumns().forEach(column -> out.missing());
    }
    out.endRow();
  }

  private void put(Fact fact, Enum<?> option) {
    facts.put(fact, Cells.text(Option.idOf(option)));
  }

  private void putLattice(Shape shape, Axis rows, Axis columns) {
    firstRows = List.of(rows.label(0), rows.label(1));
    firstColumns = List.of(columns.label(0), columns.label(1));
    put(Fact.STRUCTURE, Structure.LATTICE);
    facts.put(Fact.NEIGHBOURS, Cells.whole(shape.neighbours()));
    put(Fact.BOUNDARY, shape.boundary());
    putAxis(rows, Fact.ROWS, Fact.FIRST_ROW, Fact.ROW_STEP);
    putAxis(columns, Fact.COLUMNS, Fact.FIRST_COLUMN, Fact.COLUMN_STEP);
  }

  private static Axis span(List<Sites> sites, Function<LatticeSites, Axis> side) {
    return sites.stream().map(LatticeSites.class::cast).map(side).reduce(Axis::span).orElseThrow();
  }

  private void putAxis(Axis axis, Fact size, Fact first, Fact step) {
    facts.put(size, Cells.whole(axis.size()));
    facts.put(first, Cells.real(axis.first()));
    facts.put(step, Cells.real(axis.step()));
  }

  private void putLists(List<Sites> allSites, boolean needsEdges) {
    KeyIndex nodes = new KeyIndex();
    Set<Network.Link> links = new TreeSet<>(Network.Link.ORDER);
    for (Sites sites : allSites) {
      int[] place = IntStream.range(0, sites.count()).map(i -> nodes.add(sites.name(i))).toArray();
      Graph graph = sites.graph();
      if (needsEdges && sites.structure() == Structure.GRAPH) {
        for (int edge = 0; edge < Math.min(graph.edges(), MOST_LISTED_EDGES + 1); edge++) {
          links.add(Network.Link.between(place[graph.source(edge)], place[graph.target(edge)]));
        }
      }
    }
    nodeNames = nodes.keys();
    putText(Fact.NODE_LIST, Lists.join(nodeNames));
    if (facts.containsKey(Fact.NODE_LIST)
        && !links.isEmpty()
        && links.size() <= MOST_LISTED_EDGES) {
      List<String> pairs = new ArrayList<>();
      links.forEach(link -> pairs.add((link.low() + 1) + "~" + (link.high() + 1)));
      if (Lists.join(pairs).length() == Lists.SPREADSHEET_CUT) {
        pairs.add(pairs.get(0));
      }
      putText(Fact.EDGE_LIST, Lists.join(pairs));
    }
  }

  private void putText(Fact fact, String text) {
    if (!text.isEmpty() && text.length() <= LONGEST_LIST) {
      facts.put(fact, Cells.text(text));
    }
  }
}
