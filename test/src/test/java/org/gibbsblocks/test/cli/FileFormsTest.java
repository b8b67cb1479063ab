package org.gibbsblocks.test.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.test.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Forms of a file whose meaning only a node can settle. */
class FileFormsTest {
  private static final String GRID = "1,1,0,0\n1,1,0,1\n0,1,0,0\n";

  @TempDir Path folder;

  @Test
  void aGridNeedsNoHeader() throws IOException {
    double headed = fit("a,b,c,d\n" + GRID, "--layout=grid").figure("Log-likelihood");

    assertThat(fit(GRID, "--layout=grid").err()).contains("--header=false");
    assertThat(
            fit(GRID.replace("\n", ",\n"), "--layout=grid", "--header=false")
                .figure("Log-likelihood"))
        .isEqualTo(headed);
  }

  @Test
  void aShortLineOfAGridIsRefused() throws IOException {
    assertThat(fit("a,b,c,d\n" + GRID + "1,0,1\n", "--layout=grid").err())
        .contains("row 4", "ends before");
  }

  @Test
  void aTitleWithACommaNamesTheOption() throws IOException {
    assertThat(fit("Orchard, 2024\n1,0\n").err()).contains("--skip");
  }

  @Test
  void aListedColumnMayHaveACommaInItsName() throws IOException {
    Command fit =
        fit(
            "\"a, b\",c,d,e\n" + GRID,
            "--layout=grid",
            "--item-columns=a, b",
            "--item-columns=c,d",
            "--couplings=none");

    assertThat(fit.figure("Sites")).isEqualTo(9);
  }

  @Test
  void codesForMissingValuesMayBeNegativeListedOrRepeated() throws IOException {
    String coded = "a,b,c,d\n" + GRID + "-9999,1,-1,x\n";
    double clean = fit("a,b,c,d\n" + GRID + ",1,,\n", "--layout=grid").figure("Log-likelihood");
    for (String codes :
        List.of(
            "--missing-values -9999,-1,x",
            "--missing-values=-9999 --missing-values -1 --missing-values x")) {
      Command fit = fit(coded, ("--layout=grid " + codes).split(" "));
      assertThat(fit.exitCode()).as(fit.err()).isZero();
      assertThat(fit.figure("Log-likelihood")).isEqualTo(clean);
    }
  }

  private Command fit(String content, String... options) throws IOException {
    Path data = Files.writeString(folder.resolve("data.csv"), content);
    return Command.run(
        folder.resolve("out"),
        Stream.concat(Stream.of("ising-likelihood", "--data=" + data), Stream.of(options))
            .toArray(String[]::new));
  }
}
