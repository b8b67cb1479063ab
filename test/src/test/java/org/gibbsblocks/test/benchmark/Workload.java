package org.gibbsblocks.test.benchmark;

import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import org.gibbsblocks.core.ising.fit.Estimator;

/** Work that is timed warm and in-process. */
public enum Workload {
  HIDDEN_POSTERIORS(folder -> HiddenChainRaces.work(false, false)),
  HIDDEN_ITERATION(folder -> HiddenChainRaces.work(false, true)),
  GAUSSIAN_POSTERIORS(folder -> HiddenChainRaces.work(true, false)),
  GAUSSIAN_ITERATION(folder -> HiddenChainRaces.work(true, true)),
  LOG_Z_20_BY_20(folder -> IsingWork.logZ(20, 20, 2)),
  LOG_Z_20_BY_100(folder -> IsingWork.logZ(20, 100, 2)),
  LOG_Z_THREE_STATES(folder -> IsingWork.logZ(12, 30, 3)),
  ORDINARY_COUPLINGS(folder -> IsingWork.spinGlass(20, 40, 0.5)),
  STRONG_COUPLINGS(folder -> IsingWork.spinGlass(20, 40, 30)),
  LOG_Z_WIDTH_16(folder -> IsingWork.logZ(16, 64, 2)),
  LOG_Z_WIDTH_22(folder -> IsingWork.logZ(22, 66, 2)),
  LOG_Z_WIDTH_24(folder -> IsingWork.logZ(24, 96, 2)),
  ENDIVE_FIT(IsingWork::endiveFit),
  EXACT_SAMPLE(folder -> IsingWork.exactSample(19)),
  ITEMS(folder -> IsingWork.items(20)),
  NODEWISE_LASSO(folder -> ItemWork.epi(Estimator.NODEWISE)),
  JOINT_LASSO(folder -> ItemWork.epi(Estimator.PSEUDO_LIKELIHOOD)),
  GIBBS(folder -> IsingWork.gibbs()),
  SWENDSEN_WANG(folder -> IsingWork.swendsenWang()),
  THOUSAND_FITS(IsingWork::thousandFits),
  SBM_TENTH(folder -> Planted.large(100_000).fitInProcess()),
  SBM_MILLION(folder -> Planted.large(1_000_000).fitInProcess());

  @SuppressWarnings("ImmutableEnumChecker") // The functions capture nothing.
  private final Function<Path, IntToDoubleFunction> preparation;

  Workload(Function<Path, IntToDoubleFunction> preparation) {
    this.preparation = preparation;
  }

  /** Makes the input, untimed. The result does the work on so many threads and gives its answer. */
  IntToDoubleFunction prepare(Path folder) {
    return preparation.apply(folder);
  }

  /** Whether one call is so long that compiling is lost in it, and repeating it is not worth it. */
  boolean isLong() {
    return this == SBM_MILLION || this == LOG_Z_WIDTH_24;
  }
}
