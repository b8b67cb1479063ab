package org.gibbsblocks.test.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.test.Command;
import org.gibbsblocks.test.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InterruptionIT {
  @Test
  void aCommandStoppedWhileWritingKeepsTheEarlierResults(@TempDir Path folder) throws Exception {
    Command earlier = Command.ok(folder, "ising-sampler", "--rows=3", "--columns=3");
    String samples = Files.readString(earlier.file("samples"));
    List<Path> files = list(folder);

    Process process = endlessSampler(folder);
    try (BufferedReader progress = process.errorReader(StandardCharsets.UTF_8)) {
      assertThat(progress.lines().anyMatch(line -> line.contains("Drawing sample"))).isTrue();
      assertThat(list(folder)).hasSizeGreaterThan(files.size());
      process.toHandle().destroy();
      assertThat(process.waitFor()).isNotZero();
    } finally {
      process.destroyForcibly();
    }

    assertThat(list(folder)).isEqualTo(files);
    assertThat(earlier.file("samples")).hasContent(samples);
  }

  @Test
  void theNextCommandClearsAfterAKilledOneButNotARunningOne(@TempDir Path folder) throws Exception {
    Process process = endlessSampler(folder.resolve("first"));
    try (BufferedReader progress = process.errorReader(StandardCharsets.UTF_8)) {
      assertThat(progress.lines().anyMatch(line -> line.contains("Drawing sample"))).isTrue();
      Command.ok(folder.resolve("second"), "ising-sampler", "--rows=3", "--columns=3");
      process.toHandle().destroyForcibly();
      process.waitFor();
    } finally {
      process.destroyForcibly();
    }
    assertThat(folder.toFile().list()).anyMatch(name -> name.startsWith("."));

    Command.ok(folder.resolve("second"), "ising-sampler", "--rows=3", "--columns=3");
    assertThat(folder.toFile().list()).containsExactly("second");
  }

  private static Process endlessSampler(Path folder) throws IOException {
    return new ProcessBuilder(
            Program.JAVA,
            "-jar",
            Program.JAR.toString(),
            "ising-sampler",
            "--rows=3",
            "--columns=3",
            "--samples=10000000",
            "--out=" + folder)
        .start();
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder)) {
      return paths.sorted().toList();
    }
  }
}
