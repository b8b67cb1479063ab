package org.gibbsblocks.core.sbm.internal.vem;

import org.gibbsblocks.core.numerics.ArrayAlgebra;
import org.gibbsblocks.core.sbm.law.EdgeLikelihood;
import org.gibbsblocks.core.sbm.law.NaturalParameters;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/**
 * The VE-step's logits for nodes of one side: the log-probability of a node's block and pairs, at
 * fixed parameters and with the other nodes as they are. It costs the blocks that a node touches,
 * times the candidates.
 */
public final class MembershipLogits {
  private final double[] logProportions;

  // By direction, partner's block and candidate.
  private final double[][][] perPair;
  private final double[][][] perEdge;
  private final double[][][] perSum;

  /** By direction and candidate, the score of having no edge to any node at all. */
  private final double[][] field;

  /** Scores the {@code candidates}, which are blocks of one side. */
  public MembershipLogits(BlockTotals totals, BlockParameters parameters, int[] candidates) {
    EdgeLikelihood emission = totals.network.emission();
    int directions = totals.mass.length;
    logProportions = new double[candidates.length];
    perPair = new double[directions][totals.blocks()][candidates.length];
    perEdge = new double[directions][totals.blocks()][candidates.length];
    perSum = new double[directions][totals.blocks()][candidates.length];
    field = new double[directions][candidates.length];
    for (int c = 0; c < candidates.length; c++) {
      int q = candidates[c];
      logProportions[c] = Math.log(parameters.proportion(q));
      for (int d = 0; d < directions; d++) {
        for (int l = 0; l < totals.blocks(); l++) {
          if (totals.arePaired(q, l)) {
            NaturalParameters natural = emission.natural(parameters.along(totals.network, d, q, l));
            perPair[d][l][c] = natural.perPair();
            perEdge[d][l][c] = natural.perEdge();
            perSum[d][l][c] = natural.perSum();
            field[d][c] += natural.perPair() * totals.mass[d][l];
          }
        }
      }
    }
  }

  /** Writes the score of each candidate for the node that the profile has read. */
  public void score(NodeTotals profile, double[] scores) {
    System.arraycopy(logProportions, 0, scores, 0, scores.length);
    for (int d = 0; d < field.length; d++) {
      double own = profile.directions[d].own()[profile.node];
      ArrayAlgebra.add(scores, field[d], own);
      addRows(scores, -own, profile.withheld[d], perPair[d]);
      addRows(scores, 1, profile.sums[d], perSum[d]);
      if (profile.countsEdges) {
        addRows(scores, 1, profile.edges[d], perEdge[d]);
      }
    }
  }

  /** Takes note that the memberships of the profile's node have changed by so much. */
  void follow(NodeTotals profile, double[] change) {
    for (int d = 0; d < field.length; d++) {
      addRows(field[d], profile.directions[d].partner()[profile.node], change, perPair[d]);
    }
  }

  /** Adds a combination of rows. Most weights are 0 in a sparse network with clear blocks. */
  private static void addRows(double[] sum, double factor, double[] weights, double[][] rows) {
    for (int row = 0; row < weights.length; row++) {
      if (weights[row] != 0) {
        ArrayAlgebra.add(sum, rows[row], factor * weights[row]);
      }
    }
  }
}
