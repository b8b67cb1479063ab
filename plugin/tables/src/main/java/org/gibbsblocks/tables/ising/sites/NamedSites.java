package org.gibbsblocks.tables.ising.sites;

import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.WeightedSet;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.read.KeyIndex;

/** Sites that have names and no coordinates: the nodes of a graph, or the items of a survey. */
public final class NamedSites implements Sites {
  private final KeyIndex names;
  private final Graph graph;
  private final SiteStructure structure;
  private final Map<String, WeightedSet> edgeClasses = new TreeMap<>(Keys.ORDER);

  private NamedSites(KeyIndex names, Graph graph, SiteStructure structure) {
    this.names = names;
    this.graph = graph;
    this.structure = structure;
  }

  /**
   * These sites, in this order.
   *
   * @param network their neighbours, less any pair that has an end elsewhere; empty for all pairs
   */
  public static NamedSites of(List<String> names, Optional<SiteGraph> network, Run run) {
    double edges =
        network.map(n -> (double) n.links().size()).orElse(names.size() * (names.size() - 1.0) / 2);
    run.claim(
        Graph.bytes(names.size(), edges) + (double) names.size() * KeyIndex.BYTES_PER_KEY,
        String.format(Locale.ROOT, "A graph of %,d sites and %,.0f edges", names.size(), edges),
        "Give a graph table that lists the real neighbours only.");
    KeyIndex index = new KeyIndex();
    names.forEach(index::add);
    return network.isEmpty()
        ? new NamedSites(index, Graph.complete(index.size()), SiteStructure.ALL_PAIRS)
        : new NamedSites(index, restrict(network.get(), index), SiteStructure.GRAPH)
            .classedAs(network.get());
  }

  private NamedSites classedAs(SiteGraph network) {
    Map<String, IntStream.Builder> edges = new HashMap<>();
    network
        .classes()
        .forEach(
            (link, name) -> {
              int source = find(network.nodes().get(link.low()));
              int target = find(network.nodes().get(link.high()));
              if (source >= 0 && target >= 0) {
                edges
                    .computeIfAbsent(name, any -> IntStream.builder())
                    .add(graph.edgeBetween(source, target));
              }
            });
    edges.forEach(
        (name, own) -> edgeClasses.put(name, WeightedSet.of(own.build().sorted().toArray())));
    return this;
  }

  @Override
  public Map<String, WeightedSet> edgeClasses() {
    return Collections.unmodifiableMap(edgeClasses);
  }

  private static Graph restrict(SiteGraph network, KeyIndex sites) {
    int[] site = network.nodes().stream().mapToInt(sites::find).toArray();
    List<SiteGraph.Link> links =
        network.links().stream()
            .map(link -> SiteGraph.Link.between(site[link.low()], site[link.high()]))
            .filter(link -> link.low() >= 0)
            .sorted(SiteGraph.Link.ORDER)
            .toList();
    return Graph.of(
        sites.size(),
        links.stream().mapToInt(SiteGraph.Link::low).toArray(),
        links.stream().mapToInt(SiteGraph.Link::high).toArray());
  }

  public List<String> names() {
    return names.keys();
  }

  @Override
  public Graph graph() {
    return graph;
  }

  @Override
  public SiteStructure structure() {
    return structure;
  }

  @Override
  public String name(int site) {
    return names.keys().get(site);
  }

  @Override
  public int find(String name) {
    return names.find(name);
  }

  @Override
  public BitSet ring() {
    return new BitSet();
  }
}
