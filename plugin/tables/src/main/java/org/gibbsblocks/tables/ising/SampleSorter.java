package org.gibbsblocks.tables.ising;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.node.Job;

/** Sorts a table's rows into samples and sites, and finds the samples that share a design. */
final class SampleSorter {
  private static final int BYTES_PER_DESIGN = 500;

  private final SiteRows table;
  private final Places places;
  private final SiteSpec spec;
  private final Job job;
  private final Map<Identity, Integer> known = new HashMap<>();
  private final List<Design> designs = new ArrayList<>();
  private final int[] siteOfRow;

  private record Identity(Sites sites, List<DoubleBuffer> covariates) {}

  SampleSorter(SiteRows table, Places places, SiteSpec spec, Job job) {
    this.table = table;
    this.places = places;
    this.spec = spec;
    this.job = job;
    siteOfRow = new int[table.size()];
    Arrays.fill(siteOfRow, -1);
  }

  SiteTable sort() {
    table
        .columns
        .sample()
        .filter(field -> table.samples.size() > 1)
        .ifPresent(this::requireRepeats);
    int[][] rowsOfSample = rowsOfSample();
    int[] designOfSample = new int[rowsOfSample.length];
    for (int sample = 0; sample < designOfSample.length; sample++) {
      job.run().checkCancelled();
      designOfSample[sample] = place(rowsOfSample[sample]);
    }
    long lacking = IntStream.range(0, table.size()).filter(table::lacksCovariate).count();
    if (lacking > 0) {
      job.warn(
          String.format(
              Locale.ROOT,
              "Sites that lack a covariate and were %s: %,d.",
              drops() ? "left out" : "given their neighbours' mean",
              lacking));
    }
    return new SiteTable(table.samples.keys(), designs, designOfSample, table.sample, siteOfRow);
  }

  /** A column that only labels the sites or blocks of one map would cut the edges between them. */
  private void requireRepeats(Field sample) {
    boolean meant =
        Names.fold(sample.name()).equals("sample") && table.samples.size() < table.size();
    if (!meant && !table.columns.sampleIsChosen() && !places.repeat()) {
      throw header()
          .refusal(
              String.format(
                  "the column %s would part the sites into samples, and no site is in two of them."
                      + " If these are separate maps, name it in sample-column. If it only labels"
                      + " the sites or blocks of one map, rename or remove it.",
                  Names.quote(sample.name())));
    }
  }

  private boolean drops() {
    return spec.missingCovariates() == MissingCovariates.DROP_SITE;
  }

  private int[][] rowsOfSample() {
    int[] counts = new int[table.samples.size()];
    for (int row = 0; row < table.size(); row++) {
      counts[table.sample[row]]++;
    }
    int[][] rows = Arrays.stream(counts).mapToObj(int[]::new).toArray(int[][]::new);
    for (int row = table.size() - 1; row >= 0; row--) {
      rows[table.sample[row]][--counts[table.sample[row]]] = row;
    }
    return rows;
  }

  /** Gives each of a sample's rows its site, and returns the sample's design. */
  private int place(int[] sampleRows) {
    int[] place = places.of(sampleRows);
    job.run().checkCancelled();
    int[] order = ascending(place);
    for (int k = 1; k < order.length; k++) {
      if (place[order[k]] == place[order[k - 1]]) {
        throw listedTwice(sampleRows[order[k - 1]], sampleRows[order[k]]);
      }
    }
    int[] kept =
        Arrays.stream(order)
            .filter(k -> !(drops() && table.lacksCovariate(sampleRows[k])))
            .toArray();
    if (kept.length == 0) {
      throw header()
          .refusal(
              table.numbers[sampleRows[0]],
              "every site of this sample lacks a covariate. Fill them in, or leave the covariate out.");
    }
    job.run().checkCancelled();
    int[] rowOfSite = Arrays.stream(kept).map(k -> sampleRows[k]).toArray();
    for (int site = 0; site < rowOfSite.length; site++) {
      siteOfRow[rowOfSite[site]] = site;
    }
    return design(
        places.sites(sampleRows, Arrays.stream(kept).map(k -> place[k]).toArray()), rowOfSite);
  }

  private int design(Sites sites, int[] rowOfSite) {
    Map<String, double[]> covariates = new LinkedHashMap<>();
    for (int k = 0; k < table.covariates.length; k++) {
      double[] all = table.covariates[k];
      double[] values = Arrays.stream(rowOfSite).mapToDouble(row -> all[row]).toArray();
      int unfilled = NeighbourMean.fill(values, sites.graph(), job.run());
      if (unfilled >= 0) {
        throw table
            .covariateFields
            .get(k)
            .refusal(
                table.numbers[rowOfSite[unfilled]],
                "the covariate is missing, and no site connected to this one has it. Fill it in, or"
                    + " set missing-covariates to drop-site.");
      }
      covariates.put(spec.covariates().get(k), values);
    }
    return known.computeIfAbsent(
        new Identity(sites, covariates.values().stream().map(DoubleBuffer::wrap).toList()),
        identity -> {
          job.run().claim(BYTES_PER_DESIGN, "Holding the samples", "Pass fewer at a time.");
          designs.add(new Design(sites, covariates));
          return designs.size() - 1;
        });
  }

  /** The indices of the values, from the smallest value up. */
  private static int[] ascending(int[] values) {
    long[] keyed = new long[values.length];
    Arrays.setAll(keyed, k -> (long) values[k] << Integer.SIZE | k);
    Arrays.sort(keyed);
    return Arrays.stream(keyed).mapToInt(key -> (int) key).toArray();
  }

  private Refusal listedTwice(int first, int second) {
    return header()
        .refusal(
            table.numbers[second],
            String.format(
                "%s is listed twice; it is also in row %d of the table. Remove one of them. If"
                    + " the table holds several maps, name the column that tells them apart in"
                    + " sample-column (one model for all) or group-columns (a model each).",
                places.describe(second), table.numbers[first]));
  }

  private Header header() {
    return table.columns.all().get(0).header();
  }
}
