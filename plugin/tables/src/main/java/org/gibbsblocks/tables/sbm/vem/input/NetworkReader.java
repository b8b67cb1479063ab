package org.gibbsblocks.tables.sbm.vem.input;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.covariates.PairGrid;
import org.gibbsblocks.tables.data.Booleans;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.data.Numbers;
import org.gibbsblocks.tables.data.Option;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.EdgeFormat;
import org.gibbsblocks.tables.read.EdgeList;
import org.gibbsblocks.tables.read.EdgeTable;
import org.gibbsblocks.tables.read.LeadingZeros;
import org.gibbsblocks.tables.read.NoDataCodes;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.Law;
import org.gibbsblocks.tables.sbm.edges.EdgeCovariates;
import org.gibbsblocks.tables.sbm.edges.EdgeListMemory;
import org.gibbsblocks.tables.sbm.edges.LineLayers;
import org.gibbsblocks.tables.sbm.edges.MergedEdges;
import org.gibbsblocks.tables.sbm.terms.LayerNames;

/** Reads the edges, nodes and unobserved tables into one network, and settles its kind and law. */
public final class NetworkReader {
  private static final int TITLE_ROWS = 5;

  private final Job job;
  private final VemColumns columns;
  private final Optional<BlocksTable> start;
  private final Run run;
  private final EdgeTable edges;
  private final EdgeList list;

  private NetworkReader(
      Job job,
      VemColumns columns,
      Optional<BlocksTable> start,
      EdgeTable edges,
      EdgeList list,
      Run run) {
    this.job = job;
    this.columns = columns;
    this.start = start;
    this.edges = edges;
    this.run = run;
    this.list = list;
  }

  /**
   * The kind and law of a {@code start} win over the settings, and those over the edges' columns.
   */
  public static ObservedNetwork read(
      Job job, VemColumns columns, Optional<BlocksTable> start, Run run) {
    Optional<NetworkKind> kind =
        start.map(table -> table.model().kind()).or(() -> job.get(VemSettings.NETWORK).kind());
    boolean binary = givenLaw(job, start).equals(Optional.of(Law.BERNOULLI));
    EdgeTable edges =
        VemSettings.edgeFormat(job.settings())
            .open(
                job.input(VemPorts.EDGES),
                job.roles(VemPorts.EDGES),
                new EdgeFormat.Expected(kind, binary),
                run.part(0, columns.pairs().isPresent() ? 0 : 0.6));
    return EdgeListMemory.withList(
        edges,
        job.find(VemPorts.UNOBSERVED),
        run,
        list -> new NetworkReader(job, columns, start, edges, list, run).read(kind));
  }

  private static Optional<Law> givenLaw(Job job, Optional<BlocksTable> start) {
    return start.flatMap(BlocksTable::lawOfEdges).or(() -> job.get(VemSettings.LAW).law());
  }

  private ObservedNetwork read(Optional<NetworkKind> given) {
    edges.readInto(list, job::warn, run.part(columns.pairs().isPresent() ? 0 : 0.6, 0.7));
    int ofEdges = list.names().size();
    job.find(VemPorts.UNOBSERVED)
        .ifPresent(
            input ->
                list.addRows(
                    input,
                    columns.unobserved().orElseThrow(),
                    row -> Double.NaN,
                    run.part(0.7, 0.75)));
    if (list.names().size() > ofEdges && columns.node().isEmpty()) {
      job.warn(
          "Names that only the unobserved table has became nodes without edges: "
              + Names.quote(list.names().keys().subList(ofEdges, list.names().size()))
              + ".");
    }
    List<NodeTableReader.Entry> nodeRows =
        job.find(VemPorts.NODES)
            .map(input -> NodeTableReader.read(input, columns, list, run.part(0.75, 0.8)))
            .orElse(List.of());
    checkNames(nodeRows, ofEdges, given.equals(Optional.of(NetworkKind.BIPARTITE)));
    Optional<NetworkKind> stated = given.or(edges::kind);
    NetworkNodes nodes = nodes(nodeRows, stated.equals(Optional.of(NetworkKind.BIPARTITE)));
    run.progress(0.85, "Sorting the edges");
    return merge(stated, nodes);
  }

  /** Refuses names that are hardly nodes of their own. The first {@code ofEdges} are the edges'. */
  private void checkNames(
      List<NodeTableReader.Entry> nodeRows, int ofEdges, boolean saidBipartite) {
    BitSet listed = new BitSet();
    nodeRows.forEach(entry -> listed.set(entry.name()));
    BitSet hidden = new BitSet();
    for (int line = list.edgeLines(); line < list.size(); line++) {
      hidden.set(list.sources[line]);
      hidden.set(list.targets[line]);
    }
    if (!job.headers().get(VemPorts.EDGES).missingValues().complete()) {
      columns.node().ifPresent(field -> NoDataCodes.checkNew(list.names(), ofEdges, listed, field));
      columns
          .unobserved()
          .ifPresent(ends -> NoDataCodes.checkNew(list.names(), ofEdges, hidden, ends.first()));
    }
    if (columns.pairs().isEmpty()) {
      list.names().keys().forEach(name -> requireType(name, columns.nodeColumn().type()));
    }
    BitSet sources = list.inRole(0);
    // User 007 and item 7 have nothing to do with each other.
    if (saidBipartite) {
      sources.or(list.inRole(1));
    }
    LeadingZeros.check(list.names(), List.of(sources, list.inRole(1), listed, hidden), job::warn);
  }

