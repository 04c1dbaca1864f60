package dev.nextup.subprocess;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * A shell command and its descendants, which are killed by {@link #killTree} or at JVM shutdown.
 *
 * <p>{@link Process#descendants} omits orphans. So the command gets its own process group where
 * {@code setsid} exists, and descendants are also recorded while their parent is alive.
 */
final class ProcessTree {
  private static final long KILL_TIMEOUT_MILLIS = 1000;
  private static final boolean IS_WINDOWS = File.separatorChar == '\\';
  private static final boolean HAS_SETSID =
      !IS_WINDOWS
          && Stream.of(Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator, -1))
              .anyMatch(directory -> new File(directory, "setsid").canExecute());

  final Process root;
  private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();
  private final Thread shutdownHook = new Thread(this::killProcesses);

  ProcessTree(String command) throws IOException {
    var arguments =
        new ArrayList<>(IS_WINDOWS ? List.of("cmd", "/c", command) : List.of("sh", "-c", command));
    if (HAS_SETSID) {
      arguments.addFirst("setsid");
    }
    root = new ProcessBuilder(arguments).start();
    try {
      Runtime.getRuntime().addShutdownHook(shutdownHook);
    } catch (IllegalStateException shutdownInProgress) {
      killProcesses();
    }
  }

  void recordDescendants() {
    root.descendants().forEach(descendants::add);
  }

  /** Returns whether the root process exits within {@code timeoutMillis}. */
  boolean waitForExit(long timeoutMillis) {
    return waitForExit(root, timeoutMillis);
  }

  private static boolean waitForExit(Process process, long timeoutMillis) {
    try {
      return process.waitFor(timeoutMillis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  void killTree() {
    killProcesses();
    try {
      Runtime.getRuntime().removeShutdownHook(shutdownHook);
    } catch (IllegalStateException shutdownInProgress) {
      // If this returned, the caller would report the kill as a crash, or restart the command.
      while (true) {
        LockSupport.park();
      }
    }
  }

  private void killProcesses() {
    recordDescendants();
    if (HAS_SETSID) {
      killProcessGroup();
    }
    // Process.destroy would also close the pipes, and so block on the threads that use them.
    root.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    waitForExit(KILL_TIMEOUT_MILLIS);
  }

  private void killProcessGroup() {
    try {
      var kill = new ProcessBuilder("sh", "-c", "kill -s KILL -- -" + root.pid());
      waitForExit(kill.redirectError(Redirect.DISCARD).start(), KILL_TIMEOUT_MILLIS);
    } catch (IOException forkFailure) {
      // The recorded descendants are still killed individually.
    }
  }
}
