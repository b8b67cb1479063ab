package org.gibbsblocks.core.sbm.sample;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.core.sbm.law.Connection;
import org.gibbsblocks.core.sbm.law.LinkFunction;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.PairEffects;

/** Draws a network with covariates exactly, pair by pair, since each pair has a law of its own. */
public final class PairSampler {
  private PairSampler() {}

  /** The sink gets every pair: 0 where there is no edge, and NaN where the effects are unknown. */
  public static void draw(
      BlockModel model,
      SampledNodes population,
      PairEffects effects,
      UniformRandomProvider random,
      NetworkSampler.EdgeSink sink,
      Run run) {
    SideSizes nodes = population.nodes();
    LinkFunction link = LinkFunction.of(model.law());
    ContinuousSampler exponential = ZigguratSampler.Exponential.of(random);
    double[] out = Arrays.stream(population.out()).map(Math::log).toArray();
    double[] in = Arrays.stream(population.in()).map(Math::log).toArray();
    int[] labels = population.labels();
    for (int source = 0; source < nodes.sources(); source++) {
      run.progress((double) source / nodes.sources(), "Drawing edges");
      int first =
          model.kind() == NetworkKind.UNDIRECTED ? source : nodes.first(model.kind().sides() - 1);
      for (int target = first; target < nodes.total(); target++) {
        if (target == source) {
          continue;
        }
        double shift = effects.of(source, target) + out[source] + in[target];
        if (Double.isNaN(shift)) {
          sink.add(source, target, Double.NaN);
        } else {
          Connection own = link.shifted(model.between(labels[source], labels[target]), shift);
          boolean edge = exponential.sample() < model.law().hazard(own);
          sink.add(source, target, edge ? model.law().drawWeight(own, 1, random) : 0);
        }
      }
    }
  }
}