  private void requireType(String name, ColumnType type) {
    double number = Numbers.parse(name, '.');
    boolean fits =
        switch (type) {
          case TEXT, OTHER -> true;
          case INT -> Integer.toString((int) number).equals(name);
          case LONG -> name.matches("0|-?[1-9]\\d{0,18}") && Math.abs(number) < 0x1p63;
          case REAL -> Numbers.format(number).equals(name);
          case FLAG -> name.equals("true") || name.equals("false");
        };
    if (!fits) {
      throw job.headers()
          .get(VemPorts.NODES)
          .refusal(
              "the type of its Node column cannot hold the node "
                  + Names.quote(name)
                  + ". Name the nodes alike in all tables, or turn that column into text.");
    }
  }

  private NetworkNodes nodes(List<NodeTableReader.Entry> nodeRows, boolean bipartite) {
    BitSet[] members = {new BitSet()};
    members[0].set(0, list.names().size());
    int[] ofEntries = new int[nodeRows.size()];
    if (bipartite) {
      BipartiteSides sides = new BipartiteSides(list, nodeRows, columns, edges);
      members = sides.members();
      ofEntries = sides.ofEntries();
    }
    if (members[0].isEmpty() || members[members.length - 1].isEmpty()) {
      throw new Refusal(
          String.format(
              "The network has no nodes%s. Give the edges table rows, or connect a nodes table.",
              list.names().size() > 0 ? " on one of its two sides" : ""));
    }
    int shared =
        members[0].cardinality() + members[members.length - 1].cardinality() - list.names().size();
    if (bipartite && shared > 0 && columns.side().isEmpty()) {
      job.warn(
          "Names that are both a Source and a Target count as a node on each side: "
              + shared
              + ".");
    }
    NetworkNodes nodes = new NetworkNodes(list, members, nodeRows, ofEntries, columns, run);
    // A title, or a first node, above a lone column would pass for its name.
    if (columns.nodeIsUnnamed() && (nodes.unlisted() > 0 || listsHeader(nodeRows))) {
      throw VemSettings.NODE.missingFrom(job.headers().get(VemPorts.NODES));
    }
    if (columns.node().isPresent() && nodes.unlisted() > 0) {
      job.warn("Nodes that the nodes table lacks were added: " + nodes.unlisted() + ".");
    }
    return nodes;
  }

  private boolean listsHeader(List<NodeTableReader.Entry> nodeRows) {
    return nodeRows.stream()
        .limit(TITLE_ROWS)
        .map(entry -> Names.fold(list.names().keys().get(entry.name())))
        .anyMatch(Set.of("node", "name", "id")::contains);
  }

  private ObservedNetwork merge(Optional<NetworkKind> statedKind, NetworkNodes nodes) {
    boolean corrected =
        start
            .map(BlocksTable::degreeCorrected)
            .orElse(job.get(VemSettings.DEGREE_CORRECTED) == VemSettings.DegreeCorrection.TRUE);
    Optional<Law> statedLaw =
        givenLaw(job, start)
            .or(() -> edges.stated("Law", "Law", text -> Option.find(Law.class, text)));
    statedLaw.ifPresent(law -> columns.requireFor(law, corrected));
    MergedEdges.Stated stated =
        new MergedEdges.Stated(statedKind, statedLaw, corrected, VemSettings.NETWORK.about());
    LineLayers layers =
        LineLayers.read(
            job, layerNames(), list, columns.layer(), job.find(VemPorts.UNOBSERVED), run.quiet());
    MergedEdges merged =
        MergedEdges.of(list, layers, edges, nodes.shape(), nodes::name, stated, job::warn, run);
    return new ObservedNetwork(
        merged.kind(),
        merged.law(),
        statedLaw.isPresent(),
        nodes,
        layers.names(),
        covariates(layers, merged, nodes),
        merged.edges(),
        merged.unobserved());
  }

  private LayerNames layerNames() {
    if (columns.layer().isEmpty()) {
      return LayerNames.NONE;
    }
    Field field = columns.layer().get();
    LayerNames names = LineLayers.namesIn(list, job.input(VemPorts.EDGES), field, run.quiet());
    boolean sure =
        !job.get(VemSettings.LAYER).isEmpty() || Names.fold(field.name()).startsWith("layer");
    if (!sure
        && names.count() == 2
        && IntStream.range(0, 2)
            .mapToDouble(layer -> Booleans.amount(Cells.text(names.name(layer))))
            .sorted()
            .boxed()
            .toList()
            .equals(List.of(0.0, 1.0))) {
      throw field
          .header()
          .refusal(
              "the column "
                  + Names.quote(field.name())
                  + " could name two layers, or say which pairs are edges. Name it in layer-column, in weight-column or in ignored-columns.");
    }
    return names;
  }

  private ObservedCovariates covariates(LineLayers layers, MergedEdges merged, NetworkNodes nodes) {
    if (columns.covariates().all().isEmpty()) {
      return ObservedCovariates.NONE;
    }
    PairGrid grid = new PairGrid(merged.kind(), nodes.shape(), layers.names().count());
    EdgeCovariates ofEdges =
        EdgeCovariates.read(
            job,
            columns.covariates().ofEdges(),
            list,
            layers,
            merged,
            grid,
            nodes::name,
            run.part(0.9, 1));
    if (ofEdges.gap().isPresent()) {
      throw job.headers()
          .get(VemPorts.EDGES)
          .refusal(
              ofEdges.gap().get()
                  + "Give every pair a row with its covariates, and with the Weight 0 where there is no edge; or list those pairs in the unobserved table.");
    }
    return ObservedCovariates.of(
        columns, nodes, ofEdges.values(), job.headers().get(VemPorts.EDGES).missingValues(), run);
  }
}
