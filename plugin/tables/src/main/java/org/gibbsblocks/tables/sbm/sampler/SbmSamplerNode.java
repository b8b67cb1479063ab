package org.gibbsblocks.tables.sbm.sampler;

import java.util.List;
import java.util.Map;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.BlocksReader;
import org.gibbsblocks.tables.sbm.MembershipsReader;
import org.gibbsblocks.tables.settings.Section;
import org.gibbsblocks.tables.settings.Settings;

/** Draws networks from a stochastic block model. */
public final class SbmSamplerNode implements TableNode {
  public static final InPort BLOCKS =
      InPort.optional(
          "blocks",
          "A model from SBM VEM, or one you type: Source block, Target block and Connectivity."
              + " Without it the settings give a planted partition.");
  public static final InPort MEMBERSHIPS =
      InPort.optional(
          "memberships",
          "The memberships from SBM VEM, to draw new edges among the same nodes. A"
              + " degree-corrected model needs them.");

  static final OutPort EDGES =
      new OutPort("edges", "The edges of each sample, ready for SBM VEM.")
          .column("Sample, Source, Target, Weight", "An undirected edge is listed once.")
          .column("Network, Law", "The kind of model.");
  static final OutPort NODES =
      new OutPort("nodes", "The nodes of each sample, also those without edges.")
          .column("Sample, Node, Side, Block", "The node, with its true block.");
  static final OutPort SUMMARY =
      OutPort.summary("The run in one row.")
          .column("Samples, Nodes, Network, Law", "What was drawn.")
          .column("Mean edges, Mean total weight", "Over the samples.");

  @Override
  public NodeInfo info() {
    return new NodeInfo(
        "sbm-sampler",
        "SBM Sampler",
        "Draws random networks from a stochastic block model.",
        """
        Draws networks from a model that SBM VEM fitted, from a table of your own, or from a \
        planted partition given by the settings. Use it to see whether a fit looks like the data, \
        or to learn how large a network must be for its blocks to be found.

        Draws are exact, and take time in proportion to the edges drawn.""",
        List.of("stochastic block model", "network", "random graph", "simulation", "generator"),
        List.of(BLOCKS, MEMBERSHIPS),
        List.of(EDGES, NODES, SUMMARY),
        "The first sample's adjacency matrix in block order, and the model's connectivity.");
  }

  @Override
  public List<Section> ownSections() {
    return SbmSamplerSettings.SECTIONS;
  }

  @Override
  public Map<OutPort, Schema> configure(Headers headers, Settings settings) {
    Column sample = Column.integer("Sample");
    if (headers.has(BLOCKS)) {
      BlocksReader.check(headers.get(BLOCKS), settings);
    } else if (headers.has(MEMBERSHIPS)) {
      throw new Refusal(
          "The memberships table needs the blocks table of the same fit. Connect it.");
    } else {
      var unused = PlantedPartition.of(settings);
    }
    Column name = Column.of("Node", nameType(headers, settings));
    List<Column> model = List.of(Column.text("Network"), Column.text("Law"));
    return Map.of(
        EDGES,
        Schema.of(sample, name.named("Source"), name.named("Target"), Column.real("Weight"))
            .plus(model),
        NODES,
        Schema.of(sample, name, Column.text("Side"), Column.integer("Block")),
        SUMMARY,
        Schema.of(
                Column.integer("Samples"),
                Column.integer("Nodes"),
                Column.real("Mean edges"),
                Column.real("Mean total weight"))
            .plus(model));
  }

  /** Nodes that are drawn anew are numbered, so the type must hold numbers as well as the names. */
  private static ColumnType nameType(Headers headers, Settings settings) {
    ColumnType type =
        headers
            .find(MEMBERSHIPS)
            .map(
                header ->
                    MembershipsReader.Columns.of(new ColumnRoles(header, settings))
                        .node()
                        .column()
                        .type())
            .orElse(ColumnType.INT);
    return type == ColumnType.FLAG || type == ColumnType.OTHER ? ColumnType.TEXT : type;
  }

  @Override
  public Result compute(Job job) {
    return new NetworkSamples(SampledModel.of(job), job);
  }
}
