package org.gibbsblocks.test.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The manual's recipe for borders, against log(NC.mrf(3, 4, 0.5, top = rep(0, 4))) of GiRaF 1.0.2.
 */
class GirafBorderTest {
  @Test
  void aTopBorderIsAFieldOnTheFirstRow(@TempDir Path folder) {
    Path model = Available.ROOT.resolve("examples/data/potts-border.csv");
    Command command =
        Command.ok(
            folder,
            "ising-likelihood",
            "--model=" + model,
            "--spins=potts",
            "--states=2",
            "--rows=3",
            "--columns=4");
    assertThat(command.figure("Log Z")).isCloseTo(14.2958525092, within(1e-10));
  }
}
