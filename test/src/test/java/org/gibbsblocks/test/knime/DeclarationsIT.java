package org.gibbsblocks.test.knime;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.gibbsblocks.test.Available;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What makes a build without KNIME trustworthy: knime-api leads the compiler to the same code. */
class DeclarationsIT {
  private static final Path PLUGIN = Available.ROOT.resolve("plugin");

  @TempDir Path folder;

  @Test
  void theBundleCompilesToTheSameClassFilesAgainstTheRealJars() throws Exception {
    Installation knime = Installation.find();
    Path declared = compile(knime, List.of(PLUGIN.resolve("knime-api/target/classes")), "declared");
    List<Path> jars = knime.classPath(folder);
    jars.removeIf(jar -> Installation.nameOf(jar).startsWith("org.gibbsblocks."));
    Path real = compile(knime, jars, "real");

    List<Path> files =
        Site.filesUnder(declared, ".class").stream().map(declared::relativize).toList();
    assertThat(files).hasSizeGreaterThan(100);
    assertThat(Site.filesUnder(real, ".class").stream().map(real::relativize)).isEqualTo(files);
    List<Path> different = new ArrayList<>();
    for (Path file : files) {
      if (Files.mismatch(declared.resolve(file), real.resolve(file)) >= 0) {
        different.add(file);
      }
    }
    assertThat(different).isEmpty();
  }

  private Path compile(Installation knime, List<Path> api, String name) throws Exception {
    List<Path> sources =
        new ArrayList<>(Site.filesUnder(PLUGIN.resolve("knime/src/main/java"), ".java"));
    sources.addAll(Site.filesUnder(PLUGIN.resolve("knime/target/generated-sources"), ".java"));
    List<Path> classPath = new ArrayList<>(api);
    classPath.add(PLUGIN.resolve("core/target/classes"));
    classPath.add(PLUGIN.resolve("tables/target/classes"));
    classPath.add(Knime.locationOf("org.jspecify.annotations.Nullable"));
    Path classes = folder.resolve(name);
    knime.compile(sources, classPath, classes);
    return classes;
  }
}
