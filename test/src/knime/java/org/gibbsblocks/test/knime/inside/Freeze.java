package org.gibbsblocks.test.knime.inside;

import java.nio.file.Path;

/** Saves the workflow of every node with its results, for later releases to open. */
public final class Freeze {
  private Freeze() {}

  /** Takes the .knwf file. */
  public static void main(String[] args) throws Exception {
    Path knwf = Path.of(args[0]);
    Flow flow = EveryNode.build(knwf.getFileName().toString().replace(".knwf", ""));
    flow.run();
    flow.export(knwf, true);
  }
}
