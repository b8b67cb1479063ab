package org.gibbsblocks.tables.sbm.predictor;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.PairEffects;
import org.gibbsblocks.core.sbm.model.PairPrediction;
import org.gibbsblocks.core.sbm.predict.KnownEdges;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.BlocksReader;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.FittedCovariates;
import org.gibbsblocks.tables.sbm.MembershipsReader;
import org.gibbsblocks.tables.sbm.MembershipsTable;
import org.gibbsblocks.tables.sbm.edges.FittedEdges;
import org.gibbsblocks.tables.settings.Settings;

/** A fit, perhaps with its network, and the cells that it gives a pair of its nodes. */
final class FittedLinks {
  /**
   * Blocks without an edge in the data do not prove that there can be none, nor full ones the
   * opposite.
   */
  private static final double DOUBT = 1e-10;

  private static final List<Column> OF_MODEL =
      List.of(Column.real("Edge probability"), Column.real("Expected weight"));
  private static final List<Column> OF_NETWORK =
      List.of(
          Column.real("Model probability"),
          Column.integer("Shared neighbours"),
          Column.real("Observed weight"));

  final NetworkKind kind;
  final MembershipsTable nodes;
  final BlocksTable table;
  final FittedCovariates covariates;
  final List<LayerLinks> layers = new ArrayList<>();
  private final boolean hasEdges;
  private final double doubt;

  FittedLinks(Job job, Run run) {
    table = BlocksReader.read(job, SbmPredictorNode.BLOCKS, run.part(0, 0.1));
    BlockModel model = table.model();
    kind = model.kind();
    nodes = MembershipsReader.read(job, SbmPredictorNode.MEMBERSHIPS, table, run.part(0.1, 0.4));
    doubt = table.sizes().isPresent() && model.law().hasZeros() ? DOUBT : 0;
    covariates = new FittedCovariates(table, nodes);
    hasEdges = job.headers().has(SbmPredictorNode.EDGES);
    Optional<FittedEdges> known =
        job.find(SbmPredictorNode.EDGES)
            .map(input -> PredictorSettings.NETWORK.read(job, table, nodes, run.part(0.4, 0.9)));
    Optional<PairEffects> ofNodes =
        table.covariates().isEmpty() ? Optional.empty() : Optional.of(covariates::ofNodes);
    for (int index = 0; index < table.layers().size(); index++) {
      int layer = index;
      layers.add(
          LayerLinks.of(
              table.layers().get(layer),
              nodes.memberships(),
              known.map(edges -> edges.effects(layer)).orElse(ofNodes),
              known.map(edges -> edges.network().edges().layer(layer)).orElse(NodePairs.NONE),
              known.map(edges -> edges.network().unobserved().layer(layer)).orElse(NodePairs.NONE),
              job.get(PredictorSettings.NEIGHBOURS),
              run));
    }
  }

  /** The columns of {@link #cells}. Checks those of the inputs that it needs. */
  static List<Column> columns(Headers headers, Settings settings) {
    MembershipsReader.Columns.of(
        new ColumnRoles(headers.get(SbmPredictorNode.MEMBERSHIPS), settings));
    BlocksReader.check(headers.get(SbmPredictorNode.BLOCKS), settings);
    if (!headers.has(SbmPredictorNode.EDGES)) {
      return OF_MODEL;
    }
    PredictorSettings.NETWORK.check(headers, settings);
    return Stream.concat(OF_MODEL.stream(), OF_NETWORK.stream()).toList();
  }

  /** Of a pair whose covariates, if the fit has any, are those of the nodes and the edges. */
  Cell[] cells(int layer, int source, int target) {
    LayerLinks own = layers.get(layer);
    PairPrediction prediction = own.links().predict(source, target);
    return cells(
        own.network(),
        source,
        target,
        prediction,
        hasEdges ? own.blocks().predict(source, target) : prediction);
  }

  /** Of a pair whose covariates add this effect. */
  Cell[] cells(int layer, int source, int target, double effect) {
    PairPrediction prediction =
        PairPrediction.of(table.layers().get(layer), nodes.memberships(), source, target, effect);
    return cells(layers.get(layer).network(), source, target, prediction, prediction);
  }

  private Cell[] cells(
      KnownEdges network, int source, int target, PairPrediction prediction, PairPrediction alone) {
    Cell probability = probability(prediction, source == target);
    Cell weight = Cells.real(prediction.expectedWeight());
    if (!hasEdges) {
      return new Cell[] {probability, weight};
    }
    double observed = network.weight(source, target);
    return new Cell[] {
      probability,
      weight,
      probability(alone, source == target),
      kind == NetworkKind.BIPARTITE || source == target
          ? Cells.MISSING
          : Cells.whole(network.sharedNeighbours(source, target)),
      Double.isNaN(observed) ? Cells.MISSING : Cells.real(observed)
    };
  }

  Cell[] missingCells() {
    return Collections.nCopies(OF_MODEL.size() + (hasEdges ? OF_NETWORK.size() : 0), Cells.MISSING)
        .toArray(Cell[]::new);
  }

  private Cell probability(PairPrediction prediction, boolean isLoop) {
    return Cells.real(
        isLoop ? 0 : Math.max(doubt, Math.min(1 - doubt, prediction.edgeProbability())));
  }
}
