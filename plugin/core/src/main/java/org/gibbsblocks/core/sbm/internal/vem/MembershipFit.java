package org.gibbsblocks.core.sbm.internal.vem;

/** Memberships and the parameters that go with them, by mean field or by belief propagation. */
public interface MembershipFit {
  /** The memberships, node by node; not a copy. */
  double[] tau();

  /** The totals that the parameters are estimated from. */
  BlockTotals totals();

  boolean converged();

  /** J at the start, and after each iteration. */
  double[] trace();

  /** The Bethe log-likelihood beside each J; empty for the mean field. */
  default double[] betheTrace() {
    return new double[0];
  }

  /** Each node's most probable block. */
  default int[] labels() {
    double[] tau = tau();
    int blocks = totals().blocks();
    int[] labels = new int[tau.length / blocks];
    for (int node = 0; node < labels.length; node++) {
      int row = node * blocks;
      for (int block = 1; block < blocks; block++) {
        labels[node] = tau[row + block] > tau[row + labels[node]] ? block : labels[node];
      }
    }
    return labels;
  }
}
