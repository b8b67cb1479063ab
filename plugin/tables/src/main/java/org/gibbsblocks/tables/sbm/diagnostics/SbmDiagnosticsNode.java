package org.gibbsblocks.tables.sbm.diagnostics;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.gibbsblocks.core.adequacy.GoodnessOfFit;
import org.gibbsblocks.core.numerics.RandomStreams;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.adequacy.NetworkAdequacy;
import org.gibbsblocks.tables.adequacy.CheckNames;
import org.gibbsblocks.tables.adequacy.ChecksTable;
import org.gibbsblocks.tables.adequacy.EnvelopePanels;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.CommonSettings;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Outputs;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.BlocksReader;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.MembershipsReader;
import org.gibbsblocks.tables.sbm.MembershipsTable;
import org.gibbsblocks.tables.sbm.edges.FittedEdges;
import org.gibbsblocks.tables.sbm.edges.FittedEdgesReader;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;
import org.gibbsblocks.tables.view.Panel;

/** Sets a network beside replicas from its block model. */
public final class SbmDiagnosticsNode implements TableNode {
  public static final InPort EDGES =
      InPort.required(
              "edges",
              "The network that SBM VEM was given: Source, Target and perhaps Weight, Layer and covariates; or a matrix.")
          .ofObservations();
  public static final InPort MEMBERSHIPS =
      InPort.required("memberships", "The memberships from SBM VEM: Node, Block and Probability.");
  public static final InPort BLOCKS = InPort.required("blocks", "The blocks from the same fit.");
  public static final InPort UNOBSERVED =
      InPort.optional(
          "unobserved",
          "Source and Target of the pairs that were left out of the fit. The data and the replicas"
              + " are compared without them.");

  private static final OutPort SUMMARY =
      OutPort.summary("The verdict on all checks together.")
          .column(
              "Verdict, Fit p, Worst check", "The model does not fit where Fit p is 0.05 or less.")
          .column("Checks, Flagged, Simulations", "How many there were.");
  private static final FittedEdgesReader NETWORK = FittedEdgesReader.of(EDGES, UNOBSERVED, "");

  @Override
  public NodeInfo info() {
    return new NodeInfo(
        "sbm-diagnostics",
        "SBM Diagnostics",
        "Checks whether a block model fits its network.",
        """
        Does the model fit? Connect the edges, and the memberships and blocks of SBM VEM. The node \
        draws replicas of the network from the fit, and sets the data beside them: the number of \
        edges, the degrees, clustering, reciprocity in a directed network, and the weights where \
        there are any. One verdict allows for the number of checks.

        Too much clustering or reciprocity in the data is common. The blocks may still describe \
        the network well, but edges then depend on each other, and standard errors are too small.""",
        List.of(
            "stochastic block model",
            "network",
            "goodness of fit",
            "model check",
            "clustering",
            "transitivity",
            "reciprocity",
            "degree distribution"),
        List.of(EDGES, MEMBERSHIPS, BLOCKS, UNOBSERVED),
        List.of(ChecksTable.PORT, SUMMARY),
        "The data beside the range of their replicas, for each kind of check.");
  }

  @Override
  public List<Section> ownSections() {
    return List.of(
        new Section("Edges", NETWORK.settings()),
        NETWORK.unobserved().section(),
        Section.of("Checks", ChecksTable.SIMULATIONS, CommonSettings.SEED));
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    MembershipsReader.Columns.of(new ColumnRoles(headers.get(MEMBERSHIPS), settings));
    BlocksReader.check(headers.get(BLOCKS), settings);
    NETWORK.check(headers, settings);
    return Map.of(
        ChecksTable.PORT,
        new Schema(ChecksTable.COLUMNS),
        SUMMARY,
        new Schema(ChecksTable.VERDICT));
  }

  @Override
  public Result compute(Job job) {
    Run run = job.run();
    BlocksTable table = BlocksReader.read(job, BLOCKS, run.part(0, 0));
    MembershipsTable nodes = MembershipsReader.read(job, MEMBERSHIPS, table, run.part(0, 0.05));
    FittedEdges edges = NETWORK.read(job, table, nodes, run.part(0.05, 0.1));
    List<NetworkAdequacy.Layer> layers =
        IntStream.range(0, table.layers().size())
            .mapToObj(
                layer ->
                    new NetworkAdequacy.Layer(
                        table.layers().size() > 1 ? table.layerNames().name(layer) : "",
                        table.layers().get(layer),
                        edges.effects(layer),
                        edges.network().edges().layer(layer),
                        edges.network().unobserved().layer(layer)))
            .toList();
    GoodnessOfFit fit =
        new NetworkAdequacy(nodes.memberships(), layers)
            .test(
                job.get(ChecksTable.SIMULATIONS),
                RandomStreams.of(job.samplingSeed(), 0).nextLong(),
                run.part(0.1, 1));
    if (fit.isRejected()) {
      job.warn(CheckNames.misfit(fit));
    }
    return new Diagnosis(fit);
  }

  private record Diagnosis(GoodnessOfFit fit) implements Result {
    @Override
    public void write(Outputs outputs, Run run) {
      TableWriter checks = outputs.writer(ChecksTable.PORT);
      fit.comparisons().forEach(comparison -> ChecksTable.write(comparison, checks));
      TableWriter summary = outputs.writer(SUMMARY);
      ChecksTable.writeVerdict(fit, summary);
      summary.endRow();
    }

    @Override
    public List<Panel> panels() {
      return EnvelopePanels.of(fit, UnaryOperator.identity());
    }
  }
}
