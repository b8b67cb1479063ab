package org.gibbsblocks.test.knime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;

/**
 * An installed KNIME, which is only ever read, and the JDK that it needs: the one that runs the
 * tests, or else KNIME_JAVA_HOME.
 */
record Installation(Path home, Path jdk) {
  static Installation find() {
    String jdk = System.getenv().getOrDefault("KNIME_JAVA_HOME", System.getProperty("java.home"));
    return new Installation(Available.knime(), Path.of(jdk));
  }

  List<Path> bundles() throws IOException {
    return Site.list(home.resolve("plugins"));
  }

  Path bundle(String name) throws IOException {
    return bundles().stream()
        .filter(bundle -> nameOf(bundle).equals(name))
        .findFirst()
        .orElseThrow();
  }

  boolean has(String name) throws IOException {
    return bundles().stream().map(Installation::nameOf).anyMatch(name::equals);
  }

  static String nameOf(Path bundle) {
    return bundle.getFileName().toString().replaceFirst("_\\d+\\.\\d.*", "");
  }

  /** Every bundle's classes. Jars within KNIME's own jars are copied out into {@code scratch}. */
  List<Path> classPath(Path scratch) throws IOException {
    List<Path> entries = new ArrayList<>();
    for (Path bundle : bundles()) {
      entries.add(bundle);
      if (Files.isDirectory(bundle)) {
        entries.addAll(innerJars(bundle));
      } else if (nameOf(bundle).startsWith("org.knime.")) {
        try (FileSystem jar = FileSystems.newFileSystem(bundle)) {
          for (Path inner : innerJars(jar.getPath("/"))) {
            Path folder = Files.createTempDirectory(scratch, "inner");
            entries.add(Files.copy(inner, folder.resolve("classes.jar")));
          }
        }
      }
    }
    return entries;
  }

  private static List<Path> innerJars(Path bundle) throws IOException {
    Path manifest = bundle.resolve("META-INF/MANIFEST.MF");
    if (!Files.exists(manifest)) {
      return List.of();
    }
    try (InputStream in = Files.newInputStream(manifest)) {
      String entries = new Manifest(in).getMainAttributes().getValue("Bundle-ClassPath");
      return Pattern.compile("\\s*,\\s*")
          .splitAsStream(entries == null ? "" : entries.strip())
          .filter(entry -> entry.endsWith(".jar"))
          .map(bundle::resolve)
          .filter(Files::exists)
          .toList();
    }
  }

  void compile(List<Path> sources, List<Path> classPath, Path classes) throws Exception {
    String path =
        classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    Path arguments =
        Files.createDirectories(classes).resolveSibling(classes.getFileName() + ".txt");
    Files.write(
        arguments,
        Stream.concat(
                Stream.of(
                    "-g",
                    "-proc:none",
                    "-nowarn",
                    "-encoding",
                    "UTF-8",
                    "-d",
                    classes.toString(),
                    "-cp",
                    path),
                sources.stream().map(Path::toString))
            .map(argument -> '"' + argument.replace('\\', '/') + '"')
            .toList());
    run("javac", List.of("-J-XX:TieredStopAtLevel=1", "@" + arguments), classes.getParent());
  }

  /** Runs a tool of the JDK, which must succeed, and gives what it printed. */
  String run(String tool, List<String> arguments, Path scratch) throws Exception {
    List<String> command = new ArrayList<>(List.of(jdk.resolve("bin").resolve(tool).toString()));
    command.addAll(arguments);
    Path log = Files.createTempFile(scratch, tool, ".log");
    Process process =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      boolean ended = process.waitFor(15, TimeUnit.MINUTES);
      String output = Files.readString(log);
      assertThat(ended && process.exitValue() == 0).as("%s failed:%n%s", tool, output).isTrue();
      return output;
    } finally {
      process.destroyForcibly();
    }
  }
}
