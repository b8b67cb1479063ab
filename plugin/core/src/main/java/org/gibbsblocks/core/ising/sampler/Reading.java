package org.gibbsblocks.core.ising.sampler;

import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * The broad features of a configuration, as means over its sites.
 *
 * @param order the mean state with the gauge's far side reversed, such as the staggered
 *     magnetisation of an antiferromagnet
 */
record Reading(double energy, double meanState, double order) {
  static final List<ToDoubleFunction<Reading>> FEATURES =
      List.of(Reading::energy, Reading::meanState, Reading::order);

  static Reading of(Target target, int[] states) {
    long sum = 0;
    for (int state : states) {
      sum += state;
    }
    long farSide = target.gauge().stream().mapToLong(site -> states[site]).sum();
    double sites = states.length;
    return new Reading(-target.logWeight(states) / sites, sum / sites, (sum - 2 * farSide) / sites);
  }

  /** The worst that any feature mixes, in chains of one length. */
  static Mixing mixing(List<List<Reading>> chains) {
    return FEATURES.stream()
        .map(
            feature ->
                chains.stream()
                    .map(chain -> chain.stream().mapToDouble(feature).toArray())
                    .toList())
        .map(Mixing::of)
        .reduce(Mixing.PERFECT, Mixing::worse);
  }
}
