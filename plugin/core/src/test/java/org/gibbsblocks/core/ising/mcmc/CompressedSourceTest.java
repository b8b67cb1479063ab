package org.gibbsblocks.core.ising.mcmc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.core.ising.compressed.RoughProposals;
import org.gibbsblocks.core.ising.exact.Inference;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.IsingModel;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

class CompressedSourceTest {
  @Test
  void metropolisStepsCorrectARoughFront() {
    IsingModel model = Models.ising(3, 3, Boundary.FREE, 0.1, 0.4);

    assertThat(rough(model, 0).chiSquareP(model, Models.nothingHeld(model))).isLessThan(1e-9);
    assertThat(rough(model, 0).chains().doubt()).isPresent();
    Drawn corrected = rough(model, 12);
    assertThat(corrected.chiSquareP(model, Models.nothingHeld(model))).isGreaterThan(1e-4);
    assertThat(corrected.report().accepted()).isBetween(1L, corrected.report().proposed() - 1);
  }

  @Test
  void aColdSpinGlassHasTheEnergyThatEliminationGives() {
    IsingModel model =
        Models.random(Spins.PLUS_MINUS, Models.lattice(16, 16, Boundary.FREE), 0.2, -2.4, 2.4, 5);
    double[] edgeMeans =
        Inference.of(model.graph(), model.spins()).marginals(model).get(Run.serial()).edgeMeans();
    double mean = 0;
    for (int edge = 0; edge < edgeMeans.length; edge++) {
      mean += model.couplings()[edge] * edgeMeans[edge];
    }
    IsingModel edges =
        new IsingModel(model.spins(), model.graph(), new double[256], model.couplings());

    Drawn.of(model, SamplingMethod.COMPRESSED, 500).assertMean(edges::logWeight, mean);
  }

  @Test
  void refusesATangledGraph() {
    IsingModel items = Models.uniform(Spins.PLUS_MINUS, Graph.complete(20), 0.1);

    assertThatThrownBy(() -> Drawn.of(items, SamplingMethod.COMPRESSED, 1))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("cannot be compressed");
  }

  private static Drawn rough(IsingModel model, int steps) {
    List<int[]> samples = new ArrayList<>();
    SampleSource source = new CompressedSource(RoughProposals.of(model), 9, 1, steps, 12);
    return new Drawn(samples, source.draw(0, 8000, samples::add, Run.serial()));
  }
}
