package org.gibbsblocks.core.ising.mcmc.diagnostics;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;

/**
 * The broad features of a configuration, as means over its sites.
 *
 * @param order the mean state with the gauge's far side reversed, such as the staggered
 *     magnetisation of an antiferromagnet
 */
public record ConfigurationMeans(double energy, double meanState, double order) {
  static final List<ToDoubleFunction<ConfigurationMeans>> FEATURES =
      List.of(ConfigurationMeans::energy, ConfigurationMeans::meanState, ConfigurationMeans::order);

  public static ConfigurationMeans of(TargetModel target, int[] states) {
    long sum = 0;
    for (int state : states) {
      sum += state;
    }
    long farSide = target.gauge().stream().mapToLong(site -> states[site]).sum();
    double sites = states.length;
    return new ConfigurationMeans(
        -target.logWeight(states) / sites, sum / sites, (sum - 2 * farSide) / sites);
  }

  /** The worst that any feature mixes, in chains of one length. */
  public static MixingStatistics mixing(List<List<ConfigurationMeans>> chains) {
    return FEATURES.stream()
        .map(
            feature ->
                chains.stream()
                    .map(chain -> chain.stream().mapToDouble(feature).toArray())
                    .toList())
        .map(MixingStatistics::of)
        .reduce(MixingStatistics.PERFECT, MixingStatistics::worse);
  }
}
