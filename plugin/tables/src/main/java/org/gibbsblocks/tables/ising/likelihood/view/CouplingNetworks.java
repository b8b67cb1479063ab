package org.gibbsblocks.tables.ising.likelihood.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.gibbsblocks.core.estimate.Estimate;
import org.gibbsblocks.tables.ising.dataset.Dataset;
import org.gibbsblocks.tables.ising.likelihood.ModelAnalysis;
import org.gibbsblocks.tables.ising.model.ModelFamilies;
import org.gibbsblocks.tables.ising.sites.NamedSites;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.read.KeyIndex;
import org.gibbsblocks.tables.view.NetworkDiagram;
import org.gibbsblocks.tables.view.NetworkDiagram.Edge;
import org.gibbsblocks.tables.view.NetworkDiagram.Node;
import org.gibbsblocks.tables.view.NetworkLayout;
import org.gibbsblocks.tables.view.Panel;
import org.gibbsblocks.tables.view.Subject;

/** The network of items or named sites of each model, all with the same places and line widths. */
final class CouplingNetworks {
  private CouplingNetworks() {}

  /** None for a lattice, for too many sites, or for models without couplings. */
  static List<Panel> of(List<ModelAnalysis> analyses) {
    List<ModelAnalysis> shown = analyses.stream().filter(CouplingNetworks::hasNetwork).toList();
    KeyIndex names = new KeyIndex();
    for (ModelAnalysis analysis : shown) {
      Sites sites = fullest(analysis.data().orElseThrow()).sites();
      IntStream.range(0, sites.count()).mapToObj(sites::name).forEach(names::add);
    }
    if (names.size() > NetworkDiagram.MOST_NODES) {
      return List.of();
    }
    List<List<Edge>> networks = shown.stream().map(analysis -> edges(analysis, names)).toList();
    List<Edge> all = networks.stream().flatMap(List::stream).toList();
    NetworkLayout layout = NetworkLayout.of(names.size(), all);
    double widest = all.stream().mapToDouble(edge -> Math.abs(edge.weight())).max().orElse(0);
    List<Panel> panels = new ArrayList<>();
    for (List<Edge> edges : networks) {
      String name = shown.get(panels.size()).name();
      panels.add(
          new NetworkDiagram(
              name.isEmpty() ? "Network" : "Network of " + name,
              "A line is a coupling: the wider, the stronger."
                  + (shown.size() > 1 ? " All networks have the same places and scale." : ""),
              "Coupling",
              widest,
              false,
              nodes(names.keys(), layout, edges),
              edges,
              Subject.ITEM));
    }
    return panels;
  }

  private static boolean hasNetwork(ModelAnalysis analysis) {
    return analysis.data().filter(data -> fullest(data).sites() instanceof NamedSites).isPresent()
        && analysis.data().get().sites() <= NetworkDiagram.MOST_NODES
        && analysis.terms().stream().anyMatch(term -> term.kind().isCoupling());
  }

  private static SiteDesign fullest(Dataset data) {
    int most = data.sites();
    return data.designs().stream().filter(d -> d.sites().count() == most).findFirst().orElseThrow();
  }

  private static List<Edge> edges(ModelAnalysis analysis, KeyIndex names) {
    Sites sites = fullest(analysis.data().orElseThrow()).sites();
    double[] couplings = new double[sites.graph().edges()];
    for (Estimate estimate : analysis.estimates()) {
      if (analysis.termOf(estimate).kind().isCoupling()) {
        ModelFamilies.edgesOf(analysis.termOf(estimate), sites).addTo(couplings, estimate.value());
      }
    }
    return IntStream.range(0, couplings.length)
        .mapToObj(
            edge ->
                new Edge(
                    names.find(sites.name(sites.graph().source(edge))),
                    names.find(sites.name(sites.graph().target(edge))),
                    couplings[edge]))
        .toList();
  }

  private static List<Node> nodes(List<String> names, NetworkLayout layout, List<Edge> edges) {
    double[] strengths = new double[names.size()];
    for (Edge edge : edges) {
      strengths[edge.source()] += Math.abs(edge.weight());
      strengths[edge.target()] += Math.abs(edge.weight());
    }
    return IntStream.range(0, strengths.length)
        .mapToObj(
            node ->
                new Node(
                    names.get(node),
                    layout.x()[node],
                    layout.y()[node],
                    1,
                    String.format(Locale.ROOT, "Strength: %.3f", strengths[node])))
        .toList();
  }
}
