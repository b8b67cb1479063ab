package org.gibbsblocks.test.ising;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The best map of Diggle's heather, from its noisy reading alone. */
class ReferenceBestMapTest {
  @TempDir Path folder;

  @Test
  void theHeatherMapHasItsKnownExponent() throws IOException {
    List<String> unobserved =
        Files.readAllLines(Available.reference("ising/heather.csv")).stream()
            .map(line -> line.replaceFirst(",[^,]*(,[^,]*)$", "$1"))
            .toList();
    List<String> model = List.of("Term,Source,Estimate", "covariate,Signal,1", "coupling,,0.6");
    Command command =
        Command.ok(
            folder.resolve("out"),
            "ising-likelihood",
            "--data=" + Files.write(folder.resolve("data.csv"), unobserved),
            "--model=" + Files.write(folder.resolve("model.csv"), model));
    assertThat(command.figure("Best map exponent")).isCloseTo(27554.8, within(0.05));
    assertThat(command.rows("summary").get(0)).containsEntry("Best map proved", "true");
  }
}
