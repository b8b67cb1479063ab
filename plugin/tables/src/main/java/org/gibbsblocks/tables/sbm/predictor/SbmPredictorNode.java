package org.gibbsblocks.tables.sbm.predictor;

import java.util.List;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.AppendingNode;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.read.EdgeEnds;
import org.gibbsblocks.tables.sbm.BlocksReader;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.MembershipsReader;
import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;

/** Predicts the edges of pairs of nodes from a fitted block model. */
public final class SbmPredictorNode implements AppendingNode {
  public static final InPort MEMBERSHIPS =
      InPort.required("memberships", "The memberships from SBM VEM: Node, Block and Probability.");
  public static final InPort BLOCKS = InPort.required("blocks", "The blocks from the same fit.");
  public static final InPort PAIRS =
      InPort.required("pairs", "The pairs to predict: Source, Target and any other columns.");

  private static final EdgeEnds ENDS =
      EdgeEnds.of(
          PAIRS,
          About.of("source-column", "Source column", "The first node of a pair."),
          About.of("target-column", "Target column", "The second node of a pair."));

  @Override
  public NodeInfo info() {
    return new NodeInfo(
        "sbm-predictor",
        "SBM Predictor",
        "Predicts the edge between two nodes from a fitted block model.",
        """
        Appends to each pair of nodes the probability of an edge and its expected weight, averaged \
        over the blocks that the two nodes may belong to. Use it to rank missing links, or to test \
        a fit on pairs that were held back from it.

        A pair with a node that the fit does not know gets missing values.""",
        List.of("stochastic block model", "network", "link prediction"),
        List.of(MEMBERSHIPS, BLOCKS, PAIRS),
        List.of(
            new OutPort("pairs", "The pairs in their order, with their other columns.")
                .column("Source, Target", "The pair.")
                .column(
                    "Edge probability, Expected weight",
                    "What the fit expects of it, averaged over its nodes' blocks.")),
        "");
  }

  @Override
  public List<Section> ownSections() {
    return List.of(Section.of("Pairs", ENDS.source(), ENDS.target()));
  }

  @Override
  public InPort streamedPort() {
    return PAIRS;
  }

  @Override
  public List<Column> appendedColumns(Headers headers, Settings settings) {
    MembershipsReader.Columns.of(new ColumnRoles(headers.get(MEMBERSHIPS), settings));
    BlocksReader.check(headers.get(BLOCKS), settings);
    ENDS.get(new ColumnRoles(headers.get(PAIRS), settings));
    return List.of(Column.real("Edge probability"), Column.real("Expected weight"));
  }

  @Override
  public Appender prepare(Job job) {
    BlocksTable table = BlocksReader.read(job, BLOCKS, job.run().part(0, 0.1));
    return new PairPredictor(
        table,
        MembershipsReader.read(job, MEMBERSHIPS, table, job.run().part(0.1, 1)),
        ENDS.get(job.roles(PAIRS)));
  }
}
