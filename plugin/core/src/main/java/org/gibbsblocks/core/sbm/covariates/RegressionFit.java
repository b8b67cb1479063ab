package org.gibbsblocks.core.sbm.covariates;

import java.util.List;
import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.sbm.EdgeModel;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.SideSizes;

/**
 * The regression given one partition.
 *
 * @param slopes of the standardised covariates
 * @param cells the intercepts of the cells
 * @param cellVariances theirs, given the propensities
 * @param nodes by role and node, the logarithm of the propensity; 0 without degree correction
 * @param nodeInformation likewise, the information on that logarithm
 */
record RegressionFit(
    EdgeModel model,
    PairLaw law,
    SideSizes shape,
    int[] labels,
    List<Effect> effects,
    double[] slopes,
    double[] cells,
    double[] cellVariances,
    double[][] nodes,
    double[][] nodeInformation,
    double logLikelihood) {
  int cell(NetworkKind kind, int layer, int source, int target) {
    return Intercepts.cell(layer, labels[source], labels[target], shape.total(), kind);
  }

  /** What the covariates and the propensities add to each pair's predictor. */
  double[] offsets(PairData data) {
    double[] offsets = new double[data.size()];
    int[] sources = data.pairs().sources();
    int[] targets = data.pairs().targets();
    for (int pair = 0; pair < offsets.length; pair++) {
      offsets[pair] = nodes[0][sources[pair]] + nodes[nodes.length - 1][targets[pair]];
    }
    for (int k = 0; k < slopes.length; k++) {
      ArrayAlgebra.add(offsets, data.values()[k], slopes[k]);
    }
    return offsets;
  }
}
