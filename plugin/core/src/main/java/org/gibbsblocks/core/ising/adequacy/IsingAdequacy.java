package org.gibbsblocks.core.ising.adequacy;

import java.util.OptionalLong;
import org.gibbsblocks.core.adequacy.GoodnessOfFit;
import org.gibbsblocks.core.run.Run;

/** Compares data with data sets that are drawn from their Ising model, a batch at a time. */
public final class IsingAdequacy {
  private static final double BATCH_BYTES = 64 << 20;

  private IsingAdequacy() {}

  /** Without a number of simulations, their cost decides. */
  public static GoodnessOfFit test(
      ModelSimulation simulation, CheckedStatistics statistics, OptionalLong asked, Run run) {
    int mostAtOnce = (int) Math.max(1, BATCH_BYTES / simulation.bytes());
    int simulations =
        GoodnessOfFit.simulations(
            asked,
            count -> {
              int atOnce = Math.min(count, mostAtOnce);
              return count * (simulation.seconds(atOnce) / atOnce + statistics.seconds());
            });
    int batch = Math.min(simulations, mostAtOnce);
    return run.withClaim(
        8.0 * (simulations + 1) * statistics.checks().size()
            + batch * simulation.bytes()
            + Math.min(batch, run.threads()) * statistics.scratchBytes(),
        "Comparing the data with their simulations",
        "Use fewer simulations, items or sites.",
        () -> {
          double[][] values = new double[simulations + 1][];
          values[0] = statistics.of(simulation.observed());
          for (int done = 0; done < simulations; done += batch) {
            int first = done;
            int count = Math.min(batch, simulations - done);
            Run part = run.part(done / (double) simulations, (done + count) / (double) simulations);
            byte[][][] sets = simulation.draw(first, count, part);
            run.parallel(count, k -> values[1 + first + k] = statistics.of(sets[k]));
          }
          return GoodnessOfFit.compare(statistics.checks(), values, run);
        });
  }
}
