package org.gibbsblocks.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.RowSink;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.execution.Destination;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.view.View;

/**
 * The output files, written aside and moved into place once all are whole. A command that fails or
 * is interrupted leaves the folder as it was.
 */
final class OutputFolder implements Destination, AutoCloseable {
  static final String PICTURE = "picture.png";

  private static final String VIEW = "view.html";

  private final Path folder;
  private final StagingFolder staging;
  private final List<String> fileNames;
  private final Map<String, CsvSink> sinks = new LinkedHashMap<>();
  private final Thread cleanUpOnExit = new Thread(this::discard);
  private boolean discarded;

  private OutputFolder(Path folder, StagingFolder staging, List<String> fileNames) {
    this.folder = folder;
    this.staging = staging;
    this.fileNames = fileNames;
  }

  static OutputFolder stage(Path folder, NodeInfo node, boolean picture, List<Path> inputs) {
    Stream<String> others = picture ? Stream.of(VIEW, PICTURE) : Stream.of(VIEW);
    List<String> names =
        Stream.concat(node.outPorts().stream().map(OutputFolder::fileOf), others).toList();
    try {
      for (String name : names) {
        checkReplaceable(folder.resolve(name), inputs);
      }
      // On the folder's own file system, so that the last step is a rename.
      Path existing = folder.toAbsolutePath();
      while (!Files.exists(existing)) {
        existing = Objects.requireNonNull(existing.getParent());
      }
      if (!Files.isDirectory(existing)) {
        throw new Refusal("--out must be a folder, and " + existing + " is a file.");
      }
      OutputFolder outputs = new OutputFolder(folder, StagingFolder.create(existing), names);
      Runtime.getRuntime().addShutdownHook(outputs.cleanUpOnExit);
      return outputs;
    } catch (IOException e) {
      throw unwritable(folder, e);
    }
  }

  List<String> fileNames() {
    return fileNames;
  }

  @Override
  public synchronized RowSink open(OutPort port, Schema schema) {
    String name = fileOf(port);
    try {
      CsvSink sink = new CsvSink(staging.file(name), schema);
      sinks.put(name, sink);
      return cells -> {
        try {
          sink.add(cells);
        } catch (UncheckedIOException e) {
          throw unwritable(folder.resolve(name), e);
        }
      };
    } catch (IOException | UncheckedIOException e) {
      throw unwritable(folder.resolve(name), e);
    }
  }

  synchronized void addPicture(byte[] png) {
    write(folder.resolve(PICTURE), () -> Files.write(staging.file(PICTURE), png));
  }

  /** Holds the lock, so that an interruption comes before all of the moves or after them. */
  synchronized void publish(View view) {
    sinks.forEach((name, sink) -> write(folder.resolve(name), sink::close));
    sinks.clear();
    write(folder.resolve(VIEW), () -> Files.writeString(staging.file(VIEW), view.html()));
    write(folder, () -> staging.moveInto(Files.createDirectories(folder), fileNames));
  }

  @Override
  public synchronized void close() {
    if (discarded) {
      return;
    }
    for (CsvSink sink : sinks.values()) {
      try {
        sink.close();
      } catch (IOException e) {
        // Its rows are discarded anyway, and the first failure is the one to report.
      }
    }
    discard();
    Runtime.getRuntime().removeShutdownHook(cleanUpOnExit);
  }

  private synchronized void discard() {
    discarded = true;
    try {
      staging.delete();
    } catch (IOException e) {
      // The outputs are as they should be, and the next command clears what is left.
    }
  }

  private interface Writing {
    void run() throws IOException;
  }

  private static void write(Path target, Writing writing) {
    try {
      writing.run();
    } catch (IOException e) {
      throw unwritable(target, e);
    }
  }

  private static void checkReplaceable(Path target, List<Path> inputs) throws IOException {
    if (Files.isDirectory(target)) {
      throw new Refusal("The output " + target + " is a folder. Choose another --out.");
    }
    for (Path input : inputs) {
      if (Files.exists(target) && Files.isSameFile(target, input)) {
        throw new Refusal(
            "The output " + target + " would overwrite an input. Choose another --out.");
      }
    }
  }

  private static String fileOf(OutPort port) {
    return port.name() + ".csv";
  }

  /** No refusal, which would fail one group and let the others write on. */
  private static UncheckedIOException unwritable(Path target, Exception failure) {
    IOException cause =
        failure instanceof UncheckedIOException unchecked
            ? Objects.requireNonNull(unchecked.getCause())
            : (IOException) failure;
    // Some of these give only a path, and their class is the reason.
    boolean bare = cause instanceof FileSystemException system && system.getReason() == null;
    return new UncheckedIOException(
        target
            + " cannot be written ("
            + (bare ? cause.toString() : cause.getMessage())
            + "). Free some space, close any program that has the outputs open, or choose another --out.",
        cause);
  }
}
