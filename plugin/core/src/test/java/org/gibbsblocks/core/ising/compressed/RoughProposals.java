package org.gibbsblocks.core.ising.compressed;

import org.gibbsblocks.core.ising.compressed.front.Truncation;
import org.gibbsblocks.core.ising.compressed.front.TruncationMetric;
import org.gibbsblocks.core.ising.compressed.grid.CellGrid;
import org.gibbsblocks.core.ising.compressed.grid.CellWeights;
import org.gibbsblocks.core.ising.compressed.grid.GridPlaces;
import org.gibbsblocks.core.ising.model.IsingModel;

/** Proposals from fronts of rank 1, which are far enough off to need their correction. */
public final class RoughProposals {
  private RoughProposals() {}

  public static FrontProposals of(IsingModel model) {
    int states = model.spins().states();
    GridPlaces places = GridPlaces.of(model.graph().placement().orElseThrow());
    CellWeights weights =
        new CellWeights(CellGrid.of(model.graph(), states, places).orElseThrow(), model);
    TruncationMetric metric =
        new TruncationMetric(weights, new double[model.graph().sites() * states]);
    return new FrontProposals(model, weights, metric, new Truncation(0, 1), 0, 0);
  }
}
