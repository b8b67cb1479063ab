package org.gibbsblocks.tables.sbm.vem;

import java.util.List;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.core.sbm.BlockFit;
import org.gibbsblocks.core.sbm.BlockHierarchy;
import org.gibbsblocks.tables.data.Column;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.data.TableWriter;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.sbm.BlockNames;
import org.gibbsblocks.tables.sbm.SideNames;

/** The output of each node's block at every level. */
final class HierarchyTable {
  static final OutPort PORT =
      OutPort.optional(
              "hierarchy",
              "A row for each node and level, so that many blocks can be read as a few groups.")
          .column(
              "Level",
              "Level 1 has the blocks of the fit. Each further level joins those of the level below"
                  + " that connect alike, and is there only if the data support it.")
          .column(
              "Node, Side, Block",
              "The node's block at that level. From level 2, the largest is 1 on each side.");

  private static final int NODES_BETWEEN_CHECKS = 4096;

  private HierarchyTable() {}

  static Schema schema(Column node) {
    return Schema.of(node, Column.text("Side"), Column.integer("Level"), Column.integer("Block"));
  }

  static void write(VemResult result, TableWriter out, Run run) {
    BlockFit fit = result.fit();
    BlockNames names = result.table().names();
    List<BlockHierarchy.Level> levels = result.hierarchy().levels();
    for (int node = 0; node < fit.labels().length; node++) {
      if (node % NODES_BETWEEN_CHECKS == 0) {
        run.checkCancelled();
      }
      int block = fit.labels()[node];
      int side = fit.network().nodes().sideOf(node);
      for (int level = 0; level <= levels.size(); level++) {
        out.text(result.observed().nodes().name(node));
        out.text(SideNames.name(fit.network().kind(), side)).whole(level + 1);
        out.whole(level == 0 ? names.number(block) : levels.get(level - 1).number(block)).endRow();
      }
    }
  }
}
