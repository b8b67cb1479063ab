package org.gibbsblocks.tables.ising.dataset;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.dataset.Dataset.Sample;
import org.gibbsblocks.tables.ising.dataset.WideRows.Line;
import org.gibbsblocks.tables.ising.layout.DataSettings;
import org.gibbsblocks.tables.ising.layout.LayoutResolver;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.model.ModelSpec;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sites.NamedSites;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.SiteGraph;
import org.gibbsblocks.tables.ising.sitetable.SiteTable;
import org.gibbsblocks.tables.ising.states.StateCoding;
import org.gibbsblocks.tables.node.Job;

/**
 * Makes a sample of each row of items.
 *
 * @param onLattice whether items that are named as the sites of a lattice are its sites
 */
record ItemsReader(
    Job job, ModelSpec model, Optional<SiteGraph> graph, boolean onLattice, FittedData reading) {
  Dataset read(WideRows rows) {

    List<Line> lines = new ArrayList<>(rows.lines());
    lines.sort(
        Comparator.comparing(Line::sample, Keys.ORDER)
            .thenComparing(line -> line.sample().isEmpty() ? "" : line.group()));
    requireOneRowEach(lines);
    List<String> names =
        rows.columns().values().stream().map(field -> Keys.of(field.name())).toList();
    if (Set.copyOf(names).size() < names.size() || names.contains("")) {
      throw header().refusal("each item needs a name of its own. " + header().listing());
    }
    List<LatticeSites.Place> places =
        names.stream().flatMap(name -> LatticeSites.placeOf(name).stream()).toList();
    boolean map = places.size() == names.size() && graph.isEmpty();
    StateCoding coding = map ? rows.coding() : rows.codingOfItems();
    if (map) {
      if (onLattice) {
        return itemsOnLattice(lines, places, coding);
      }
      if (!job.headers().has(DataSettings.MODEL)) {
        job.warn(
            "All items are taken as neighbours. To read their names as the places of a lattice, set"
                + " couplings to isotropic or anisotropic.");
      }
    }
    Optional<SiteGraph> network = model.sites().neighboursOfListed(graph, job);
    network.ifPresent(edges -> edges.compareWith(names, job));
    List<Sample> samples = new ArrayList<>();
    for (Line line : lines) {
      byte[] states = new byte[names.size()];
      for (int k = 0; k < states.length; k++) {
        states[k] = coding.state(line.codes()[k]);
      }
      samples.add(new Sample(name(line), line.group(), 0, states, line.frequency(), line.id()));
    }
    return dataset(
        coding, List.of(SiteDesign.of(NamedSites.of(names, network, job.run()))), samples);
  }

  /** Only the setting can tell repeated answers from the rows of several grids. */
  private void requireOneRowEach(List<Line> sorted) {
    if (job.get(DataSettings.LAYOUT) != DataSettings.LayoutChoice.AUTO
        || !job.get(DataSettings.ITEM_COLUMNS).isEmpty()
        || model.fitted().layout().isPresent()) {
      return;
    }
    for (int i = 1; i < sorted.size(); i++) {
      String sample = sorted.get(i).sample();
      if (!sample.isEmpty()
          && sample.equals(sorted.get(i - 1).sample())
          && sorted.get(i).group().equals(sorted.get(i - 1).group())) {
        throw header()
            .refusal(
                sorted.get(i).number(),
                "the sample " + Names.quote(sample) + " has several rows. " + LayoutResolver.HINT);
      }
    }
  }

  private Dataset itemsOnLattice(
      List<Line> lines, List<LatticeSites.Place> places, StateCoding coding) {
    UnpivotedTable table = UnpivotedTable.ofItems(lines, places);
    SiteTable sites = table.sites(model.sites(), Optional.empty(), job);
    List<Sample> samples = new ArrayList<>();
    for (Sample sample : Dataset.samplesOf(sites, table.codes(), coding)) {
      int index = samples.size();
      samples.add(
          new Sample(
              name(lines.get(index)),
              sample.group(),
              sample.design(),
              sample.states(),
              lines.get(index).frequency(),
              lines.get(index).id()));
    }
    return dataset(coding, sites.designs(), samples);
  }

  /** Without a name it is the row's number, so that results join the table past any empty row. */
  private static String name(Line line) {
    return line.sample().isEmpty() ? Long.toString(line.number()) : line.sample();
  }

  private Dataset dataset(StateCoding coding, List<SiteDesign> designs, List<Sample> samples) {
    return new Dataset(reading, coding.labels(), designs, samples, Optional.empty());
  }

  private Header header() {
    return job.headers().get(DataSettings.DATA);
  }
}
