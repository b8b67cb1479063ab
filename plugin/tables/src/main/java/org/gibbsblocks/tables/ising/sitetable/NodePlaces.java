package org.gibbsblocks.tables.ising.sitetable;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.ising.sites.NamedSites;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.node.Job;

/** Places rows by the names of their nodes. */
final class NodePlaces implements RowPlaces {
  private final SiteRows table;
  private final Optional<SiteGraph> network;
  private final Run run;
  private final Map<IntBuffer, Sites> known = new HashMap<>();

  NodePlaces(SiteRows table, SiteSpec spec, Optional<SiteGraph> graph, Job job) {
    this.table = table;
    run = job.run();
    network = spec.neighboursOfListed(graph, job);
    network.ifPresent(edges -> edges.compareWith(table.nodes.keys(), job));
  }

  @Override
  public int[] of(int[] sampleRows) {
    return Arrays.stream(sampleRows).map(row -> table.node[row]).toArray();
  }

  @Override
  public Sites sites(int[] sampleRows, int[] places) {
    return known.computeIfAbsent(
        IntBuffer.wrap(places),
        key ->
            NamedSites.of(
                Arrays.stream(places).mapToObj(table.nodes.keys()::get).toList(), network, run));
  }

  @Override
  public long key(int row) {
    return table.node[row];
  }

  @Override
  public Stream<long[]> neighbours(long[] keys) {
    if (network.isEmpty()) {
      // A path through all nodes stands for all pairs.
      return Arrays.stream(keys).mapToObj(key -> new long[] {key, key + 1});
    }
    int[] key = network.get().nodes().stream().mapToInt(table.nodes::find).toArray();
    return network.get().links().stream()
        .map(link -> new long[] {key[link.low()], key[link.high()]});
  }

  @Override
  public String describe(int row) {
    return "the site " + Names.quote(table.nodes.keys().get(table.node[row]));
  }
}
