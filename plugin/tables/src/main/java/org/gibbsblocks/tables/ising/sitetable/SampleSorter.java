package org.gibbsblocks.tables.ising.sitetable;

import java.nio.DoubleBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.ising.MissingCovariates;
import org.gibbsblocks.tables.ising.sites.SiteDesign;
import org.gibbsblocks.tables.ising.sites.SiteSpec;
import org.gibbsblocks.tables.ising.sites.Sites;
import org.gibbsblocks.tables.node.Job;

/** Sorts a table's rows into samples and sites, and finds the samples that share a design. */
final class SampleSorter {
  private static final int BYTES_PER_DESIGN = 500;

  private final SiteRows table;
  private final RowPlaces places;
  private final SiteSpec spec;
  private final Job job;
  private final Map<Identity, Integer> known = new HashMap<>();
  private final List<SiteDesign> designs = new ArrayList<>();
  private final int[] siteOfRow;

  private record Identity(Sites sites, List<DoubleBuffer> covariates) {}

  SampleSorter(SiteRows table, RowPlaces places, SiteSpec spec, Job job) {
    this.table = table;
    this.places = places;
    this.spec = spec;
    this.job = job;
    siteOfRow = new int[table.size()];
    Arrays.fill(siteOfRow, -1);
  }

  SiteTable sort() {
    if (table.sampleNames.size() > 1 && !table.columns.sampleIsMeant()) {
      cutsOneMap().ifPresent(this::objectToCut);
    }
    settleLevels();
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
    return new SiteTable(
        table.sampleNames, table.sampleGroups, designs, designOfSample, table.sample, siteOfRow);
  }

  private void settleLevels() {
    for (int k = 0; k < table.covariates.length; k++) {
      if (table.texts.get(k).isPresent()) {
        int[] kept =
            IntStream.range(0, table.size())
                .filter(row -> !(drops() && table.lacksCovariate(row)))
                .toArray();
        table.texts.get(k).get().settle(table.covariates[k], table.numbers, kept, job);
      }
    }
  }

  /**
   * A column that only labels the sites, blocks or batches of one map would cut its edges. Gives
   * how many sites then repeat.
   */
  private Optional<String> cutsOneMap() {
    long[] sorted = IntStream.range(0, table.size()).mapToLong(places::key).sorted().toArray();
    long[] keys =
        IntStream.range(0, sorted.length)
            .filter(k -> k == 0 || sorted[k] != sorted[k - 1])
            .mapToLong(k -> sorted[k])
            .toArray();
    int[] sampleAt = new int[keys.length];
    int[] rowsAt = new int[keys.length];
    for (int row = 0; row < table.size(); row++) {
      int place = Arrays.binarySearch(keys, places.key(row));
      sampleAt[place] = table.sample[row];
      rowsAt[place]++;
    }
    long repeated = Arrays.stream(rowsAt).filter(rows -> rows > 1).count();
    if (2 * repeated >= keys.length) {
      return Optional.empty();
    }
    Map<Boolean, Long> isCut =
        places
            .neighbours(keys)
            .map(
                pair ->
                    new int[] {
                      Arrays.binarySearch(keys, pair[0]), Arrays.binarySearch(keys, pair[1])
                    })
            .filter(ends -> ends[0] >= 0 && ends[1] >= 0)
            .collect(
                Collectors.partitioningBy(
                    ends ->
                        rowsAt[ends[0]] == 1
                            && rowsAt[ends[1]] == 1
                            && sampleAt[ends[0]] != sampleAt[ends[1]],
                    Collectors.counting()));
    long cut = isCut.getOrDefault(true, 0L);
    // The outlines of real samples that overlap may still touch here and there.
    return Optional.of(repeated == 0 ? "no site is" : "few sites are")
        .filter(any -> cut > (repeated == 0 ? 0 : isCut.getOrDefault(false, 0L) / 10));
  }

  private void objectToCut(String repeated) {
    if (table.columns.sample().isEmpty()) {
      job.warn(
          "The compared groups are parts of one map. The edges between them are left out, and they are taken as independent.");
    } else {
      throw header()
          .refusal(
              String.format(
                  "the column %s would part neighbours into different samples, and %s in two of"
                      + " them. If these are separate maps, name it in sample-column. If it only"
                      + " labels the sites, blocks or batches of one map, rename or remove it.",
                  Names.quote(table.columns.sample().get().name()), repeated));
    }
  }

  private boolean drops() {
    return spec.missingCovariates() == MissingCovariates.DROP_SITE;
  }

  private int[][] rowsOfSample() {
    int[] counts = new int[table.sampleNames.size()];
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
    Map<String, Map<String, double[]>> levels = new LinkedHashMap<>();
    List<DoubleBuffer> filled = new ArrayList<>();
    for (int k = 0; k < table.covariates.length; k++) {
      double[] all = table.covariates[k];
      double[] values = Arrays.stream(rowOfSite).mapToDouble(row -> all[row]).toArray();
      Collection<double[]> parts = List.of(values);
      if (table.texts.get(k).isPresent()) {
        Map<String, double[]> indicators = table.texts.get(k).get().indicators(values);
        levels.put(spec.covariates().get(k), indicators);
        parts = indicators.values();
      } else {
        covariates.put(spec.covariates().get(k), values);
      }
      int unfilled = -1;
      for (double[] part : parts) {
        unfilled = NeighbourMean.fill(part, sites.graph(), job.run());
        filled.add(DoubleBuffer.wrap(part));
      }
      if (unfilled >= 0) {
        throw table
            .covariateFields
            .get(k)
            .refusal(
                table.numbers[rowOfSite[unfilled]],
                "the covariate is missing, and no site connected to this one has it. Fill it in, or"
                    + " set missing-covariates to drop-site.");
      }
    }
    return known.computeIfAbsent(
        new Identity(sites, filled),
        identity -> {
          job.run().claim(BYTES_PER_DESIGN, "Holding the samples", "Pass fewer at a time.");
          designs.add(new SiteDesign(sites, covariates, levels));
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
                    + " sample-column (one model for all) or group-columns (a model each).%s",
                places.describe(second),
                table.numbers[first],
                table.areNamed()
                    ? " If another column names the sites, choose it in node-column."
                    : ""));
  }

  private Header header() {
    return table.columns.all().get(0).header();
  }
}
