package org.gibbsblocks.test.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Input past a limit is refused by name in a 256 MB heap, before anything large is allocated. */
class SmallHeapIT {
  @TempDir Path folder;

  @Test
  void anExactFitOfWidth40() throws IOException {
    String sites =
        file(
            "Row,Column,Value",
            IntStream.range(0, 1600)
                .mapToObj(i -> i / 40 + "," + i % 40 + "," + Integer.bitCount(i * 977) % 2));
    assertThat(refusal("ising-likelihood", "--data=" + sites, "--estimator=exact"))
        .contains("memory", "pseudo-likelihood");
  }

  @Test
  void exactSamplesOfWidth40() {
    assertThat(
            refusal(
                "ising-sampler", "--rows=40", "--columns=40", "--coupling=0.3", "--method=exact"))
        .contains("memory");
  }

  @ParameterizedTest
  @CsvSource({"22, exact", "1200, swendsen-wang"})
  void aSamplerThatLacksMemoryNamesALeanerMethod(int side, String method) {
    assertThat(
            refusal(
                "ising-sampler",
                "--rows=" + side,
                "--columns=" + side,
                "--coupling=0.5",
                "--field=0.1",
                "--method=" + method))
        .contains("memory", "Use the method");
  }

  @Test
  void aCoordinateOfTwoBillion() throws IOException {
    String sites =
        file("Row,Column,Value", Stream.of("1,1,1", "2,1,0", "1,2,0", "2000000000,2000000000,1"));
    assertThat(refusal("ising-likelihood", "--data=" + sites)).contains("row 4", "2000000000");
  }

  @Test
  void aMillionPottsStates() {
    assertThat(
            refusal(
                "ising-sampler", "--rows=4", "--columns=4", "--spins=potts", "--states=1000000"))
        .contains("states");
  }

  @Test
  void aChainOfAMillionStates() throws IOException {
    String potentials =
        file("State,Potential", IntStream.range(0, 1_000_000).mapToObj(i -> i + ",1"));
    assertThat(refusal("chain-normaliser", "--potentials=" + potentials, "--length=5"))
        .contains("states");
  }

  @Test
  void aMillionBlocks() {
    Path edges = Available.ROOT.resolve("examples/data/karate.csv");
    assertThat(refusal("sbm-vem", "--edges=" + edges, "--blocks=1000000")).contains("blocks");
  }

  private String refusal(String... args) {
    List<String> command =
        new ArrayList<>(List.of(Program.JAVA, "-Xmx256m", "-jar", Program.JAR.toString()));
    command.addAll(List.of(args));
    command.add("--out=out");
    Program program = Program.run(folder, command);
    assertThat(program.exitCode()).as(program.err()).isEqualTo(2);
    assertThat(program.err()).doesNotContain("Exception", "the memory ran out");
    assertThat(folder.resolve("out")).doesNotExist();
    return program.err();
  }

  private String file(String header, Stream<String> rows) throws IOException {
    return Files.write(folder.resolve("input.csv"), Stream.concat(Stream.of(header), rows).toList())
        .toString();
  }
}
