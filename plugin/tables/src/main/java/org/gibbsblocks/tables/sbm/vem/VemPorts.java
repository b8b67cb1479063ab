package org.gibbsblocks.tables.sbm.vem;

import java.util.List;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.OutPort;

/** The ports of SBM VEM. */
public final class VemPorts {
  public static final InPort EDGES =
      InPort.required(
              "edges",
              "One row for each edge: Source, Target and, if edges have one, Weight; or an adjacency or"
                  + " incidence matrix. A pair that is not listed has no edge; a pair with a missing"
                  + " Weight is left out of the fit.")
          .ofObservations();
  public static final InPort NODES =
      InPort.optional(
          "nodes",
          "One row for each node. It brings in nodes without edges, and its other columns are kept."
              + " In a bipartite network, Side says where such a node belongs.");
  public static final InPort UNOBSERVED =
      InPort.optional(
          "unobserved",
          "Source and Target of the pairs to leave out of the fit: those never looked at, or those"
              + " held back to test predictions.");
  public static final InPort START =
      InPort.optional(
          "start",
          "A blocks table with the starting parameters. It sets the number of blocks, the law and"
              + " the kind of network.");

  static final OutPort NODES_OUT =
      new OutPort("nodes", "Each node with its most probable Block and that block's Probability.");
  static final OutPort MEMBERSHIPS =
      new OutPort(
          "memberships",
          "Each node's probability for each block (τ), and its propensities under degree"
              + " correction. Probabilities under 1e-10 are left out.");
  static final OutPort BLOCKS =
      new OutPort(
          "blocks",
          "The fitted model: the Connectivity (γ) of each pair of blocks, and the blocks'"
              + " proportions (π) and sizes. SBM Sampler and SBM Predictor read it.");
  static final OutPort SELECTION =
      new OutPort(
          "selection",
          "Each model and number of blocks that was compared, with its Log evidence, ELBO and ICL."
              + " Larger is better.");
  static final OutPort TRACE =
      new OutPort(
          "trace",
          "The ELBO after each iteration of the selected fit, and the Bethe log-likelihood where"
              + " belief propagation gave the memberships.");
  static final OutPort SUMMARY =
      OutPort.summary("The selected fit in one row, with the network and law that were used.");

  static final List<InPort> IN = List.of(EDGES, NODES, UNOBSERVED, START);
  static final List<OutPort> OUT =
      List.of(NODES_OUT, MEMBERSHIPS, BLOCKS, SELECTION, TRACE, SUMMARY);

  private VemPorts() {}
}
