package org.gibbsblocks.tables.ising.hidden;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gibbsblocks.core.ising.fit.hidden.noise.GaussianChannels;
import org.gibbsblocks.core.ising.fit.hidden.noise.NoisyLabels;
import org.gibbsblocks.core.ising.fit.hidden.noise.ObservationLaw;
import org.gibbsblocks.tables.ising.sites.LatticeSites;
import org.gibbsblocks.tables.ising.sitetable.SiteTable;

/**
 * The data as they were read. Sites are numbered in a row over all samples.
 *
 * @param sourceRows for a table with a row for each site
 * @param channels their names; a grid has one without a name
 * @param labels in order; empty for measurements
 * @param values by [channel][site]: a measurement or a label's place, and NaN for a gap
 */
record NoisyMap(
    List<String> samples,
    List<LatticeSites> maps,
    Optional<SiteTable> sourceRows,
    List<String> channels,
    List<String> labels,
    double[][] values) {

  boolean hasLabels() {
    return !labels.isEmpty();
  }

  /** The number of each sample's first site, and then the number of all. */
  static int[] firstSites(List<LatticeSites> maps) {
    int[] first = new int[maps.size() + 1];
    for (int sample = 0; sample < maps.size(); sample++) {
      first[sample + 1] = first[sample] + maps.get(sample).count();
    }
    return first;
  }

  ObservationLaw law() {
    return hasLabels()
        ? new NoisyLabels(
            Arrays.stream(values[0]).mapToInt(v -> Double.isNaN(v) ? -1 : (int) v).toArray(),
            labels.size())
        : new GaussianChannels(values);
  }
}
