package org.gibbsblocks.tables.ising.sites;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.gibbsblocks.core.run.Run;
import org.gibbsblocks.tables.data.Names;
import org.gibbsblocks.tables.input.Field;
import org.gibbsblocks.tables.input.Input;
import org.gibbsblocks.tables.read.EdgeList;
import org.gibbsblocks.tables.read.KeyIndex;

/** Reads the class of each edge from a column of the graph table. */
final class EdgeClasses {
  private EdgeClasses() {}

  /** By the numbers that the nodes have in the list, which holds the table's rows in order. */
  static Map<SiteGraph.Link, String> read(Field field, Input input, EdgeList list, Run run) {
    Map<SiteGraph.Link, String> classes = new HashMap<>();
    KeyIndex names = new KeyIndex();
    input.forEach(
        run.quiet(),
        row -> {
          int line = Arrays.binarySearch(list.rows, 0, list.size(), (int) row.number());
          if (line < 0 || list.weights[line] == 0 || list.sources[line] == list.targets[line]) {
            return;
          }
          if (field.isMissing(row)) {
            throw field.refusal(row, "the edge has no class. Fill it in or remove the row.");
          }
          String name = names.keys().get(names.add(field.key(row)));
          String earlier =
              classes.put(SiteGraph.Link.between(list.sources[line], list.targets[line]), name);
          if (earlier != null && !earlier.equals(name)) {
            throw field.refusal(
                row,
                String.format(
                    "this pair has the class %s, and in an earlier row %s. Give each pair one class.",
                    Names.quote(name), Names.quote(earlier)));
          }
        });
    return classes;
  }
}
