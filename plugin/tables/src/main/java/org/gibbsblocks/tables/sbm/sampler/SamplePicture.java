package org.gibbsblocks.tables.sbm.sampler;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.core.sbm.sample.SampledNodes;
import org.gibbsblocks.tables.sbm.BlocksTable;
import org.gibbsblocks.tables.sbm.view.BlockOrder;
import org.gibbsblocks.tables.sbm.view.BlockPictures;
import org.gibbsblocks.tables.sbm.view.BlockSequence;
import org.gibbsblocks.tables.view.AdjacencyBuilder;
import org.gibbsblocks.tables.view.AdjacencyMatrix.Members;
import org.gibbsblocks.tables.view.Panel;

/** The charts of one sampled network, gathered as its edges are drawn. */
final class SamplePicture {
  private static final int MOST_LAYERS = 12;

  private final BlocksTable table;
  private final BlockSequence sequence;
  private final BlockOrder order;
  private final List<AdjacencyBuilder> matrices;

  SamplePicture(SampledModel sampled, SampledNodes population) {
    table = sampled.table();
    sequence = new BlockSequence(table, List.of());
    order =
        new BlockOrder(
            sequence,
            population.labels(),
            IntStream.range(0, population.labels().length),
            nodes ->
                new Members(
                    Arrays.stream(nodes).mapToObj(sampled::name).toList(),
                    List.of(),
                    List.of(),
                    new float[0]));
    matrices =
        Stream.generate(order::matrix).limit(Math.min(MOST_LAYERS, table.layers().size())).toList();
  }

  /** The weight is 0 for no edge, and NaN where the pair could not be drawn. */
  void add(int layer, int source, int target, double weight) {
    if (layer < matrices.size() && weight != 0) {
      matrices.get(layer).add(order.place(source), order.place(target), weight);
    }
  }

  List<Panel> panels(long sample) {
    return BlockPictures.byLayer(
        table,
        matrices.size(),
        layer ->
            new BlockPictures(sequence, layer, order.sizes())
                .panels(
                    matrices.get(layer),
                    "Adjacency matrix of sample " + sample,
                    "An exact sample, with its nodes by block."));
  }
}
