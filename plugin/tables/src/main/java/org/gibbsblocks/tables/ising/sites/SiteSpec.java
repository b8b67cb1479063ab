package org.gibbsblocks.tables.ising.sites;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Shape;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.ising.MissingCovariates;
import org.gibbsblocks.tables.ising.Neighbourhood;
import org.gibbsblocks.tables.node.Job;

/**
 * What a model table and the settings say of the sites.
 *
 * @param structure empty for a typed table, and for a model that is still to be fitted
 * @param listed the graph in a fitted table's Nodes and Edges
 * @param spelled the graph that Source and Target spell out
 * @param sharedCoupling whether some coupling holds for every edge, so that the graph matters
 * @param levels of each covariate that is text; empty before a fit, when the data decide that
 */
public record SiteSpec(
    Neighbourhood neighbours,
    Boundary boundary,
    Optional<LatticeAxis> rows,
    Optional<LatticeAxis> columns,
    Optional<SiteStructure> structure,
    SiteGraph listed,
    SiteGraph spelled,
    boolean sharedCoupling,
    List<String> covariates,
    Optional<Map<String, List<String>>> levels,
    MissingCovariates missingCovariates) {

  public Shape shape(LatticeAxis rowAxis, LatticeAxis columnAxis) {
    return new Shape(rowAxis.size(), columnAxis.size(), neighbours.count(), boundary);
  }

  /** Whether the model is one of named sites, whatever else a table may say of them. */
  public boolean namesSites() {
    return structure
        .map(known -> known != SiteStructure.LATTICE)
        .orElseGet(
            () -> spelled.nodes().stream().anyMatch(name -> LatticeSites.placeOf(name).isEmpty()));
  }

  /** The sites that a fitted table lists, or else those that the model's rows name. */
  public List<String> namedNodes() {
    return listed.nodes().isEmpty() ? spelled.nodes() : listed.nodes();
  }

  /** The lattice that the model stands on where no table lists the sites, if it is one. */
  public Optional<Shape> wholeLattice(Optional<SiteGraph> graph) {
    boolean sized = rows.isPresent() && columns.isPresent();
    if (sized && graph.isEmpty() && namesSites()) {
      throw new Refusal(
          String.format(
              "The model names the sites %s, and a lattice's sites have names such as r3c4, for row"
                  + " 3 and column 4. Rename them, or leave rows and columns empty.",
              Names.quote(namedNodes())));
    }
    boolean spellsGraph = !(sharedCoupling ? spelled.links() : spelled.nodes()).isEmpty();
    if (graph.isPresent() || namesSites() || (!sized && spellsGraph)) {
      return Optional.empty();
    }
    if (!sized) {
      throw new Refusal(
          "The size of the lattice is not known. Give the settings rows and columns, or connect a"
              + " table that lists the sites.");
    }
    return Optional.of(shape(rows.get(), columns.get()));
  }

  /**
   * The sites where no table lists them: a whole lattice, or the nodes of the graph and the model.
   *
   * @param remedy for a lattice that is too large to lay out
   */
  public SiteDesign withoutTable(Optional<SiteGraph> graph, Run run, String remedy) {
    if (!covariates.isEmpty()) {
      throw new Refusal(
          "The model has the covariates "
              + Names.quote(covariates)
              + ". Connect a table that lists the sites with these columns.");
    }
    if (wholeLattice(graph).isPresent()) {
      return SiteDesign.of(
          LatticeSites.whole(rows.orElseThrow(), columns.orElseThrow(), this, run, remedy));
    }
    Optional<SiteGraph> network = neighboursOfNamed(graph);
    Set<String> names = new TreeSet<>(Keys.ORDER);
    names.addAll(spelled.nodes());
    network.ifPresent(known -> names.addAll(known.nodes()));
    boolean asListed = !listed.nodes().isEmpty() && Set.copyOf(listed.nodes()).containsAll(names);
    if (!asListed && names.isEmpty()) {
      throw new Refusal("The model does not name its sites. Connect a table that lists them.");
    }
    return SiteDesign.of(
        NamedSites.of(asListed ? listed.nodes() : List.copyOf(names), network, run));
  }

  /** The neighbours of the named sites in a table, whatever its layout; empty for all pairs. */
  public Optional<SiteGraph> neighboursOfListed(Optional<SiteGraph> graph, Job job) {
    boolean typed = graph.isEmpty() && structure.isEmpty() && listed.links().isEmpty();
    if (typed && sharedCoupling && !spelled.links().isEmpty()) {
      job.warn(
          "The model's coupling without a Source holds for all pairs of sites. For fewer, connect them as the graph table.");
      return Optional.empty();
    }
    return neighboursOfNamed(graph);
  }

  /** Empty for all pairs. {@code graph} is the graph table. */
  private Optional<SiteGraph> neighboursOfNamed(Optional<SiteGraph> graph) {
    if (graph.isPresent() || structure.equals(Optional.of(SiteStructure.ALL_PAIRS))) {
      return graph;
    }
    if (structure.equals(Optional.of(SiteStructure.LATTICE))) {
      throw new Refusal(
          "The model is one of a lattice, and the sites have no coordinates. Give them Row and"
              + " Column, or connect their neighbours as the graph table.");
    }
    if (!listed.links().isEmpty()) {
      return Optional.of(listed);
    }
    if (!sharedCoupling) {
      return Optional.of(spelled);
    }
    if (structure.isPresent()) {
      throw new Refusal(
          "The model was fitted on a graph that its table does not hold. Connect the graph table.");
    }
    return spelled.links().isEmpty() ? Optional.empty() : Optional.of(spelled);
  }
}
