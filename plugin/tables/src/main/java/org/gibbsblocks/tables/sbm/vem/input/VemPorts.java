package org.gibbsblocks.tables.sbm.vem.input;

import java.util.List;
import org.gibbsblocks.tables.input.InPort;

/** The input ports of SBM VEM. */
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

  public static final List<InPort> ALL = List.of(EDGES, NODES, UNOBSERVED, START);

  private VemPorts() {}
}
