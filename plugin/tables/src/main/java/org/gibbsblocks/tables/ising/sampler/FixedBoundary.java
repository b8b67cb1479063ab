package org.gibbsblocks.tables.ising.sampler;

import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.tables.data.Keys;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.ising.states.StateLabels;
import org.gibbsblocks.tables.node.Job;

/** Gives the sites of a fixed boundary their values. */
final class FixedBoundary {
  private final StateLabels labels;
  private final Job job;

  FixedBoundary(StateLabels labels, Job job) {
    this.labels = labels;
    this.job = job;
  }

  /**
   * Holds the sites that are still free in the setting's state, or else as they were observed. One
   * without either is drawn, as the likelihood sums over it.
   */
  void hold(BitSet ring, int[] held, IntUnaryOperator observed) {
    if (ring.isEmpty()) {
      return;
    }
    int chosen = chosenState();
    ring.stream()
        .filter(site -> held[site] == IsingModel.FREE)
        .forEach(site -> held[site] = chosen >= 0 ? chosen : observed.applyAsInt(site));
    if (ring.stream().allMatch(site -> held[site] == IsingModel.FREE)) {
      if (!job.headers().has(SamplerPorts.MODEL)) {
        throw IsingSamplerSettings.BOUNDARY_VALUE
            .about()
            .refusal(
                "is needed for a fixed boundary: one of "
                    + Names.quote(labels.names())
                    + ". Or connect a sites table with the ring's values in a Value column.");
      }
      job.warn(
          "The model does not hold the values of its fixed boundary, so each sample has a ring of"
              + " its own, drawn with the other sites. To keep the observed ring, connect the data"
              + " as the sites table; for a ring in one state, set boundary-value.");
    }
  }

  private int chosenState() {
    String key = Keys.of(job.get(IsingSamplerSettings.BOUNDARY_VALUE));
    int state = key.isEmpty() ? IsingModel.FREE : labels.stateOf(key);
    if (state < 0 && !key.isEmpty()) {
      throw IsingSamplerSettings.BOUNDARY_VALUE
          .about()
          .refusal(
              "must be one of " + Names.quote(labels.names()) + ", not " + Names.quote(key) + ".");
    }
    return state;
  }
}
