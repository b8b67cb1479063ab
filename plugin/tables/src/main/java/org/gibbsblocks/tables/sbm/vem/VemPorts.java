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
                  + " Weight is left out of the fit. A Layer column tells several relations apart, and further columns can be covariates.")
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
              + " held back to test predictions. With a Layer, a pair is left out of that layer alone.");
  public static final InPort START =
      InPort.optional(
          "start",
          "A blocks table with the starting parameters. It sets the number of blocks, the law and"
              + " the kind of network.");

  static final OutPort NODES_OUT =
      new OutPort("nodes", "A row for each node, with the other columns of the nodes table.")
          .column("Node, Side", "The node and, in a bipartite network, its side.")
          .column(
              "Block, Probability",
              "Its most probable block, and how probable that is. Blocks are numbered from the "
                  + "largest.");
  static final OutPort MEMBERSHIPS =
      new OutPort(
              "memberships",
              "A row for each node and block. SBM Sampler and SBM Predictor read it.")
          .column(
              "Node, Side, Block, Probability",
              "The probability (τ) that the node is in the block. Rows under 1e-10 are left "
                  + "out.")
          .column(
              "Out propensity, In propensity",
              "Under degree correction, the factor that the node brings to its pairs' "
                  + "connectivity.")
          .column("Value of X", "For each covariate X of the nodes, the node's own value.");
  static final OutPort BLOCKS =
      new OutPort(
              "blocks",
              "The fitted model, in a row for each pair of blocks. SBM Sampler and SBM "
                  + "Predictor read it.")
          .column(
              "Source block, Target block, Connectivity",
              "The probability of an edge between them, or its mean weight (γ).")
          .column("Variance, Presence probability", "For the laws that have them.")
          .column(
              "Source proportion, Target proportion, Source size, Target size",
              "Each block's share of the nodes (π), and the nodes whose most probable block it "
                  + "is.")
          .column("Law, Network, Degree corrected, Edges read as", "The kind of model.")
          .column(
              "Std. error, Lower, Upper",
              "The standard error and the 95% interval of Connectivity, given the number of blocks."
                  + " Missing where no pair, or no weight, was observed.")
          .column("Layer", "Where the edges have one: each layer has its own rows.")
          .column(
              "Effect of X, Mean of X, Kind of X",
              "For each covariate X: its estimate, the value at which Connectivity holds, and how a pair gets its value.");
  static final OutPort SELECTION =
      new OutPort("selection", "A row for each model and number of blocks that was compared.")
          .column("Blocks, Target blocks, Law, Degree corrected", "The model.")
          .column(
              "Log evidence",
              "Larger is better, between any rows. A difference under 3 means little.")
          .column(
              "ICL, ELBO",
              "The classic criterion, and VEM's lower bound of the log-likelihood. Compare them"
                  + " within one kind of model.")
          .column(
              "Bethe log-likelihood",
              "An approximation, where belief propagation gave the memberships.")
          .column(
              "Iterations, Converged, Selected",
              "How far it was fitted, and whether it was chosen.");
  static final OutPort TRACE =
      new OutPort("trace", "A row for each iteration of the selected fit.")
          .column(
              "Iteration, ELBO, Bethe log-likelihood", "The objective. Iteration 0 is the start.");
  static final OutPort SUMMARY =
      OutPort.summary("The selected fit in one row.")
          .column(
              "Blocks, Target blocks, Network, Law, Degree corrected, Criterion",
              "The model, and what chose it.")
          .column(
              "Log evidence, ICL, ELBO, Bethe log-likelihood, Iterations, Converged",
              "As in selection.")
          .column("Nodes, Edges, Unobserved pairs", "The size of the network.");

  static final List<InPort> IN = List.of(EDGES, NODES, UNOBSERVED, START);
  static final List<OutPort> OUT =
      List.of(
          NODES_OUT,
          MEMBERSHIPS,
          BLOCKS,
          SELECTION,
          TRACE,
          SUMMARY,
          HierarchyTable.PORT,
          EffectsTable.PORT);

  private VemPorts() {}
}
