package org.gibbsblocks.core.sbm.internal.vem;

import org.gibbsblocks.core.numerics.RowSum;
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
    EdgeLikelihood likelihood = totals.network.likelihood();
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
            NaturalParameters natural =
                likelihood.natural(parameters.along(totals.network, d, q, l));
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
    RowSum sum = profile.rows.onto(scores);
    for (int d = 0; d < field.length; d++) {
      sum.add(field[d], profile.directions[d].own()[profile.node]);
      addRows(profile, -profile.directions[d].own()[profile.node], profile.withheld[d], perPair[d]);
      addRows(profile, 1, profile.sums[d], perSum[d]);
      if (profile.countsEdges) {
        addRows(profile, 1, profile.edges[d], perEdge[d]);
      }
    }
    sum.finish();
  }

  /** Takes note that the memberships of the profile's node have changed by so much. */
  void follow(NodeTotals profile, double[] change) {
    for (int d = 0; d < field.length; d++) {
      RowSum sum = profile.rows.onto(field[d]);
      double partner = profile.directions[d].partner()[profile.node];
      for (int block = 0; block < change.length; block++) {
        sum.add(perPair[d][block], partner * change[block]);
      }
      sum.finish();
    }
  }

  private static void addRows(
      NodeTotals profile, double factor, double[] weights, double[][] rows) {
    for (int i = 0; i < profile.touched.count(); i++) {
      int row = profile.touched.get(i);
      profile.rows.add(rows[row], factor * weights[row]);
    }
  }
}
