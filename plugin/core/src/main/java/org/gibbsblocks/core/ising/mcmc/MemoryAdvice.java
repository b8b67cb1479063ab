package org.gibbsblocks.core.ising.mcmc;

import java.util.Arrays;
import org.gibbsblocks.core.ising.mcmc.diagnostics.PilotRun;
import org.gibbsblocks.core.ising.mcmc.diagnostics.SweepBudget;
import org.gibbsblocks.core.ising.mcmc.kernel.GibbsKernel;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;

/**
 * The remedy in a refusal for memory: a leaner method that fits, which the refused one cannot be.
 */
final class MemoryAdvice {
  private MemoryAdvice() {}

  /** To be asked before any method has claimed its memory. */
  static String of(IsingModel model, Run run) {
    Graph graph = model.graph();
    double target = TargetModel.bytes(model);
    if (run.hasRoomFor(
        target + PilotRun.bytes(graph, GibbsKernel.chainBytes(graph), SweepBudget.TUNING))) {
      return suggest("gibbs");
    }
    if (run.hasRoomFor(
        target + PilotRun.bytes(graph, GibbsKernel.chainBytes(graph), SweepBudget.checking(0)))) {
      return suggest("gibbs with a burn-in of your own");
    }
    boolean ferromagnet =
        model.spins().states() == 2 && Arrays.stream(model.couplings()).allMatch(j -> j >= 0);
    double samples = 2 * SampleBatches.sampleBytes(graph);
    return ferromagnet && run.hasRoomFor(target + CouplingFromThePast.bytes(graph) + samples)
        ? suggest("coupling-from-the-past")
        : SweepBudget.SMALLER;
  }

  private static String suggest(String method) {
    return "Use the method " + method + ", which fits, or fewer sites or states.";
  }
}
