package org.gibbsblocks.test;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A program that has run in a process of its own. */
public record Program(int exitCode, String out, String err) {
  /** The Java that runs the tests. */
  public static final String JAVA = Path.of(System.getProperty("java.home"), "bin/java").toString();

  /** The command line's jar, which exists once the build has packaged it. */
  public static final Path JAR = Available.ROOT.resolve("plugin/cli/target/gibbsblocks.jar");

  // Only there to end a program that hangs.
  private static final int PATIENCE_MINUTES = 30;

  public static Program run(Path directory, List<String> command) {
    try {
      Path out = Files.createTempFile("gibbsblocks", ".out");
      Path err = Files.createTempFile("gibbsblocks", ".err");
      Process process =
          new ProcessBuilder(command)
              .directory(directory.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile())
              .start();
      try {
        assertThat(process.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES))
            .as("%s ends", command)
            .isTrue();
        return new Program(process.exitValue(), Files.readString(out), Files.readString(err));
      } finally {
        process.destroyForcibly();
        Files.delete(out);
        Files.delete(err);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Runs a program that must succeed. */
  public static Program ok(Path directory, List<String> command) {
    Program program = run(directory, command);
    assertThat(program.exitCode).as("%s%n%s%s", command, program.out, program.err).isZero();
    return program;
  }
}
