package org.gibbsblocks.test.knime;

import java.nio.file.Files;
import java.nio.file.Path;
import org.gibbsblocks.test.Available;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Has KNIME write the saved workflows that the repository holds. It runs only when asked for:
 * {@code ./build verify -Dtest=None -Dit.test=MakeWorkflows}. Use the oldest KNIME that is
 * supported.
 */
class MakeWorkflows {
  /** An earlier release's frozen workflow has another name, and is never written again. */
  @Test
  void write(@TempDir Path scratch) throws Exception {
    Knime knime = new Knime(scratch);
    knime.call("Examples", Available.ROOT.resolve("examples").toString());
    Path frozen = Files.createDirectories(Knime.SOURCES.resolve("frozen"));
    String version = System.getProperty("gibbsblocks.version");
    knime.call("Freeze", frozen.resolve("every-node-" + version + ".knwf").toString());
  }
}
