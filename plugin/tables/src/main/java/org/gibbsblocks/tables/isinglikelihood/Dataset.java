package org.gibbsblocks.tables.isinglikelihood;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.model.Family;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.ising.ChosenColumns;
import org.gibbsblocks.tables.ising.Coding;
import org.gibbsblocks.tables.ising.Design;
import org.gibbsblocks.tables.ising.Layout;
import org.gibbsblocks.tables.ising.ModelWriter;
import org.gibbsblocks.tables.ising.SiteSpec;
import org.gibbsblocks.tables.ising.SiteTable;
import org.gibbsblocks.tables.ising.Sites;
import org.gibbsblocks.tables.ising.StateLabels;
import org.gibbsblocks.tables.ising.TermName;
import org.gibbsblocks.tables.ising.ValueCodes;

/**
 * The data in any layout, as samples on designs.
 *
 * @param rows the sample and site of each row, for the sites layout
 * @param valueColumn its name, for the sites layout; else empty
 */
record Dataset(
    Layout layout,
    StateLabels labels,
    List<Design> designs,
    List<Sample> samples,
    Optional<SiteTable> rows,
    String valueColumn) {

  /** A state for each site of a design, or {@link IsingModel#FREE}. */
  record Sample(String name, int design, byte[] states) {
    int observed() {
      int observed = 0;
      for (byte state : states) {
        observed += state == IsingModel.FREE ? 0 : 1;
      }
      return observed;
    }
  }

  /** The sites of a model that has no data. */
  static Dataset unobserved(Design design, StateLabels labels) {
    Sample blank = new Sample("", 0, missing(design));
    return new Dataset(Layout.SITES, labels, List.of(design), List.of(blank), Optional.empty(), "");
  }

  /** The samples of a table whose rows have these value codes. */
  static List<Sample> samplesOf(SiteTable table, byte[] codes, Coding coding) {
    List<Sample> samples = new ArrayList<>();
    for (String name : table.samples()) {
      int design = table.designOf(samples.size());
      samples.add(new Sample(name, design, missing(table.designs().get(design))));
    }
    for (int row = 0; row < table.rows(); row++) {
      if (table.siteOfRow(row) >= 0) {
        samples.get(table.sampleOfRow(row)).states[table.siteOfRow(row)] = coding.state(codes[row]);
      }
    }
    return samples;
  }

  boolean hasValues() {
    return samples.stream().anyMatch(sample -> sample.observed() > 0);
  }

  /** How many sites the largest sample has. */
  int sites() {
    return designs.stream().mapToInt(design -> design.sites().count()).max().orElseThrow();
  }

  /**
   * The n of BIC. A parameter that belongs to one site or edge learns from each sample once, and a
   * shared one from each value that is not fixed.
   */
  double size(List<TermName> terms) {
    long answered = samples.stream().filter(sample -> sample.observed() > 0).count();
    if (answered > 1 && terms.stream().anyMatch(term -> !term.sites().isEmpty())) {
      return (double) answered;
    }
    List<BitSet> rings = designs.stream().map(design -> design.sites().ring()).toList();
    double values = 0;
    for (Sample sample : samples) {
      BitSet ring = rings.get(sample.design());
      values += sample.observed();
      values -= (double) ring.stream().filter(s -> sample.states[s] != IsingModel.FREE).count();
    }
    return Math.max(1, values);
  }

  /** What a model table says of a model with these terms on these data. */
  ModelWriter facts(List<TermName> terms, SiteSpec spec, ChosenColumns chosen) {
    return new ModelWriter(labels, designs, terms)
        .fittedTo(layout, valueColumn, chosen, spec.missingCovariates());
  }

  Sites sitesOf(Sample sample) {
    return designs.get(sample.design()).sites();
  }

  /** A cohort for each design, with its samples in their order. */
  List<Cohort> cohorts(List<Family> families) {
    Map<Integer, List<byte[]>> byDesign =
        samples.stream()
            .collect(
                Collectors.groupingBy(
                    Sample::design, Collectors.mapping(Sample::states, Collectors.toList())));
    List<Cohort> cohorts = new ArrayList<>();
    for (Family family : families) {
      Sites sites = designs.get(cohorts.size()).sites();
      List<byte[]> own = byDesign.getOrDefault(cohorts.size(), List.of());
      cohorts.add(new Cohort(family, own, sites.ring(), site -> describe(sites, site)));
    }
    return cohorts;
  }

  /** Each sample's place in its cohort. */
  int[] placesInCohorts() {
    int[] counts = new int[designs.size()];
    return samples.stream().mapToInt(sample -> counts[sample.design()]++).toArray();
  }

  private String describe(Sites sites, int site) {
    return (layout == Layout.ITEMS ? "item " : "site ") + Names.quote(sites.name(site));
  }

  private static byte[] missing(Design design) {
    byte[] states = new byte[design.sites().count()];
    Arrays.fill(states, ValueCodes.MISSING);
    return states;
  }
}
