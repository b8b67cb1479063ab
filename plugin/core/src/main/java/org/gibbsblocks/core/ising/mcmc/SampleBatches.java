package org.gibbsblocks.core.ising.mcmc;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.gibbsblocks.core.ising.mcmc.diagnostics.SweepBudget;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Memory;
import org.gibbsblocks.core.run.Run;

/**
 * Samples in batches of one size, each of which is drawn without the others. Several batches are
 * drawn at once where their samples can be held; else each sample passes on as it is made.
 *
 * @param workingBytes the memory that drawing one batch takes, without its samples
 */
record SampleBatches(IsingModel model, int size, double workingBytes, Drawer drawer) {
  private static final double MOST_HELD_BYTES =
      Math.min(256e6, Runtime.getRuntime().maxMemory() / 8.0);
  private static final int BATCHES_PER_THREAD = 8;

  /** Draws a part of one batch. */
  interface Drawer {
    /** Passes on the batch's samples from {@code from} up to, and without, {@code to}. */
    void draw(long batch, int from, int to, Consumer<int[]> sink);
  }

  static double sampleBytes(Graph graph) {
    return 32 + 4.0 * graph.sites();
  }

  void draw(long from, long count, Consumer<int[]> sink, Run run) {
    long first = from / size;
    long end = (from + count - 1) / size + 1;
    double sampleBytes = sampleBytes(model.graph());
    double heldBytes = workingBytes + Math.min(size, count) * sampleBytes;
    long useful = Math.min(end - first, BATCHES_PER_THREAD * (run.threads() - 1L));
    int together = (int) Math.max(1, Math.min((double) useful, MOST_HELD_BYTES / heldBytes));
    double bytes = together == 1 ? workingBytes + 2 * sampleBytes : together * heldBytes;
    Memory.Claim claim =
        run.claim(TargetModel.bytes(model) + bytes, SweepBudget.work(model), SweepBudget.SMALLER);
    try {
      for (long batch = first; batch < end; batch += together) {
        if (together == 1) {
          drawPart(batch, from, count, sink);
        } else {
          drawTogether(batch, (int) Math.min(together, end - batch), from, count, run)
              .forEach(sink);
        }
      }
    } finally {
      claim.close();
    }
  }

  private List<int[]> drawTogether(long first, int batches, long from, long count, Run run) {
    List<List<int[]>> held = Stream.<List<int[]>>generate(ArrayList::new).limit(batches).toList();
    run.parallel(batches, k -> drawPart(first + k, from, count, held.get(k)::add));
    return held.stream().flatMap(List::stream).toList();
  }

  private void drawPart(long batch, long from, long count, Consumer<int[]> sink) {
    long start = batch * size;
    drawer.draw(
        batch, (int) Math.max(0, from - start), (int) Math.min(size, from + count - start), sink);
  }
}
