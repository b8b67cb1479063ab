package org.gibbsblocks.tables.ising.dataset;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.ising.model.DataLayout;
import org.gibbsblocks.tables.ising.model.FittedData;
import org.gibbsblocks.tables.ising.model.SiteTypes;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.ising.sitetable.SiteColumns;
import org.gibbsblocks.tables.ising.sitetable.SiteTable;
import org.gibbsblocks.tables.ising.states.StateCoding;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.ising.states.ValueCodes;

/**
 * The data in any layout, as samples on designs.
 *
 * @param rows for the sites layout
 */
public record Dataset(
    FittedData reading,
    StateLabels labels,
    List<SiteDesign> designs,
    List<Sample> samples,
    Optional<SourceRows> rows) {
  public Dataset {
    if (samples.stream().mapToLong(Sample::frequency).sum() > Integer.MAX_VALUE) {
      throw new Refusal(
          "The frequencies add up to more than 2,147,483,647. Check the frequency column.");
    }
  }

  /** The sample and site of each row of the data table, and the columns that say so. */
  public record SourceRows(SiteTable table, SiteColumns.Found columns) {}

  /**
   * A state for each site of a design, or {@link IsingModel#FREE}. The group is empty unless groups
   * are compared, and the RowID unless the sample is one row of a KNIME table.
   */
  public record Sample(
      String name, String group, int design, byte[] states, long frequency, String rowId) {
    /** Its name, for an output. */
    public Cell cell(SiteTypes types) {
      return name.isEmpty() ? Cells.MISSING : SiteTypes.cell(types.sample(), name, "sample");
    }

    Sample times(long often) {
      return new Sample(name, group, design, states, often, rowId);
    }

    public int observed() {
      int observed = 0;
      for (byte state : states) {
        observed += state == IsingModel.FREE ? 0 : 1;
      }
      return observed;
    }
  }

  /** The sites of a model that has no data. */
  public static Dataset unobserved(SiteDesign design, StateLabels labels, FittedData reading) {
    Sample blank = new Sample("", "", 0, missing(design), 1, "");
    return new Dataset(
        reading.readAs(DataLayout.SITES, ""),
        labels,
        List.of(design),
        List.of(blank),
        Optional.empty());
  }

  /** The samples of a table whose rows have these value codes. */
  static List<Sample> samplesOf(SiteTable table, byte[] codes, StateCoding coding) {
    List<Sample> samples = new ArrayList<>();
    for (String name : table.samples()) {
      int design = table.designOfSample()[samples.size()];
      samples.add(
          new Sample(
              name,
              table.groups().get(samples.size()),
              design,
              missing(table.designs().get(design)),
              1,
              ""));
    }
    for (int row = 0; row < table.siteOfRow().length; row++) {
      if (table.siteOfRow()[row] >= 0) {
        samples.get(table.sampleOfRow()[row]).states[table.siteOfRow()[row]] =
            coding.state(codes[row]);
      }
    }
    return samples;
  }

  /** The groups that are compared, in the order of their names. */
  public List<String> groups() {
    return samples.stream().map(Sample::group).distinct().sorted(Keys.ORDER).toList();
  }

  /** The samples of one group, with their designs. The rows of the others have no site. */
  public Dataset only(String group) {
    int[] kept =
        IntStream.range(0, samples.size())
            .filter(k -> samples.get(k).group.equals(group))
            .toArray();
    int[] used = IntStream.of(kept).map(k -> samples.get(k).design).distinct().sorted().toArray();
    List<SiteDesign> ownDesigns = IntStream.of(used).mapToObj(designs::get).toList();
    List<Sample> own =
        IntStream.of(kept)
            .mapToObj(samples::get)
            .map(
                s ->
                    new Sample(
                        s.name,
                        group,
                        Arrays.binarySearch(used, s.design),
                        s.states,
                        s.frequency,
                        s.rowId))
            .toList();
    return new Dataset(
        reading,
        labels,
        ownDesigns,
        own,
        rows.map(
            all -> {
              int[] sampleOfRow =
                  IntStream.of(all.table.sampleOfRow())
                      .map(k -> Arrays.binarySearch(kept, k))
                      .toArray();
              int[] siteOfRow = all.table.siteOfRow().clone();
              Arrays.setAll(siteOfRow, row -> sampleOfRow[row] < 0 ? -1 : siteOfRow[row]);
              return new SourceRows(
                  new SiteTable(
                      own.stream().map(Sample::name).toList(),
                      own.stream().map(Sample::group).toList(),
                      ownDesigns,
                      own.stream().mapToInt(Sample::design).toArray(),
                      sampleOfRow,
                      siteOfRow),
                  all.columns);
            }));
  }

  public boolean hasValues() {
    return samples.stream().anyMatch(sample -> sample.observed() > 0 && sample.frequency() > 0);
  }

  public DataLayout layout() {
    return reading.layout().orElseThrow();
  }

  /** How many samples were observed, by their frequencies. */
  public long count() {
    return samples.stream().mapToLong(Sample::frequency).sum();
  }

  /** How many sites the largest sample has. */
  public int sites() {
    return designs.stream().mapToInt(design -> design.sites().count()).max().orElseThrow();
  }

  public Sites sitesOf(Sample sample) {
    return designs.get(sample.design()).sites();
  }

  /** A cohort for each design, with its samples in their order. */
  public List<Cohort> cohorts(List<Family> families) {
    Map<Integer, List<Sample>> byDesign =
        samples.stream().collect(Collectors.groupingBy(Sample::design));
    List<Cohort> cohorts = new ArrayList<>();
    for (Family family : families) {
      Sites sites = designs.get(cohorts.size()).sites();
      List<Sample> own = byDesign.getOrDefault(cohorts.size(), List.of());
      cohorts.add(
          new Cohort(
              family,
              own.stream().map(Sample::states).toList(),
              own.stream().mapToLong(Sample::frequency).toArray(),
              sites.ring(),
              site -> describe(sites, site)));
    }
    return cohorts;
  }

  /** Each sample's place in its cohort. */
  public int[] placesInCohorts() {
    int[] counts = new int[designs.size()];
    return samples.stream().mapToInt(sample -> counts[sample.design()]++).toArray();
  }

  private String describe(Sites sites, int site) {
    return (layout() == DataLayout.ITEMS ? "item " : "site ") + Names.quote(sites.name(site));
  }

  private static byte[] missing(SiteDesign design) {
    byte[] states = new byte[design.sites().count()];
    Arrays.fill(states, ValueCodes.MISSING);
    return states;
  }
}
