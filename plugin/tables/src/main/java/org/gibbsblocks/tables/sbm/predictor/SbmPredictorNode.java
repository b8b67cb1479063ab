package org.gibbsblocks.tables.sbm.predictor;

import java.util.List;
import java.util.Map;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.AppendingNode;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.FittedCovariates;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;

/**
 * Predicts the edges of given pairs from a fitted block model, or else finds the likeliest pairs.
 */
public final class SbmPredictorNode implements AppendingNode, TableNode {
  public static final InPort MEMBERSHIPS =
      InPort.required("memberships", "The memberships from SBM VEM: Node, Block and Probability.");
  public static final InPort BLOCKS = InPort.required("blocks", "The blocks from the same fit.");
  public static final InPort PAIRS =
      InPort.optional(
          "pairs",
          "The pairs to predict: Source, Target, the fit's Layer and covariates of pairs if it has any, and other columns. Without it, the node finds"
              + " the likeliest pairs itself.");
  public static final InPort EDGES =
      InPort.optional(
              "edges",
              "The network that SBM VEM was given. Its edges are then no missing links, and its shared"
                  + " neighbours improve the predictions. To test these, leave the held-back edges out of it.")
          .ofObservations();
  public static final InPort UNOBSERVED =
      InPort.optional(
          "unobserved",
          "With edges: Source and Target of the pairs that were left out of the fit. Without it they"
              + " count as pairs that have no edge, and their predictions are too low.");

  static final OutPort PREDICTIONS =
      new OutPort(
              "pairs",
              "The given pairs in their order, with their other columns; or else the top pairs, best first.")
          .column("Layer", "For top pairs of a fit with layers: each layer has its own lists.")
          .column("Node", "With lists for each node: whose list the row is in.")
          .column("Rank", "The place of a top pair in its list.")
          .column("Source, Target", "The pair.")
          .column(
              "Edge probability, Expected weight",
              "What the fit expects of it, averaged over its nodes' blocks. With edges and shared"
                  + " neighbours: what the rest of the network lets one expect, had the pair not been looked at.")
          .column("Model probability", "With edges: the Edge probability of the block model alone.")
          .column(
              "Shared neighbours",
              "With edges: the nodes that both are joined to, other than those with over 1,000 neighbours."
                  + " Two sides have none.")
          .column(
              "Observed weight", "With edges: the pair's weight there; missing without an edge.");

  @Override
  public NodeInfo info() {
    return new NodeInfo(
        "sbm-predictor",
        "SBM Predictor",
        "Finds the likeliest missing links, or predicts given pairs, from a fitted block model.",
        """
        Connect the memberships and blocks of SBM VEM, and its edges. The node lists the likeliest \
        pairs that have no edge, in all or for each node, or the edges that are least expected. It \
        does not need to visit all pairs, so large networks are quick.

        With a table of pairs, it appends to each the probability of an edge and its expected \
        weight instead, and can be streamed. Use that to test a fit on pairs that were held back \
        from it. A pair with a node that the fit does not know gets missing values.""",
        List.of(
            "stochastic block model",
            "network",
            "link prediction",
            "missing links",
            "recommendation"),
        List.of(MEMBERSHIPS, BLOCKS, PAIRS, EDGES, UNOBSERVED),
        List.of(PREDICTIONS),
        "");
  }

  @Override
  public List<Section> ownSections() {
    return PredictorSettings.SECTIONS;
  }

  @Override
  public InPort streamedPort() {
    return PAIRS;
  }

  @Override
  public List<Column> appendedColumns(Headers headers, Settings settings) {
    List<Column> columns = FittedLinks.columns(headers, settings);
    ColumnRoles pairs = new ColumnRoles(headers.get(PAIRS), settings);
    FittedCovariates.columns(
        FittedCovariates.neededOfPairs(headers.get(BLOCKS), headers.find(MEMBERSHIPS)), pairs);
    PredictorSettings.ENDS.get(pairs);
    return columns;
  }

  @Override
  public Appender prepare(Job job) {
    return new PairPredictor(new FittedLinks(job, job.run()), job.roles(PAIRS));
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    return Map.of(PREDICTIONS, RankedPairs.schema(headers, settings));
  }

  @Override
  public Result compute(Job job) {
    return new RankedPairs(job);
  }
}
