package org.gibbsblocks.core.ising.mcmc.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.gibbsblocks.core.ising.mcmc.Models;
import org.gibbsblocks.core.ising.mcmc.kernel.GibbsKernel;
import org.gibbsblocks.core.ising.mcmc.kernel.MarkovKernel;
import org.gibbsblocks.core.ising.mcmc.kernel.SwendsenWangKernel;
import org.gibbsblocks.core.ising.mcmc.kernel.TargetModel;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BandComparisonTest {
  @ParameterizedTest
  @CsvSource({
    "false, 0.2, 20, true",
    "false, -0.3, 100, true",
    "false, 0.3, 2, false",
    "false, 0.3, 8, false",
    "false, 0.6, 20, false",
    "true, 0.6, 40, true",
    "true, 0.44, 4, false"
  })
  void tellsABurnInThatIsEnoughFromOneThatIsNot(
      boolean clusters, double coupling, int burnIn, boolean enough) {
    PilotResult result = check(lattice(coupling), clusters, burnIn).orElseThrow();

    assertThat(result.rHat() <= PilotRun.DOUBTFUL_R_HAT).isEqualTo(enough);
    assertThat(result.sweeps()).isLessThanOrEqualTo(burnIn);
    assertThat(result.forgettingSweeps()).isLessThanOrEqualTo(burnIn);
  }

  @Test
  void aSmallColdPartDoesNotPassForNoise() {
    IsingModel model = lattice(0.1);
    for (int edge = 0; edge < model.graph().edges(); edge++) {
      model.couplings()[edge] = model.graph().target(edge) < 8 * 256 ? 1 : 0.1;
    }

    assertThat(check(model, false, 30).filter(result -> result.rHat() <= PilotRun.DOUBTFUL_R_HAT))
        .isEmpty();
  }

  private static IsingModel lattice(double coupling) {
    return Models.ising(256, 256, Boundary.FREE, 0, coupling);
  }

  private static Optional<PilotResult> check(IsingModel model, boolean clusters, int burnIn) {
    TargetModel target = TargetModel.of(model);
    MarkovKernel kernel = clusters ? new SwendsenWangKernel(target) : GibbsKernel.fastest(target);
    return BandComparison.run(target, kernel, 1, SweepBudget.checking(burnIn), "", Run.serial());
  }
}
