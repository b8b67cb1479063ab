package org.gibbsblocks.core.ising.compressed.front;

import static org.assertj.core.api.Assertions.assertThat;

import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;
import org.gibbsblocks.core.ising.compressed.grid.GridPlaces;
import org.gibbsblocks.core.ising.exact.Cases;
import org.gibbsblocks.core.ising.model.Boundary;
import org.gibbsblocks.core.ising.model.Graph;
import org.gibbsblocks.core.ising.model.Spins;
import org.gibbsblocks.core.run.Run;
import org.junit.jupiter.api.Test;

class LowerFrontsTest {
  @Test
  void frontsThatAreMadeAgainEqualThoseThatWereKept() {
    Run run = Run.serial();
    Graph graph = Cases.lattice(23, 9, Boundary.FREE).graph();
    CellGrid grid =
        CellGrid.of(graph, 2, GridPlaces.of(graph.placement().orElseThrow())).orElseThrow();
    CellWeights weights =
        new CellWeights(grid, Cases.shared(graph, Spins.PLUS_MINUS).model(new double[] {0.1, 0.3}));
    TruncationMetric metric = new TruncationMetric(weights, new double[2 * graph.sites()]);
    RowAbsorption absorption = new RowAbsorption(weights, metric, new Truncation(1e-9, 4));
    LowerFronts all = new LowerFronts(grid, absorption, 1e9, "", run);
    LowerFronts few = new LowerFronts(grid, absorption, 5000, "", run);
    for (int visit = 0; visit < 2 * 24; visit++) {
      assertThat(few.from(visit % 24, run).tensors())
          .isDeepEqualTo(all.from(visit % 24, run).tensors());
    }
  }
}
