package org.gibbsblocks.core.ising.fit.problem;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gibbsblocks.core.ising.fit.Cohort;
import org.gibbsblocks.core.ising.model.IsingModel;

/** A pattern of observed values, and how many samples of a cohort show it. */
public record CountedSample(byte[] states, long count) {
  /** A cohort's patterns, in an order that does not depend on the order of its samples. */
  public static List<CountedSample> distinct(Cohort cohort) {
    Map<byte[], Long> counts = new TreeMap<>(Arrays::compare);
    for (int k = 0; k < cohort.samples().size(); k++) {
      if (cohort.frequencies()[k] > 0) {
        counts.merge(cohort.samples().get(k), cohort.frequencies()[k], Math::addExact);
      }
    }
    return counts.entrySet().stream()
        .map(e -> new CountedSample(e.getKey(), e.getValue()))
        .toList();
  }

  public static int missing(byte[] states) {
    int missing = 0;
    for (byte state : states) {
      missing += state == IsingModel.FREE ? 1 : 0;
    }
    return missing;
  }

  public static boolean isComplete(byte[] states) {
    return missing(states) == 0;
  }

  /** The values at these sites, with every other site free. */
  public static byte[] only(byte[] states, BitSet sites) {
    byte[] kept = new byte[states.length];
    Arrays.fill(kept, (byte) IsingModel.FREE);
    sites.stream().forEach(site -> kept[site] = states[site]);
    return kept;
  }

  public static int[] widen(byte[] states) {
    int[] wide = new int[states.length];
    for (int site = 0; site < wide.length; site++) {
      wide[site] = states[site];
    }
    return wide;
  }
}
