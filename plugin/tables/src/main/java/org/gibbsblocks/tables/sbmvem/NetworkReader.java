package org.gibbsblocks.tables.sbmvem;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.law.EdgeLaw.Support;
import org.gibbsblocks.core.sbm.network.Kind;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.Law;

/** Reads the edges, nodes and unobserved tables into one network, and settles its kind and law. */
final class NetworkReader {
  private static final int BYTES_PER_PAIR = 16;
  private static final int TITLE_ROWS = 5;
  private static final double MOST_ROWS = 5e8;

  private final Job job;
  private final VemColumns columns;
  private final Optional<BlocksTable> start;
  private final Run run;
  private final Listing listing;
  private final EdgesReader edges;

  private NetworkReader(
      Job job, VemColumns columns, Optional<BlocksTable> start, int rows, Run run) {
    this.job = job;
    this.columns = columns;
    this.start = start;
    this.run = run;
    listing = new Listing(rows, run);
    edges = new EdgesReader(columns);
  }

  /**
   * The kind and law of a {@code start} win over the settings, and those over the edges' columns.
   */
  static Observed read(Job job, VemColumns columns, Optional<BlocksTable> start, Run run) {
    double rows =
        job.input(VemPorts.EDGES).rowBound()
            + (double) job.find(VemPorts.UNOBSERVED).map(Input::rowBound).orElse(0L);
    if (rows > MOST_ROWS) {
      throw new Refusal("The network has more than 500 million rows. Fit a part of it.");
    }
    run.claim(BYTES_PER_PAIR * rows, Listing.WORK, Listing.REMEDY);
    return run.withClaim(
        Listing.BYTES_PER_ROW * rows,
        Listing.WORK,
        Listing.REMEDY,
        () -> new NetworkReader(job, columns, start, (int) rows, run).read());
  }

  private Observed read() {
    edges.read(job.input(VemPorts.EDGES), listing, run.part(0, 0.7));
    if (!edges.unusedNumbers().isEmpty()) {
      job.warn(
          "Columns of numbers were not used: "
              + Names.quote(edges.unusedNumbers())
              + ". If one holds weights, name it in weight-column.");
    }
    int ofEdges = listing.names.size();
    job.find(VemPorts.UNOBSERVED)
        .ifPresent(
            input ->
                listing.read(
                    input,
                    columns.unobserved().orElseThrow(),
                    row -> Double.NaN,
                    run.part(0.7, 0.75)));
    if (listing.names.size() > ofEdges && columns.node().isEmpty()) {
      job.warn(
          "Names that only the unobserved table has became nodes without edges: "
              + Names.quote(listing.names.keys().subList(ofEdges, listing.names.size()))
              + ".");
    }
    Optional<Kind> stated =
        start
            .map(table -> table.model().kind())
            .or(() -> job.get(VemSettings.NETWORK).kind())
            .or(edges::kind)
            .or(() -> Optional.of(Kind.BIPARTITE).filter(kind -> hasTwoSides()));
    NodeList nodes = nodes(stated.equals(Optional.of(Kind.BIPARTITE)));
    run.progress(0.85, "Sorting the edges");
    return merge(stated, nodes);
  }

  private boolean hasTwoSides() {
    return listing.edgeRows > 0 && !listing.inRole(0).intersects(listing.inRole(1));
  }

