package org.gibbsblocks.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.gibbsblocks.core.run.Refusal;
import org.gibbsblocks.tables.data.RowSink;
import org.gibbsblocks.tables.data.Schema;
import org.gibbsblocks.tables.node.Destination;
import org.gibbsblocks.tables.node.NodeInfo;
import org.gibbsblocks.tables.node.OutPort;
import org.gibbsblocks.tables.view.View;

/**
 * The output files, written aside and moved into place once all are whole. A command that fails or
 * is interrupted leaves the folder as it was.
 */
final class OutputFolder implements Destination, AutoCloseable {
  private static final String VIEW = "view.html";

  private final Path folder;
  private final Path staging;
  private final List<String> fileNames;
  private final List<CsvSink> sinks = new ArrayList<>();
  private final Thread cleanUpOnExit = new Thread(this::discard);
  private boolean discarded;

  private OutputFolder(Path folder, Path staging, List<String> fileNames) {
    this.folder = folder;
    this.staging = staging;
    this.fileNames = fileNames;
  }

  static OutputFolder stage(Path folder, NodeInfo node, List<Path> inputs) {
    List<String> names =
        Stream.concat(node.outPorts().stream().map(OutputFolder::fileOf), Stream.of(VIEW)).toList();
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
      OutputFolder outputs =
          new OutputFolder(folder, Files.createTempDirectory(existing, ".gibbsblocks-"), names);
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
    try {
      CsvSink sink = new CsvSink(staging.resolve(fileOf(port)), schema);
      sinks.add(sink);
      return sink;
    } catch (IOException e) {
      throw unwritable(folder, e);
    }
  }

  /** Holds the lock, so that an interruption comes before all of the moves or after them. */
  synchronized void publish(View view) {
    try {
      closeSinks();
      Files.writeString(staging.resolve(VIEW), view.html());
      Files.createDirectories(folder);
      for (String name : fileNames) {
        Files.move(staging.resolve(name), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
      }
    } catch (IOException e) {
      throw unwritable(folder, e);
    }
  }

  @Override
  public synchronized void close() {
    if (discarded) {
      return;
    }
    try {
      closeSinks();
    } catch (IOException e) {
      throw unwritable(folder, e);
    } finally {
      discard();
      Runtime.getRuntime().removeShutdownHook(cleanUpOnExit);
    }
  }

  private void closeSinks() throws IOException {
    while (!sinks.isEmpty()) {
      sinks.remove(0).close();
    }
  }

  private synchronized void discard() {
    discarded = true;
    try {
      for (String name : fileNames) {
        Files.deleteIfExists(staging.resolve(name));
      }
      Files.deleteIfExists(staging);
    } catch (IOException e) {
      throw unwritable(folder, e);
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

  private static UncheckedIOException unwritable(Path folder, IOException cause) {
    return new UncheckedIOException("The outputs cannot be written to " + folder, cause);
  }
}
