package org.gibbsblocks.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The hidden folder in which one command writes. The command holds a lock in it, which the system
 * frees however the process ends, so that a later command can tell an abandoned folder.
 */
final class StagingFolder {
  private static final String PREFIX = ".gibbsblocks-";
  private static final String OWN_PREFIX =
      PREFIX + new SecureRandom().nextLong(Long.MAX_VALUE) + "-";
  private static final String LOCK = "lock";
  private static final String EARLIER = "earlier-";
  private static final String MOVING = "moving";
  private static final Duration LONGEST_RUN = Duration.ofDays(1);

  private final Path path;
  private final FileChannel lock;

  private StagingFolder(Path path, FileChannel lock) {
    this.path = path;
    this.lock = lock;
  }

  /** Makes one in {@code parent}, and clears those that killed commands left there or above. */
  static StagingFolder create(Path parent) throws IOException {
    Path path = Files.createTempDirectory(parent, OWN_PREFIX);
    StagingFolder staging;
    try {
      staging = new StagingFolder(path, FileChannel.open(path.resolve(LOCK), CREATE, WRITE));
    } catch (IOException e) {
      Files.delete(path);
      throw e;
    }
    try {
      staging.lock.lock();
      // Others leave the folder alone until this byte says that it has been locked.
      staging.lock.write(ByteBuffer.allocate(1));
    } catch (IOException e) {
      // Some network file systems have no locks. The command works without one.
    }
    for (Path folder = parent; folder != null; folder = folder.getParent()) {
      staging.clearAbandonedIn(folder);
    }
    return staging;
  }

  Path file(String name) {
    return path.resolve(name);
  }

  /**
   * Moves all of the files into {@code folder}, or none. The earlier ones are moved out first, so
   * that the folder at no time holds both kinds.
   */
  void moveInto(Path folder, List<String> names) throws IOException {
    List<Path> moved = new ArrayList<>();
    try {
      Files.createFile(file(MOVING));
      for (String name : names) {
        if (Files.exists(folder.resolve(name), NOFOLLOW_LINKS)) {
          Files.move(folder.resolve(name), file(EARLIER + name), ATOMIC_MOVE);
        }
      }
      for (String name : names) {
        moved.add(Files.move(file(name), folder.resolve(name), ATOMIC_MOVE));
      }
      Files.delete(file(MOVING));
    } catch (IOException e) {
      for (Path file : moved) {
        Files.delete(file);
      }
      restoreEarlier(folder);
      throw e;
    }
  }

  /** Deletes the folder, unless it holds earlier results that a later command must put back. */
  void delete() throws IOException {
    lock.close();
    if (Files.exists(path) && !Files.exists(file(MOVING))) {
      for (Path file : list(path, "*")) {
        Files.deleteIfExists(file);
      }
      Files.deleteIfExists(path);
    }
  }

  private void restoreEarlier(Path folder) throws IOException {
    if (Files.exists(file(MOVING))) {
      for (Path earlier : list(path, EARLIER + "*")) {
        String name = earlier.getFileName().toString().substring(EARLIER.length());
        Files.move(earlier, folder.resolve(name), ATOMIC_MOVE);
      }
      Files.delete(file(MOVING));
    }
  }

  private void clearAbandonedIn(Path folder) {
    try {
      for (Path other : list(folder, PREFIX + "[0-9]*")) {
        // Closing a second channel to one of this process's own locks would free it.
        if (!other.getFileName().toString().startsWith(OWN_PREFIX)) {
          clearIfAbandoned(other);
        }
      }
    } catch (IOException e) {
      // A folder that may not be listed is not this command's to tidy.
    }
  }

  private void clearIfAbandoned(Path other) {
    try {
      if (!Files.isDirectory(other, NOFOLLOW_LINKS)
          || !Files.getOwner(other).equals(Files.getOwner(path))
          || !wasLockedOrIsOld(other)) {
        return;
      }
      try (FileChannel channel = FileChannel.open(other.resolve(LOCK), CREATE, WRITE)) {
        if (channel.tryLock() != null) {
          StagingFolder abandoned = new StagingFolder(other, channel);
          abandoned.restoreEarlier(Objects.requireNonNull(other.getParent()));
          abandoned.delete();
        }
      }
    } catch (IOException e) {
      // Another command may be clearing it, and a leftover is no reason to fail.
    }
  }

  private static boolean wasLockedOrIsOld(Path folder) throws IOException {
    return folder.resolve(LOCK).toFile().length() > 0
        || Files.getLastModifiedTime(folder).toInstant().plus(LONGEST_RUN).isBefore(Instant.now());
  }

  private static List<Path> list(Path folder, String glob) throws IOException {
    List<Path> found = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
      entries.forEach(found::add);
    }
    return found;
  }
}
