package org.gibbsblocks.test;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * What some tests need from the machine. A test whose need is absent is skipped with one plain
 * line, or fails where the system property gibbsblocks.require names that need.
 */
public final class Available {
  /** The checkout. */
  public static final Path ROOT = Path.of(System.getProperty("gibbsblocks.root", "."));

  private static final Set<String> ANNOUNCED = ConcurrentHashMap.newKeySet();

  private Available() {}

  /** A file of the reference data, such as "ising/endive.csv". */
  public static Path reference(String file) {
    return shared("reference").resolve(file);
  }

  /** A file of the untidy inputs, which count as reference data. */
  public static Path input(String file) {
    return shared("inputs").resolve(file);
  }

  /** The folder of a real KNIME. */
  public static Path knime() {
    String fallback = Path.of(System.getProperty("user.home"), "knime").toString();
    Path home = Path.of(System.getenv().getOrDefault("KNIME_HOME", fallback));
    need("knime", Files.isDirectory(home.resolve("plugins")), "no KNIME at KNIME_HOME or ~/knime");
    return home;
  }

  public static Path chromium() {
    Optional<Path> found = onPath("chromium").or(() -> onPath("chromium-browser"));
    need("browser", found.isPresent(), "chromium is not on the PATH");
    return found.orElseThrow();
  }

  public static Optional<Path> onPath(String program) {
    return Pattern.compile(File.pathSeparator)
        .splitAsStream(System.getenv().getOrDefault("PATH", ""))
        .map(folder -> Path.of(folder, program))
        .filter(Files::isExecutable)
        .findFirst();
  }

  private static Path shared(String name) {
    Path folder = ROOT.resolve("../shared").resolve(name).normalize();
    need("reference", Files.isDirectory(folder), "there is no ../shared/" + name);
    return folder;
  }

  /** Goes on only where {@code present}; {@code lack} says what is missing otherwise. */
  public static void need(String name, boolean present, String lack) {
    if (present) {
      return;
    }
    if (List.of(System.getProperty("gibbsblocks.require", "").split(",")).contains(name)) {
      fail("The " + name + " tests are required, and " + lack + ".");
    }
    String line = "SKIPPED the " + name + " tests: " + lack + ".";
    if (ANNOUNCED.add(name)) {
      System.out.println(line);
    }
    abort(line);
  }
}
