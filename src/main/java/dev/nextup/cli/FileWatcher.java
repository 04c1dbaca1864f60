package dev.nextup.cli;

import dev.nextup.io.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * Detects changes by polling, which also works on network mounts and for files that are replaced.
 */
final class FileWatcher {
  private static final long MIN_POLL_INTERVAL_MILLIS = 150;

  /** In a large tree, the interval is this multiple of the time of one scan. */
  private static final int SCAN_TIME_FACTOR = 10;

  private final Supplier<List<String>> listFiles;
  private Map<String, String> versions;

  /** Starts watching. {@code listFiles} is called for each scan, so that new files are found. */
  FileWatcher(Supplier<List<String>> listFiles) {
    this.listFiles = listFiles;
    versions = readVersions();
  }

  /**
   * Returns the files that were edited, added or removed, after two identical consecutive scans.
   */
  Set<String> waitForChanges() throws InterruptedException {
    Map<String, String> previous = versions;
    while (true) {
      long start = System.nanoTime();
      Map<String, String> current = readVersions();
      if (current.equals(previous) && !current.equals(versions)) {
        var changed = new TreeSet<>(current.keySet());
        changed.addAll(versions.keySet());
        changed.removeIf(file -> Objects.equals(current.get(file), versions.get(file)));
        versions = current;
        return changed;
      }
      previous = current;
      long scanMillis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
      Thread.sleep(Math.max(MIN_POLL_INTERVAL_MILLIS, SCAN_TIME_FACTOR * scanMillis));
    }
  }

  private Map<String, String> readVersions() {
    var result = new HashMap<String, String>();
    listFiles.get().forEach(file -> result.computeIfAbsent(file, FileWatcher::readVersion));
    return result;
  }

  private static String readVersion(String file) {
    try {
      var attributes =
          Files.readAttributes(InvalidInputException.parsePath(file), BasicFileAttributes.class);
      return attributes.isDirectory()
          ? "directory"
          : attributes.lastModifiedTime() + " " + attributes.size() + " " + attributes.fileKey();
    } catch (IOException e) {
      return "unreadable";
    }
  }
}
