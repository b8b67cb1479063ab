package org.gibbsblocks.test.knime;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.jar.Attributes;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.gibbsblocks.test.Available;

/**
 * Starts a real KNIME without its desktop, with the bundles from the built update site and a driver
 * bundle. The driver's sources, in src/knime, use KNIME's workflow API, so they can only be
 * compiled here. Those in src/knime/with/BUNDLE are left out where that bundle is not installed.
 */
public final class Knime {
  static final String BATCH_APPLICATION = "org.knime.product.KNIME_BATCH_APPLICATION";

  private static final String DRIVER = "org.gibbsblocks.test.knime.inside";
  static final Path SOURCES = Available.ROOT.resolve("test/src/knime");
  private static final Set<String> NOT_BUNDLES =
      Set.of("org.eclipse.osgi", "org.eclipse.equinox.launcher");
  private static final Map<String, String> STARTED =
      Map.of(
          "org.apache.felix.scr", "@2:start",
          "org.apache.aries.spifly.dynamic.bundle", "@2:start",
          "org.eclipse.equinox.common", "@2:start",
          "org.eclipse.equinox.event", "@2:start",
          "org.eclipse.core.runtime", "@start");

  /** What the sources in src/knime/with use. */
  private static final List<String> OPTIONAL =
      List.of(
          "org.knime.gateway.api",
          "org.knime.gateway.impl",
          "org.knime.gateway.impl.jsonrpc",
          "org.knime.gateway.json",
          "org.knime.testing",
          "org.junit");

  /** A class of each library that the driver uses. */
  private static final List<String> LIBRARIES =
      List.of(
          "org.junit.jupiter.api.Test",
          "org.junit.jupiter.params.ParameterizedTest",
          "org.junit.jupiter.engine.JupiterTestEngine",
          "org.junit.platform.commons.JUnitException",
          "org.junit.platform.engine.TestEngine",
          "org.junit.platform.launcher.Launcher",
          "org.opentest4j.AssertionFailedError",
          "org.assertj.core.api.Assertions",
          "de.siegmar.fastcsv.reader.CsvReader");

  private final Installation installation = Installation.find();
  private final Path scratch;
  private final List<Path> added;

  /** Everything is written under {@code scratch}. */
  public Knime(Path scratch) throws Exception {
    this.scratch = scratch;
    added = new ArrayList<>(Site.bundles(scratch));
    added.add(buildDriver());
  }

  /** Calls the main method of one of the driver's classes inside KNIME; gives what it printed. */
  public String call(String driverClass, String... arguments) throws Exception {
    return call(List.of(), driverClass, arguments);
  }

  /** The same, with further options for Java. */
  String call(List<String> options, String driverClass, String... arguments) throws Exception {
    List<String> all = new ArrayList<>(List.of(DRIVER + "." + driverClass));
    all.addAll(List.of(arguments));
    return start(options, DRIVER + ".application", all);
  }

  /** Of all that KNIME logs, the lines that the driver meant for people start with "> ". */
  public static void printFindings(String output) {
    output.lines().filter(line -> line.startsWith("> ")).forEach(System.out::println);
  }

  /** Skips the tests called {@code name} where KNIME lacks the bundle. */
  void need(String name, String bundle) throws IOException {
    Available.need(name, installation.has(bundle), "KNIME has no bundle " + bundle);
  }

  /** From KNIME 5.9 on it is an extension. */
  boolean hasBatchExecutor() throws IOException {
    String version = installation.bundle("org.knime.core").getFileName().toString();
    return version.startsWith("org.knime.core_5.8.")
        || installation.bundles().stream()
            .map(Installation::nameOf)
            .anyMatch(name -> name.matches("org\\.knime\\..*batch.*"));
  }

  /** Runs an Eclipse application with KNIME's default heap, and its usage statistics off. */
  String start(List<String> options, String application, List<String> arguments) throws Exception {
    Path session = Files.createTempDirectory(scratch, "session");
    List<String> command = new ArrayList<>(installedOptions());
    command.addAll(
        List.of(
            "-Xmx2048m",
            "-Djava.awt.headless=true",
            "-Dknime.globaltimer.disable=true",
            "-Duser.name=gibbsblocks",
            "-Djava.io.tmpdir=" + Files.createDirectory(session.resolve("tmp")),
            "-Dgibbsblocks.root=" + Available.ROOT.toAbsolutePath()));
    command.addAll(options);
    command.addAll(List.of("-jar", installation.bundle("org.eclipse.equinox.launcher").toString()));
    command.addAll(List.of("-nosplash", "-consoleLog", "-install", session.toString()));
    command.addAll(List.of("-configuration", configure(session).toString()));
    command.addAll(List.of("-data", session.resolve("workspace").toString()));
    command.addAll(List.of("-application", application));
    command.addAll(arguments);
    return installation.run("java", command, scratch);
  }

