package org.gibbsblocks.tables.ising.sites;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.ising.IsingSettings;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.read.EdgeFormat;
import org.gibbsblocks.tables.read.EdgeList;
import org.gibbsblocks.tables.read.EdgeTable;
import org.gibbsblocks.tables.read.KeyBudget;
import org.gibbsblocks.tables.read.KeyIndex;
import org.gibbsblocks.tables.read.LeadingZeros;
import org.gibbsblocks.tables.settings.Settings;

/**
 * Named nodes and the pairs among them that are neighbours, each pair once.
 *
 * @param classes of all links, or of none
 */
public record SiteGraph(List<String> nodes, List<Link> links, Map<Link, String> classes) {
  public static final SiteGraph NONE = new SiteGraph(List.of(), List.of(), Map.of());

  private static final int BYTES_PER_LINK = 100;
  private static final String WORK = "Reading the graph table";
  private static final String REMEDY = "Use a smaller graph.";
  private static final EdgeFormat FORMAT =
      EdgeFormat.of(
          IsingSettings.GRAPH_ENDS,
          "remove it or, for a coupling to each of its values, name it in edge-class-column");

  /** Two nodes, by their places in the list. */
  public record Link(int low, int high) {
    public static final Comparator<Link> ORDER =
        Comparator.comparingInt(Link::low).thenComparingInt(Link::high);

    public static Link between(int a, int b) {
      return new Link(Math.min(a, b), Math.max(a, b));
    }
  }

  /** Checks the graph table's columns, where it is connected. */
  public static void configure(Headers headers, Settings settings) {
    headers
        .find(IsingSettings.GRAPH)
        .map(header -> new ColumnRoles(header, settings))
        .ifPresent(
            roles -> {
              roles.find(IsingSettings.EDGE_CLASS_COLUMN);
              FORMAT.columns(roles);
            });
  }

  /** The graph table, where it is connected. */
  public static Optional<SiteGraph> read(Job job) {
    return read(job, Optional.empty());
  }

  /** The same, with the column of classes that a model remembers. */
  public static Optional<SiteGraph> read(Job job, Optional<String> classColumn) {
    return job.find(IsingSettings.GRAPH).map(input -> read(input, classColumn, job));
  }

  /** Refuses a graph that joins none of these sites, and tells of nodes that are not among them. */
  public void compareWith(List<String> sites, Job job) {
    Set<String> present = Set.copyOf(sites);
    List<String> absent = nodes.stream().filter(node -> !present.contains(node)).toList();
    if (absent.isEmpty()) {
      return;
    }
    Map<String, String> unlisted = new HashMap<>();
    Set<String> listed = Set.copyOf(nodes);
    sites.stream()
        .filter(site -> !listed.contains(site))
        .forEach(site -> unlisted.put(Names.fold(site), site));
    for (String node : absent) {
      String site = unlisted.get(Names.fold(node));
      if (site != null) {
        throw new Refusal(
            String.format(
                "The graph or model has %s, and the table %s. Write the name in the same way in both.",
                Names.quote(node), Names.quote(site)));
      }
    }
    if (absent.size() == nodes.size()) {
      throw new Refusal(
          String.format(
              "The graph or model names the sites %s, and the table has others: %s. Write the"
                  + " names in the same way in both.",
              Names.quote(absent), Names.quote(sites)));
    }
    job.warn(
        "These nodes of the graph are not among the sites, and were left out with their edges: "
            + Names.quote(absent)
            + ".");
  }

  /** The graph of these single sites and pairs of sites. */
  public static SiteGraph of(List<List<String>> sitesAndPairs) {
    Builder builder = new Builder(new KeyIndex());
    for (List<String> sites : sitesAndPairs) {
      sites.forEach(builder.nodes::add);
      if (sites.size() == 2) {
        builder.join(sites.get(0), sites.get(1));
      }
    }
    return builder.build();
  }

  private static SiteGraph read(Input input, Optional<String> classColumn, Job job) {
    Run run = job.run();
    ColumnRoles roles = job.roles(IsingSettings.GRAPH);
    classColumn.ifPresent(name -> roles.remember(IsingSettings.EDGE_CLASS_COLUMN, name));
    Optional<Field> classes = roles.find(IsingSettings.EDGE_CLASS_COLUMN);
    if (classes.isPresent() && FORMAT.columns(roles).isEmpty()) {
      throw input
          .header()
          .refusal(
              "edges with classes need a row each, with the columns Source and Target. Choose them with the settings source-column and target-column.");
    }
    EdgeFormat.Expected expected =
        new EdgeFormat.Expected(Optional.of(NetworkKind.UNDIRECTED), true);
    EdgeTable table = FORMAT.open(input, roles, expected, run);
    run.claim(
        (double) table.lineBound()
            * (BYTES_PER_LINK * (classes.isPresent() ? 2 : 1) + EdgeList.BYTES_PER_LINE),
        WORK,
        REMEDY);
    EdgeList list = new EdgeList((int) table.lineBound(), new KeyBudget(run, WORK, REMEDY));
    table.readInto(list, job::warn, run);
    LeadingZeros.check(list.names(), List.of(list.inRole(0), list.inRole(1)), job::warn);
    if (list.names().size() == 0) {
      throw input.header().refusal("it has no rows. List the pairs of neighbours in it.");
    }
    Builder builder = new Builder(list.names());
    Set<String> notes = new TreeSet<>();
    for (int line = 0; line < list.size(); line++) {
      double weight = list.weights[line];
      if (weight != 0 && list.sources[line] == list.targets[line]) {
        notes.add("The graph table joins a site to itself; such rows were left out.");
      } else if (weight != 0) {
        builder.links.add(Link.between(list.sources[line], list.targets[line]));
      }
      if (Double.isNaN(weight)) {
        notes.add("Pairs of the graph whose weight is missing count as neighbours.");
      } else if (weight != 0 && weight != 1) {
        notes.add("The graph's weights are not used: every pair but those of 0 is one edge.");
      }
    }
    notes.forEach(job::warn);
    classes.ifPresent(field -> builder.classes.putAll(EdgeClasses.read(field, input, list, run)));
    return builder.build();
  }

  private static final class Builder {
    private final KeyIndex nodes;
    private final Set<Link> links = new HashSet<>();
    private final Map<Link, String> classes = new HashMap<>();

    Builder(KeyIndex nodes) {
      this.nodes = nodes;
    }

    void join(String source, String target) {
      links.add(Link.between(nodes.add(source), nodes.add(target)));
    }

    SiteGraph build() {
      int[] rank = nodes.sort();
      Map<Link, String> ranked = new HashMap<>();
      classes.forEach(
          (link, name) -> ranked.put(Link.between(rank[link.low()], rank[link.high()]), name));
      return new SiteGraph(
          nodes.keys(),
          links.stream()
              .map(link -> Link.between(rank[link.low()], rank[link.high()]))
              .sorted(Link.ORDER)
              .toList(),
          ranked);
    }
  }
}
