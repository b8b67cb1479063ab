package org.gibbsblocks.tables.sbm.predictor;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.NetworkKind;
import org.gibbsblocks.core.sbm.NodePairs;
import org.gibbsblocks.core.sbm.model.BlockModel;
import org.gibbsblocks.core.sbm.model.PairPrediction;
import org.gibbsblocks.core.sbm.predict.BlockLinks;
import org.gibbsblocks.core.sbm.predict.ClosureLinks;
import org.gibbsblocks.core.sbm.predict.KnownEdges;
import org.gibbsblocks.core.sbm.predict.LinkModel;
import org.gibbsblocks.tables.data.Cell;
import org.gibbsblocks.tables.data.Cells;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.input.Headers;
import org.gibbsblocks.tables.node.Job;
import org.gibbsblocks.tables.read.ColumnRoles;
import org.gibbsblocks.tables.sbm.BlocksReader;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.MembershipsReader;
import org.gibbsblocks.tables.sbm.MembershipsTable;
import org.gibbsblocks.tables.sbm.edges.MergedEdges;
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
  final KnownEdges network;
  final LinkModel links;

  private final BlockLinks blocks;
  private final boolean hasEdges;
  private final double doubt;

  FittedLinks(Job job, Run run) {
    BlocksTable table = BlocksReader.read(job, SbmPredictorNode.BLOCKS, run.part(0, 0.1));
    BlockModel model = table.model();
    kind = model.kind();
    nodes = MembershipsReader.read(job, SbmPredictorNode.MEMBERSHIPS, table, run.part(0.1, 0.4));
    doubt = table.sizes().isPresent() && model.law().hasZeros() ? DOUBT : 0;
    run.claim(BlockLinks.bytes(model), "The block model", "Give Java more memory.");
    blocks = new BlockLinks(model, nodes.memberships());
    hasEdges = job.headers().has(SbmPredictorNode.EDGES);
    Optional<MergedEdges> known =
        job.find(SbmPredictorNode.EDGES)
            .map(
                input ->
                    PredictorSettings.NETWORK.read(
                        job, table, nodes, Optional.empty(), run.part(0.4, 0.9)));
    network =
        new KnownEdges(
            kind,
            nodes.memberships().nodes().total(),
            known.map(MergedEdges::edges).orElse(NodePairs.NONE),
            known.map(MergedEdges::unobserved).orElse(NodePairs.NONE),
            run);
    boolean combined =
        known.filter(pairs -> pairs.edges().size() > 0).isPresent()
            && model.law().hasZeros()
            && job.get(PredictorSettings.NEIGHBOURS);
    links = combined ? new ClosureLinks(blocks, network, run) : blocks;
  }

  /** The columns of {@link #cells}. Checks those of the inputs that it needs. */
  static List<Column> columns(Headers headers, Settings settings) {
    MembershipsReader.Columns.of(
        new ColumnRoles(headers.get(SbmPredictorNode.MEMBERSHIPS), settings));
    BlocksReader.check(headers.get(SbmPredictorNode.BLOCKS), settings);
    if (!headers.has(SbmPredictorNode.EDGES)) {
      return OF_MODEL;
    }
    PredictorSettings.NETWORK.columns(
        new ColumnRoles(headers.get(SbmPredictorNode.EDGES), settings), settings);
    return Stream.concat(OF_MODEL.stream(), OF_NETWORK.stream()).toList();
  }

  Cell[] cells(int source, int target) {
    PairPrediction prediction = links.predict(source, target);
    Cell probability = probability(prediction, source == target);
    Cell weight = Cells.real(prediction.expectedWeight());
    if (!hasEdges) {
      return new Cell[] {probability, weight};
    }
    double observed = network.weight(source, target);
    return new Cell[] {
      probability,
      weight,
      probability(blocks.predict(source, target), source == target),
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
