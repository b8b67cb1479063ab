package org.gibbsblocks.test.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gibbsblocks.test.Available;
import org.gibbsblocks.test.Program;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the shell, the locale and the disk do to a command. */
@EnabledOnOs(OS.LINUX)
class ShellIT {
  // In the shell's own escapes, as the tests may run in an ASCII locale too.
  private static final String PRELUDE =
      "e=$'\\xc3\\xa9'; jar() { \"$0\" -XX:-UsePerfData -jar \"$JAR\" \"$@\"; }; JAR=$1; ";

  @TempDir Path folder;

  @Test
  void aTildeIsTheHomeFolder() throws IOException {
    Path home = Files.createDirectory(folder.resolve("home"));
    Files.writeString(home.resolve("model.csv"), "Term,Estimate\ncoupling,0.1\n");
    Program run =
        shell(
            "HOME=$PWD/home jar ising-sampler --model=~/model.csv --rows=2 --columns=2 --out=~/x");
    assertThat(home.resolve("x/samples.csv")).as(run.err()).exists();
    assertThat(shell("jar ising-sampler --out=~other/x").err()).contains("full path");
    assertThat(folder.toFile().list()).containsExactly("home");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jar ising-sampler --out=caf$e",
        "jar ising-sampler --boundary-value=$e --out=out",
        "mkdir $e; (cd $e; jar ising-sampler --out=out); code=$?; rmdir $e; exit $code"
      })
  void theJarNamesALocaleThatLosesLetters(String command) {
    Program run = shell("export LC_ALL=C; " + command);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("LC_ALL=C.UTF-8").doesNotContain("Exception");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theLauncherReadsAllLettersInAnAsciiLocale() throws IOException {
    // A checkout with no sources, so that the launcher has nothing to build.
    Path target = Files.createDirectories(folder.resolve("plugin/cli/target"));
    Files.createSymbolicLink(target.resolve("gibbsblocks.jar"), Program.JAR);
    Files.copy(Available.ROOT.resolve("gibbsblocks"), folder.resolve("gibbsblocks"));
    Program run =
        shell(
            "printf 'Source,%s\\n1,2\\n2,3\\n' $e > $e.csv; LC_ALL=C bash gibbsblocks sbm-vem"
                + " --edges=$e.csv --target-column=$e --out=$e && rm $e/nodes.csv; code=$?;"
                + " rm -r $e $e.csv; exit $code");
    assertThat(run.exitCode()).as(run.err()).isZero();
  }

  /** A limit on a file's size, in KB, fails a write as a full disk does. */
  @ParameterizedTest
  @CsvSource({"50, 200, samples.csv", "1, 20, samples.csv", "50, 3, view.html"})
  void aFailedWriteNamesItsFile(int limit, int side, String file) {
    Program run =
        shell(
            "ulimit -f %d; jar ising-sampler --rows=%d --columns=%d --out=out"
                .formatted(limit, side, side));
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err())
        .contains("out/" + file + " cannot be written")
        .doesNotContain("Exception");
    assertThat(folder).isEmptyDirectory();
  }

  private Program shell(String command) {
    return Program.run(
        folder, List.of("bash", "-c", PRELUDE + command, Program.JAVA, Program.JAR.toString()));
  }
}
