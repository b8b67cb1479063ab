package org.gibbsblocks.test.knime;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.eclipse.osgi.launch.Equinox;
import org.gibbsblocks.test.Available;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.wiring.FrameworkWiring;

/**
 * The zip, and what the p2 director has installed from it, over an earlier release, before these
 * tests. Needs no KNIME.
 */
class UpdateSiteIT {
  private static final Path INSTALLED = Available.ROOT.resolve("test/target/installed");

  @TempDir Path folder;

  @Test
  void theDirectorInstallsTheBundlesAndTheFeatureWithItsNotices() throws IOException {
    assertThat(Site.list(INSTALLED.resolve("plugins")))
        .extracting(bundle -> bundle.getFileName().toString().replaceAll("_.*", ""))
        .containsExactly("org.gibbsblocks.core", "org.gibbsblocks.knime", "org.gibbsblocks.tables");
    Path feature = Site.list(INSTALLED.resolve("features")).get(0);
    assertThat(feature.resolve("LICENSE"))
        .hasSameTextualContentAs(Available.ROOT.resolve("LICENSE"));
    assertThat(feature.resolve("NOTICE"))
        .content()
        .contains("Commons Math", "Commons RNG", "ECharts", "Gson");
  }

  /** The director keeps what it has of the same version, so two builds must never share one. */
  @Test
  void allThatIsInstalledCarriesTheTimeOfThisBuild() throws IOException {
    String version = Pattern.quote(System.getProperty("gibbsblocks.version")) + "\\.v\\d{14}";
    List<Path> parts = new ArrayList<>(Site.list(INSTALLED.resolve("plugins")));
    parts.addAll(Site.list(INSTALLED.resolve("features")));
    assertThat(parts.stream().map(UpdateSiteIT::versionOf).distinct())
        .singleElement(InstanceOfAssertFactories.STRING)
        .matches(version);
  }

  private static String versionOf(Path part) {
    return part.getFileName().toString().replaceAll(".*_|\\.jar$", "");
  }

  @Test
  void theZipHoldsNoClassOfKnime() throws IOException {
    assertThat(classesIn(Site.ZIP))
        .contains(
            "/org/gibbsblocks/knime/SbmVemFactory.class",
            "/org/apache/commons/math3/special/Gamma.class")
        .noneMatch(name -> name.contains("/org/knime/"));
  }

  @Test
  void theMetadataHoldsNoPathOfThisBuild() throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(Site.ZIP)) {
      assertThat(Files.readString(zip.getPath("content.xml")))
          .contains("<unit id='org.gibbsblocks.category'")
          .doesNotContain("file:");
      assertThat(Files.readString(zip.getPath("artifacts.xml"))).doesNotContain("file:");
    }
  }

  @Test
  void coreAndTablesStartInPlainEquinoxAndKeepTheirLibrariesToThemselves() throws Exception {
    Equinox equinox = new Equinox(Map.of("org.osgi.framework.storage", folder + "/storage"));
    equinox.start();
    try {
      BundleContext context = equinox.getBundleContext();
      List<Path> installed = Site.list(INSTALLED.resolve("plugins"));
      Bundle core = context.installBundle(installed.get(0).toUri().toString());
      core.start();
      assertThat(core.getState()).isEqualTo(Bundle.ACTIVE);
      Object logOfSixFactorial =
          core.loadClass("org.apache.commons.math3.special.Gamma")
              .getMethod("logGamma", double.class)
              .invoke(null, 7.0);
      assertThat(Math.round(Math.exp((double) logOfSixFactorial))).isEqualTo(720);

      Bundle tables = context.installBundle(installed.get(2).toUri().toString());
      tables.start();
      Class<?> view = tables.loadClass("org.gibbsblocks.tables.view.View");
      Object page =
          view.getMethod("html").invoke(view.getConstructor(String.class).newInstance("{}"));
      assertThat((String) page).hasSizeGreaterThan(1_000_000).contains("echarts");

      assertThat(resolves(equinox, "org.gibbsblocks.core.run")).isTrue();
      for (String library :
          List.of(
              "org.apache.commons.math3.special", "org.apache.commons.rng", "com.google.gson")) {
        assertThat(resolves(equinox, library)).as(library).isFalse();
      }
    } finally {
      equinox.stop();
      equinox.waitForStop(10_000);
    }
  }

  /** Whether another bundle's import of this package finds a provider. */
  private boolean resolves(Equinox equinox, String imported) throws Exception {
    Manifest manifest = new Manifest();
    Attributes headers = manifest.getMainAttributes();
    headers.putValue("Manifest-Version", "1.0");
    headers.putValue("Bundle-ManifestVersion", "2");
    headers.putValue("Bundle-SymbolicName", "importer." + imported);
    headers.putValue("Import-Package", imported);
    Path jar = folder.resolve(imported + ".jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    Bundle importer = equinox.getBundleContext().installBundle(jar.toUri().toString());
    return equinox.adapt(FrameworkWiring.class).resolveBundles(List.of(importer));
  }

  private static List<String> classesIn(Path archive) throws IOException {
    List<String> classes = new ArrayList<>();
    try (FileSystem zip = FileSystems.newFileSystem(archive)) {
      for (Path file : Site.filesUnder(zip.getPath("/"), ".class")) {
        classes.add(file.toString());
      }
      for (Path jar : Site.filesUnder(zip.getPath("/"), ".jar")) {
        classes.addAll(classesIn(jar));
      }
    }
    return classes;
  }
}