  private NodeList nodes(boolean bipartite) {
    List<Roster.Entry> roster =
        job.find(VemPorts.NODES)
            .map(input -> Roster.read(input, columns, listing, run.part(0.75, 0.8)))
            .orElse(List.of());
    BitSet[] members = {new BitSet()};
    members[0].set(0, listing.names.size());
    int[] ofEntries = new int[roster.size()];
    if (bipartite) {
      Sides sides = new Sides(listing, roster, columns);
      members = sides.members();
      ofEntries = sides.ofEntries();
    }
    if (members[0].isEmpty() || members[members.length - 1].isEmpty()) {
      throw new Refusal(
          String.format(
              "The network has no nodes%s. Give the edges table rows, or connect a nodes table.",
              listing.names.size() > 0 ? " on one of its two sides" : ""));
    }
    int shared =
        members[0].cardinality() + members[members.length - 1].cardinality() - listing.names.size();
    if (bipartite && shared > 0 && columns.side().isEmpty()) {
      job.warn(
          "Names that are both a Source and a Target count as a node on each side: "
              + shared
              + ".");
    }
    NodeList nodes = new NodeList(listing, members, roster, ofEntries, columns, run);
    // A title, or a first node, above a lone column would pass for its name.
    if (columns.nodeIsUnnamed() && (nodes.unlisted() > 0 || listsHeader(roster))) {
      throw VemSettings.NODE.missingFrom(job.headers().get(VemPorts.NODES));
    }
    if (columns.node().isPresent() && nodes.unlisted() > 0) {
      job.warn("Nodes that the nodes table lacks were added: " + nodes.unlisted() + ".");
    }
    return nodes;
  }

  private boolean listsHeader(List<Roster.Entry> roster) {
    return roster.stream()
        .limit(TITLE_ROWS)
        .map(entry -> Names.fold(listing.names.keys().get(entry.name())))
        .anyMatch(Set.of("node", "name", "id")::contains);
  }

  private Observed merge(Optional<Kind> statedKind, NodeList nodes) {
    boolean corrected =
        start.map(BlocksTable::degreeCorrected).orElse(job.get(VemSettings.DEGREE_CORRECTED));
    Optional<Law> statedLaw =
        start
            .flatMap(table -> corrected ? table.readAs() : Optional.of(table.law()))
            .or(() -> job.get(VemSettings.LAW).law())
            .or(edges::law);
    Support support = support(statedLaw, corrected);
    Dyads dyads =
        new Dyads(
            listing,
            nodes.shape().total(),
            support,
            columns.weight().orElse(columns.ends().target()),
            run);
    Kind kind = statedKind.orElse(Kind.UNDIRECTED);
    Reciprocity reciprocity = new Reciprocity(nodes::name);
    if (kind == Kind.UNDIRECTED) {
      dyads.forEach(run, reciprocity::add);
    }
    if (reciprocity.isMixed() && statedKind.isEmpty()) {
      throw reciprocity.question();
    }
    if (reciprocity.isMixed() && support == Support.COUNTS) {
      job.warn("The counts of a pair's two directions were added up.");
    }
    PairCollector pairs = new PairCollector(dyads, listing, kind, reciprocity.isMirrored());
    dyads.forEach(run, pairs::add);
    boolean complete =
        pairs.pairs() >= kind.pairs(nodes.shape().sources(), nodes.shape().targets());
    Law law = corrected ? Law.POISSON : statedLaw.orElse(impliedLaw(support, complete));
    return new Observed(
        kind,
        law,
        corrected,
        statedLaw.filter(any -> corrected),
        nodes,
        pairs.edges(),
        pairs.unobserved());
  }

  /** How the weights are read. */
  private Support support(Optional<Law> law, boolean corrected) {
    Weights weights = new Weights(listing, columns.weight());

    law.ifPresent(known -> columns.requireFor(known, corrected));
    Support support = law.map(known -> known.edgeLaw().support()).orElseGet(weights::support);
    support = corrected && support == Support.REALS ? Support.COUNTS : support;
    weights.require(support);
    if (weights.selfLoops() > 0) {
      job.warn("Self-loops were left out: " + weights.selfLoops() + ".");
    }
    return support;
  }

  private static Law impliedLaw(Support support, boolean complete) {
    return switch (support) {
      case BINARY -> Law.BERNOULLI;
      case COUNTS -> Law.POISSON;
      case REALS -> complete ? Law.GAUSSIAN : Law.ZERO_INFLATED_GAUSSIAN;
    };
  }
}
