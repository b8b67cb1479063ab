package org.gibbsblocks.tables.isinglikelihood;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.ising.Coding;
import org.gibbsblocks.tables.ising.Design;
import org.gibbsblocks.tables.ising.FittedData;
import org.gibbsblocks.tables.ising.Layout;
import org.gibbsblocks.tables.ising.SiteColumns;
import org.gibbsblocks.tables.ising.SiteTable;
import org.gibbsblocks.tables.ising.SiteTypes;
import org.gibbsblocks.tables.ising.Sites;
import org.gibbsblocks.tables.ising.StateLabels;
import org.gibbsblocks.tables.ising.ValueCodes;

/**
 * The data in any layout, as samples on designs.
 *
 * @param rows for the sites layout
 */
record Dataset(
    FittedData reading,
    StateLabels labels,
    List<Design> designs,
    List<Sample> samples,
    Optional<SourceRows> rows) {
  Dataset {
    if (samples.stream().mapToLong(Sample::frequency).sum() > Integer.MAX_VALUE) {
      throw new Refusal(
          "The frequencies add up to more than 2,147,483,647. Check the frequency column.");
    }
  }

  /** The sample and site of each row of the data table, and the columns that say so. */
  record SourceRows(SiteTable table, SiteColumns.Found columns) {}

  /** A state for each site of a design, or {@link IsingModel#FREE}. */
  record Sample(String name, int design, byte[] states, long frequency) {
    /** Its name, for an output. */
    Cell cell(SiteTypes types) {
      return name.isEmpty() ? Cells.MISSING : SiteTypes.cell(types.sample(), name, "sample");
    }

    Sample times(long often) {
      return new Sample(name, design, states, often);
    }

    int observed() {
      int observed = 0;
      for (byte state : states) {
        observed += state == IsingModel.FREE ? 0 : 1;
      }
      return observed;
    }
  }

  /** The sites of a model that has no data. */
  static Dataset unobserved(Design design, StateLabels labels, FittedData reading) {
    Sample blank = new Sample("", 0, missing(design), 1);
    return new Dataset(
        reading.readAs(Layout.SITES, ""),
        labels,
        List.of(design),
        List.of(blank),
        Optional.empty());
  }

  /** The samples of a table whose rows have these value codes. */
  static List<Sample> samplesOf(SiteTable table, byte[] codes, Coding coding) {
    List<Sample> samples = new ArrayList<>();
    for (String name : table.samples()) {
      int design = table.designOfSample()[samples.size()];
      samples.add(new Sample(name, design, missing(table.designs().get(design)), 1));
    }
    for (int row = 0; row < table.siteOfRow().length; row++) {
      if (table.siteOfRow()[row] >= 0) {
        samples.get(table.sampleOfRow()[row]).states[table.siteOfRow()[row]] =
            coding.state(codes[row]);
      }
    }
    return samples;
  }

  boolean hasValues() {
    return samples.stream().anyMatch(sample -> sample.observed() > 0 && sample.frequency() > 0);
  }

  Layout layout() {
    return reading.layout().orElseThrow();
  }

  /** How many samples were observed, by their frequencies. */
  long count() {
    return samples.stream().mapToLong(Sample::frequency).sum();
  }

  /** How many sites the largest sample has. */
  int sites() {
    return designs.stream().mapToInt(design -> design.sites().count()).max().orElseThrow();
  }

  Sites sitesOf(Sample sample) {
    return designs.get(sample.design()).sites();
  }

  /** A cohort for each design, with its samples in their order. */
  List<Cohort> cohorts(List<Family> families) {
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
  int[] placesInCohorts() {
    int[] counts = new int[designs.size()];
    return samples.stream().mapToInt(sample -> counts[sample.design()]++).toArray();
  }

  private String describe(Sites sites, int site) {
    return (layout() == Layout.ITEMS ? "item " : "site ") + Names.quote(sites.name(site));
  }

  private static byte[] missing(Design design) {
    byte[] states = new byte[design.sites().count()];
    Arrays.fill(states, ValueCodes.MISSING);
    return states;
  }
}