  /** The --add-opens, --add-exports and KNIME's own properties in knime.ini. */
  private List<String> installedOptions() throws IOException {
    Path ini = installation.home().resolve("knime.ini");
    return Files.exists(ini)
        ? Files.readAllLines(ini).stream()
            .filter(line -> line.matches("(--add-|-Dknime\\.).*=.*"))
            .toList()
        : List.of();
  }

  private Path configure(Path session) throws IOException {
    List<Path> bundles = new ArrayList<>(installation.bundles());
    // The build's bundles are tested, also where a release of ours is installed.
    bundles.removeIf(bundle -> Installation.nameOf(bundle).startsWith("org.gibbsblocks."));
    bundles.removeIf(bundle -> NOT_BUNDLES.contains(Installation.nameOf(bundle)));
    bundles.addAll(added);
    String references =
        bundles.stream()
            .map(
                bundle ->
                    "reference:"
                        + url(bundle)
                        + STARTED.getOrDefault(Installation.nameOf(bundle), ""))
            .collect(Collectors.joining(","));
    Path folder = Files.createDirectory(session.resolve("configuration"));
    Files.write(
        folder.resolve("config.ini"),
        List.of(
            "osgi.framework=" + url(installation.bundle("org.eclipse.osgi")),
            "osgi.bundles=" + references,
            "osgi.bundles.defaultStartLevel=4",
            "osgi.configuration.cascaded=false"));
    return folder;
  }

  // Equinox takes these without percent escapes.
  private static String url(Path file) {
    return "file:" + file.toAbsolutePath().toString().replace('\\', '/');
  }

  private Path buildDriver() throws Exception {
    Path driver = Files.createDirectories(scratch.resolve("driver/META-INF")).getParent();
    List<Path> classPath = new ArrayList<>(added);
    List<String> entries = new ArrayList<>(List.of("."));
    for (String library : LIBRARIES) {
      Path jar = locationOf(library);
      classPath.add(Files.copy(jar, driver.resolve(jar.getFileName())));
      entries.add(jar.getFileName().toString());
    }
    classPath.addAll(installation.classPath(scratch));
    List<Path> sources = new ArrayList<>(Site.filesUnder(SOURCES.resolve("java"), ".java"));
    for (Path part : Site.list(SOURCES.resolve("with"))) {
      if (installation.has(part.getFileName().toString())) {
        sources.addAll(Site.filesUnder(part, ".java"));
      }
    }
    installation.compile(sources, classPath, driver);
    Files.copy(SOURCES.resolve("plugin.xml"), driver.resolve("plugin.xml"));

    Manifest manifest = new Manifest();
    Attributes headers = manifest.getMainAttributes();
    headers.putValue("Manifest-Version", "1.0");
    headers.putValue("Bundle-ManifestVersion", "2");
    headers.putValue("Bundle-SymbolicName", DRIVER + ";singleton:=true");
    headers.putValue("Bundle-ClassPath", String.join(",", entries));
    headers.putValue(
        "Require-Bundle",
        "org.eclipse.core.runtime,org.knime.core,org.knime.core.ui,org.knime.base,org.knime.time,"
            + "com.fasterxml.jackson.core.jackson-core,com.fasterxml.jackson.core.jackson-databind,"
            + "org.apache.commons.lang3,org.gibbsblocks.core,org.gibbsblocks.tables,"
            + OPTIONAL.stream()
                .map(name -> name + ";resolution:=optional")
                .collect(Collectors.joining(",")));
    try (OutputStream out = Files.newOutputStream(driver.resolve("META-INF/MANIFEST.MF"))) {
      manifest.write(out);
    }
    return driver;
  }

  /** The jar or folder of a class on the tests' class path. */
  static Path locationOf(String className) throws ClassNotFoundException, URISyntaxException {
    return Path.of(
        Class.forName(className).getProtectionDomain().getCodeSource().getLocation().toURI());
  }
}
