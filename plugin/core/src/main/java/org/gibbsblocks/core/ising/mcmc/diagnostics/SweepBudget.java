package org.gibbsblocks.core.ising.mcmc.diagnostics;

import java.util.Locale;
import org.gibbsblocks.core.ising.mcmc.kernel.MarkovKernel;
import org.gibbsblocks.core.ising.model.IsingModel;

/**
 * How far a search may go before it gives up. Its seconds are worked out from the model and never
 * read from a clock, so the outcome is the same on every machine.
 *
 * @param seconds on one core, for all of its chains
 * @param leastSweeps what each chain may run however large the model is
 * @param checked the user's burn-in, where the search only checks that; else {@link #NONE}
 */
public record SweepBudget(double seconds, long leastSweeps, long checked) {
  private static final long NONE = -1;

  /** For finding a burn-in and a thinning. */
  public static final SweepBudget TUNING = new SweepBudget(60, 2048, NONE);

  /** For coupling from the past where the user asks for it. */
  public static final SweepBudget COALESCING = new SweepBudget(10, 4096, NONE);

  /** For coupling from the past to be preferred to a chain. */
  public static final SweepBudget COALESCING_QUICKLY = new SweepBudget(0.002, 256, NONE);

  public static final String SMALLER = "Use fewer sites or states.";

  /** For checking a burn-in that the user chose: a moment, or a small part of its own time. */
  public static SweepBudget checking(long burnIn) {
    return new SweepBudget(0.25, Math.max(128, burnIn / 16), burnIn);
  }

  /** Whether samples rest on the outcome, so that it must be more than plausible. */
  boolean thorough() {
    return checked == NONE;
  }

  /** The sweeps that each of these chains may run. */
  public long sweeps(MarkovKernel kernel, int chains) {
    return Math.max(leastSweeps, (long) (seconds / (chains * kernel.sweepSeconds())));
  }

  /** The work's name in a refusal. */
  public static String work(IsingModel model) {
    return String.format(Locale.ROOT, "Sampling %,d sites", model.graph().sites());
  }
}
