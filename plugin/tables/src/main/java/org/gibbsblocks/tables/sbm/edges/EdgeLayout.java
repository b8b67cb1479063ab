package org.gibbsblocks.tables.sbm.edges;

import org.gibbsblocks.tables.settings.About;
import org.gibbsblocks.tables.settings.ChoiceSetting;
import org.gibbsblocks.tables.settings.Condition;

/** Whether a table of edges may be taken for a list of pairs. */
public enum EdgeLayout {
  AUTO,
  MATRIX;

  public static ChoiceSetting<EdgeLayout> setting(Condition applies) {
    return new ChoiceSetting<>(
        About.of(
                "layout",
                "Layout of the edges",
                "Automatic reads a row for each pair where two columns are named like its ends,"
                    + " and else an adjacency or incidence matrix.")
            .asAdvanced()
            .onlyIf(applies),
        EdgeLayout.class);
  }
}
