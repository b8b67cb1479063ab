package org.gibbsblocks.core.sbm.internal.icl;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.Network;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.internal.sparse.Adjacency;
import org.gibbsblocks.core.sbm.internal.vem.Vem;
import org.gibbsblocks.core.sbm.law.NaturalParameters;
import org.gibbsblocks.core.sbm.model.BlockParameters;

/**
 * How far J falls short of the log-likelihood because τ treats the two ends of an edge as
 * independent. It is near 0 where blocks are clear. In a sparse network with faint blocks it is
 * what tells a fit that found them from one that puts nearly all nodes together.
 */
public final class PairCorrection {
  private static final double LEAST_SHARE = 1e-3;

  private final double[] tau;
  private final int blocks;
  private final NaturalParameters[][] naturals;

  private PairCorrection(Network network, Vem vem, int layer) {
    tau = vem.tau();
    blocks = vem.blocks().total();
    naturals = new NaturalParameters[blocks][blocks];
    BlockParameters estimates = vem.totals().estimates();
    for (int q = 0; q < blocks; q++) {
      for (int l = 0; l < blocks; l++) {
        naturals[q][l] = network.likelihood().natural(estimates.between(layer, q, l));
      }
    }
  }

  /** J with the correction of each edge added. */
  public static double correctedElbo(Network network, Vem vem, Run run) {
    return vem.elbo()
        + IntStream.range(0, network.layers())
            .mapToDouble(layer -> ofLayer(network, vem, layer, run))
            .sum();
  }

  private static double ofLayer(Network network, Vem vem, int layer, Run run) {
    PairCorrection correction = new PairCorrection(network, vem, layer);
    Adjacency edges = network.directions().get(network.forward(layer)).edges();
    double sum = 0;
    for (int node = 0; node < network.size(); node++) {
      run.checkCancelled();
      int[] own = correction.likely(node);
      for (int e = edges.starts()[node]; e < edges.starts()[node + 1] && own.length > 1; e++) {
        int other = edges.neighbours()[e];
        if (network.kind() == NetworkKind.DIRECTED || node < other) {
          sum += correction.ofEdge(node, own, other, edges.value(e));
        }
      }
    }
    return sum;
  }

  private int[] likely(int node) {
    return IntStream.range(0, blocks).filter(q -> tau[node * blocks + q] > LEAST_SHARE).toArray();
  }

  private double[] shares(int node, int[] likely) {
    double sum = Arrays.stream(likely).mapToDouble(q -> tau[node * blocks + q]).sum();
    return Arrays.stream(likely).mapToDouble(q -> tau[node * blocks + q] / sum).toArray();
  }

  /** Half the variance of the part of the edge's log-likelihood that neither end explains alone. */
  private double ofEdge(int source, int[] rows, int target, double value) {
    int[] columns = likely(target);
    double[] p = shares(source, rows);
    double[] r = shares(target, columns);
    double[] rowMeans = new double[rows.length];
    double[] columnMeans = new double[columns.length];
    double mean = 0;
    double squares = 0;
    for (int a = 0; a < rows.length; a++) {
      for (int b = 0; b < columns.length; b++) {
        double term = naturals[rows[a]][columns[b]].logLikelihood(1, 1, value);
        rowMeans[a] += r[b] * term;
        columnMeans[b] += p[a] * term;
        mean += p[a] * r[b] * term;
        squares += p[a] * r[b] * term * term;
      }
    }
    return (squares + mean * mean - meanSquare(p, rowMeans) - meanSquare(r, columnMeans)) / 2;
  }

  private static double meanSquare(double[] shares, double[] values) {
    return IntStream.range(0, values.length)
        .mapToDouble(i -> shares[i] * values[i] * values[i])
        .sum();
  }
}
