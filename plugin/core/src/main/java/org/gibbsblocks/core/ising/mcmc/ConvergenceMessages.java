package org.gibbsblocks.core.ising.mcmc;

import java.util.Locale;
import org.gibbsblocks.core.ising.mcmc.diagnostics.PilotResult;
import org.gibbsblocks.core.ising.mcmc.diagnostics.PilotRun;
import org.gibbsblocks.core.ising.mcmc.diagnostics.SweepBudget;
import org.gibbsblocks.core.run.Refusal;

/** What users are told when chains have not converged. */
final class ConvergenceMessages {
  private static final String TUNE = "Use the method auto, or leave burn-in and thinning empty.";

  private static final String INSIST =
      "To have samples regardless, with diagnostics, name a method and its burn-in.";

  private static final String HIDDEN_PHASE =
      "the graph is large and frustrated, and its couplings are so strong that a configuration"
          + " that no chain found could outweigh all that they saw. Use weaker couplings or a"
          + " sparser graph.";

  private ConvergenceMessages() {}

  static String hiddenPhase() {
    return "The samples may not follow the model, although chains from different starts agree: "
        + HIDDEN_PHASE;
  }

  static String unconverged(PilotResult pilot, long burnIn) {
    return String.format(
        Locale.ROOT,
        "The samples may not follow the model: chains from different starts had not converged"
            + " after %,d sweeps (R-hat %.2f), %s. %s",
        pilot.sweeps(),
        pilot.rHat(),
        pilot.sweeps() < burnIn
            ? "and the rest of the burn-in was too long to check"
            : "and the burn-in is " + burnIn,
        TUNE);
  }

  static String shortBurnIn(PilotResult pilot, long burnIn) {
    return String.format(
        Locale.ROOT,
        "The samples may not follow the model: chains took %,d sweeps to converge from different"
            + " starts, and the burn-in is %,d. %s",
        pilot.forgettingSweeps(),
        burnIn,
        TUNE);
  }

  static String samplesDisagree(double rHat) {
    return String.format(
        Locale.ROOT,
        "The chains that gave the samples do not agree (R-hat %.2f), so the burn-in or the thinning"
            + " is too short. %s",
        rHat,
        TUNE);
  }

  static Refusal pilotMisled(double rHat) {
    return new Refusal(
        String.format(
            Locale.ROOT,
            "The chains that gave the samples do not agree (R-hat %.2f), though those of the pilot"
                + " did: the model has a rare state that chains are slow to leave. %s",
            rHat,
            INSIST));
  }

  static Refusal notConverged(PilotResult pilot, SamplingMethod asked) {
    if (pilot.mayHidePhase()) {
      return new Refusal(
          "Chains from different starts agree, but may not have converged: "
              + HIDDEN_PHASE
              + " "
              + INSIST);
    }
    return new Refusal(
        String.format(
            Locale.ROOT,
            "Chains from different starts did not converge: after %,d sweeps each they still do not"
                + " agree (R-hat %.2f, where %.2f is needed), and would not within the budget of"
                + " about %.0f seconds' work or %,d sweeps. Their samples would not follow the"
                + " model. %s %s",
            pilot.sweeps(),
            pilot.rHat(),
            PilotRun.AGREEING_R_HAT,
            SweepBudget.TUNING.seconds(),
            SweepBudget.TUNING.leastSweeps(),
            asked == SamplingMethod.AUTO
                ? "Use weaker couplings, or a model narrow enough for exact draws."
                : "Use the method auto.",
            INSIST));
  }
}
