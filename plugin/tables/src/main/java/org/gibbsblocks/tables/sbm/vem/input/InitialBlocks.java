package org.gibbsblocks.tables.sbm.vem.input;

import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.IntStream;
import org.gibbsblocks.core.sbm.SideSizes;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.sbm.BlockNames;

/**
 * The grouping in the nodes table that a fit starts from.
 *
 * @param labels each node's block, or -1
 */
public record InitialBlocks(BlockNames names, int[] labels) {
  public static InitialBlocks of(
      ObservedNetwork observed, Field column, BlockCountSettings request) {
    NetworkNodes nodes = observed.nodes();
    SideSizes shape = nodes.shape();
    List<Set<String>> sides = List.of(new HashSet<>(), new HashSet<>());
    for (int node = 0; node < shape.total(); node++) {
      Set<String> side = sides.get(shape.sideOf(node));
      if (!label(nodes, node).isEmpty()
          && side.add(label(nodes, node))
          && side.size() > SideSizes.MOST_BLOCKS) {
        throw column.refusal(
            nodes.entry(node).orElseThrow().row(),
            "there are more than "
                + SideSizes.MOST_BLOCKS
                + " labels, the limit on blocks. Merge some.");
      }
    }
    for (int side = 0; side < observed.kind().sides(); side++) {
      int count = sides.get(side).size();
      if (count == 0) {
        throw VemSettings.INITIAL_BLOCK
            .about()
            .refusal("names a column that labels no node, or none on one side. Fill it in.");
      }
      OptionalLong given = request.settings().get(request.fixing(side));
      if (given.orElse(count) != count) {
        throw request
            .fixing(side)
            .about()
            .refusal("differs from the " + count + " blocks of initial-block-column. Unset one.");
      }
    }
    BlockNames names = new BlockNames(sides.get(0), sides.get(1));
    return new InitialBlocks(
        names,
        IntStream.range(0, shape.total())
            .map(node -> names.find(shape.sideOf(node), label(nodes, node)))
            .toArray());
  }

  private static String label(NetworkNodes nodes, int node) {
    return nodes.entry(node).map(NodeTableReader.Entry::initialBlock).orElse("");
  }
}
