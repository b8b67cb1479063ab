package org.gibbsblocks.tables.sbm.sampler;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.ColumnType;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.input.Header;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.input.InPort;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.node.Result;
import org.gibbsblocks.tables.node.TableNode;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.BlocksReader;
import org.gibbsblocks.tables.sbm.FittedCovariates;
import org.gibbsblocks.tables.sbm.MembershipsReader;
import org.gibbsblocks.tables.sbm.terms.Covariate;
import org.gibbsblocks.tables.sbm.terms.LayerNames;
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

  public static final InPort PAIRS =
      InPort.optional(
              "pairs",
              "Only for a fit with covariates of pairs: Source, Target, those columns and any Layer, such as the edges that it was fitted to. Their weights are not read. Covariates of nodes come with the memberships.")
          .ofObservations();
  static final OutPort EDGES =
      new OutPort("edges", "The edges of each sample, ready for SBM VEM.")
          .column("Sample, Source, Target, Weight", "An undirected edge is listed once.")
          .column("Network, Law", "The kind of model.")
          .column(
              "Layer",
              "For a fit with layers. The covariates of pairs follow; with them every pair has a row, with the Weight 0 where it has no edge.");
  static final OutPort NODES =
      new OutPort("nodes", "The nodes of each sample, also those without edges.")
          .column(
              "Sample, Node, Side, Block",
              "The node, with its true block. A fit's covariates of nodes follow.");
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
        List.of(BLOCKS, MEMBERSHIPS, PAIRS),
        List.of(EDGES, NODES, SUMMARY),
        "Any sample's adjacency matrix in block order, and the model's connectivity.");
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
    List<Column> ofEdges = new ArrayList<>();
    List<Column> ofNodes = new ArrayList<>();
    headers.find(BLOCKS).ifPresent(blocks -> addTerms(blocks, headers, settings, ofEdges, ofNodes));
    List<Column> model = List.of(Column.text("Network"), Column.text("Law"));
    return Map.of(
        EDGES,
        joined(
            Schema.of(sample, name.named("Source"), name.named("Target"), Column.real("Weight"))
                .plus(model),
            ofEdges),
        NODES,
        joined(Schema.of(sample, name, Column.text("Side"), Column.integer("Block")), ofNodes),
        SUMMARY,
        Schema.of(
                Column.integer("Samples"),
                Column.integer("Nodes"),
                Column.real("Mean edges"),
                Column.real("Mean total weight"))
            .plus(model));
  }

  /** A sample has the fit's layers and covariates, so that SBM VEM can fit it alike. */
  private static void addTerms(
      Header blocks,
      Headers headers,
      Settings settings,
      List<Column> ofEdges,
      List<Column> ofNodes) {
    blocks.find(LayerNames.COLUMN).map(LayerNames::output).ifPresent(ofEdges::add);
    Optional<Header> memberships = headers.find(MEMBERSHIPS);
    List<String> ofPairs = FittedCovariates.neededOfPairs(blocks, memberships);
    for (String name : Covariate.namesIn(blocks)) {
      if (memberships.isEmpty()) {
        throw SampledModel.needsOwnNodes();
      }
      if (ofPairs.contains(name)) {
        ofEdges.add(Column.real(name));
      } else {
        ofNodes.add(
            memberships.get().find(Covariate.VALUE + name).orElseThrow().column().named(name));
      }
    }
    if (!ofPairs.isEmpty()) {
      ColumnRoles pairs =
          new ColumnRoles(headers.find(PAIRS).orElseThrow(SampledCovariates::needsPairs), settings);
      FittedCovariates.columns(ofPairs, pairs);
      SbmSamplerSettings.ENDS.get(pairs);
    }
  }

  private static Schema joined(Schema ours, List<Column> users) {
    return ours.plus(Schema.renamedAround(users, ours.columns()));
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
