package org.gibbsblocks.test.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Command;
import org.gibbsblocks.test.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The runnable jar, alone in a folder outside the checkout. */
class CopiedJarIT {
  @TempDir Path folder;

  @Test
  void fitsTheEndiveField() throws IOException {
    Command fit =
        run(
            "ising-likelihood",
            "--data=" + Available.reference("ising/endive.csv"),
            "--value-column=disease");
    assertThat(fit.numbers("model", "Estimate"))
        .containsExactly(new double[] {-0.375459, 0.201112}, within(1e-6));
    assertThat(fit.numbers("model", "Std. error"))
        .containsExactly(new double[] {0.0492, 0.0218}, within(1e-4));
    assertThat(fit.figure("Log-likelihood")).isCloseTo(-1041.566946, within(1e-6));
    assertThat(fit.out()).contains("-1041.56694");
  }

  @Test
  void fitsTheFrenchBlogsAsTheCheckoutDoes() throws IOException {
    String[] command = {
      "sbm-vem",
      "--edges=" + Available.reference("sbm/frenchblog.edges.csv"),
      "--nodes=" + Available.reference("sbm/frenchblog.nodes.csv")
    };
    Command fit = run(command);
    Command inCheckout = Command.ok(folder.resolve("checkout"), command);
    assertThat(fit.numbers("trace", "ELBO")).hasSizeGreaterThan(1).isSorted();
    for (String port : List.of("memberships", "blocks", "selection", "trace")) {
      assertThat(fit.file(port)).hasSameBinaryContentAs(inCheckout.file(port));
    }
  }

  @Test
  void holdsTheLicencesOfWhatItIncludes() throws IOException {
    try (FileSystem jar = FileSystems.newFileSystem(Program.JAR)) {
      assertThat(jar.getPath("META-INF/LICENSE.txt"))
          .content(ISO_8859_1)
          .contains("Minpack", "Matsumoto");
      assertThat(jar.getPath("META-INF/NOTICE.txt")).content(ISO_8859_1).contains("Commons Math");
      assertThat(jar.getPath("META-INF/LICENSE"))
          .content(ISO_8859_1)
          .contains("Matsumoto", "Siegmar");
      assertThat(jar.getPath("META-INF/NOTICE")).content(ISO_8859_1).contains("Commons RNG");
      try (Stream<Path> files = Files.walk(jar.getPath("META-INF/resources"))) {
        assertThat(files.map(file -> file.getFileName().toString()))
            .contains("LICENSE", "LICENSE-d3", "NOTICE");
      }
    }
  }

  private Command run(String... args) throws IOException {
    Files.copy(Program.JAR, folder.resolve("copy.jar"));
    List<String> command = new ArrayList<>(List.of(Program.JAVA, "-jar", "copy.jar"));
    command.addAll(List.of(args));
    command.add("--out=out");
    Program program = Program.ok(folder, command);
    return new Command(program.exitCode(), program.out(), program.err(), folder.resolve("out"));
  }
}
