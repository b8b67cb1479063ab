package org.gibbsblocks.core.ising.mcmc.diagnostics;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.run.Run;

/**
 * The fine detail of a configuration, as bits: which sites have an odd state, and which edges join
 * equal states. The second is blind to a flip of all spins, behind which a cluster sweep would hide
 * a chain that is stuck.
 */
record ConfigurationBits(long[] sites, long[] edges) {
  static final List<Function<ConfigurationBits, long[]>> PARTS =
      List.of(ConfigurationBits::sites, ConfigurationBits::edges);

  static ConfigurationBits of(Graph graph, int[] states) {
    long[] sites = new long[words(graph.sites())];
    for (int word = 0; word < sites.length; word++) {
      long bits = 0;
      for (int site = 64 * word, end = Math.min(site + 64, states.length); site < end; site++) {
        bits = bits << 1 | (states[site] & 1);
      }
      sites[word] = bits;
    }
    long[] edges = new long[words(graph.edges())];
    for (int word = 0; word < edges.length; word++) {
      long bits = 0;
      for (int edge = 64 * word, end = Math.min(edge + 64, graph.edges()); edge < end; edge++) {
        bits =
            bits << 1 | TargetModel.equal(states[graph.source(edge)], states[graph.target(edge)]);
      }
      edges[word] = bits;
    }
    return new ConfigurationBits(sites, edges);
  }

  static double bytes(Graph graph) {
    return 64 + 8.0 * (words(graph.sites()) + words(graph.edges()));
  }

  /**
   * The worst that chains of one length mix in their distance from each anchor. Anchors that the
   * chains have visited point along whatever changes slowly: a stripe, an interface, a glassy mode.
   */
  static MixingStatistics mixing(
      List<List<ConfigurationBits>> chains, List<ConfigurationBits> anchors) {
    MixingStatistics worst = MixingStatistics.PERFECT;
    for (Function<ConfigurationBits, long[]> part : PARTS) {
      for (ConfigurationBits anchor : anchors) {
        ToDoubleFunction<ConfigurationBits> distance =
            seen -> distance(part.apply(seen), part.apply(anchor));
        List<double[]> series =
            chains.stream().map(chain -> chain.stream().mapToDouble(distance).toArray()).toList();
        worst = worst.worse(MixingStatistics.of(series));
      }
    }
    return worst;
  }

  /** The largest R-hat of any one bit: a few frozen sites would be lost in any sum. */
  static double worstBit(List<List<ConfigurationBits>> chains, Run run) {
    double leastShare = 1;
    for (Function<ConfigurationBits, long[]> part : PARTS) {
      List<long[][]> bits =
          chains.stream().map(chain -> chain.stream().map(part).toArray(long[][]::new)).toList();
      for (int word = 0; word < bits.get(0)[0].length; word++) {
        run.checkCancelled();
        leastShare = Math.min(leastShare, leastShareWithin(bits, word));
      }
    }
    return MixingStatistics.rHat(leastShare);
  }

  /** Of the bits in one word, the least share of the variance that lies within chains. */
  private static double leastShareWithin(List<long[][]> chains, int word) {
    double[] mean = new double[Long.SIZE];
    double[] within = new double[Long.SIZE];
    for (long[][] draws : chains) {
      long[] counts = countByBit(draws, word);
      for (int bit = 0; bit < Long.SIZE; bit++) {
        long count = 0;
        for (int digit = 0; digit < counts.length; digit++) {
          count |= ((counts[digit] >>> bit) & 1) << digit;
        }
        double share = (double) count / draws.length;
        mean[bit] += share;
        within[bit] += share * (1 - share);
      }
    }
    double least = 1;
    for (int bit = 0; bit < Long.SIZE; bit++) {
      double total = mean[bit] * (1 - mean[bit] / chains.size());
      least = total > 0 ? Math.min(least, within[bit] / total) : least;
    }
    return least;
  }

  /** Counts how often each of 64 bits is set. Word d of the result holds the counts' digit d. */
  private static long[] countByBit(long[][] draws, int word) {
    long[] counts = new long[Integer.SIZE - Integer.numberOfLeadingZeros(draws.length)];
    for (long[] draw : draws) {
      long carry = draw[word];
      for (int digit = 0; digit < counts.length; digit++) {
        counts[digit] ^= carry;
        carry &= ~counts[digit];
      }
    }
    return counts;
  }

  private static double distance(long[] one, long[] other) {
    int differing = 0;
    for (int word = 0; word < one.length; word++) {
      differing += Long.bitCount(one[word] ^ other[word]);
    }
    return differing;
  }

  private static int words(int bits) {
    return (bits + 63) >>> 6;
  }
}
