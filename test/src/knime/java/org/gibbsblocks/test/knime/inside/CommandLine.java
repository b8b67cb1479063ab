package org.gibbsblocks.test.knime.inside;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The runnable jar, to compare KNIME's results with. */
final class CommandLine {
  private CommandLine() {}

  /** Gives the folder of its outputs. */
  static Path run(String... arguments) throws Exception {
    Path out = Files.createTempDirectory("command");
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of("-jar", Application.ROOT.resolve("plugin/cli/target/gibbsblocks.jar").toString()));
    command.addAll(List.of(arguments));
    command.add("--out=" + out);
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return out;
  }
}
