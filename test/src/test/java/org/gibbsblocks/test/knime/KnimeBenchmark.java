package org.gibbsblocks.test.knime;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times reading and writing KNIME's tables, in memory and past it. It runs only when asked for:
 * {@code ./build verify -Dtest=None -Dit.test=KnimeBenchmark}.
 */
class KnimeBenchmark {
  @Test
  void tables(@TempDir Path scratch) throws Exception {
    Knime.printFindings(new Knime(scratch).call("TableSpeed", "1000000", "10000000"));
  }
}
