package org.gibbsblocks.test.knime;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.gibbsblocks.test.Available;

/** The update site that the build has zipped. */
final class Site {
  static final Path ZIP = Available.ROOT.resolve("update-site/target/gibbsblocks-update-site.zip");

  private Site() {}

  /** Copies its bundles into a folder. */
  static List<Path> bundles(Path folder) throws IOException {
    List<Path> copies = new ArrayList<>();
    try (FileSystem zip = FileSystems.newFileSystem(ZIP)) {
      for (Path bundle : list(zip.getPath("plugins"))) {
        copies.add(Files.copy(bundle, folder.resolve(bundle.getFileName().toString())));
      }
    }
    return copies;
  }

  static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }

  static List<Path> filesUnder(Path folder, String ending) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> Files.isRegularFile(file) && file.toString().endsWith(ending))
          .sorted()
          .toList();
    }
  }
}
