package dev.nextup.subprocess;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nextup.io.InvalidInputException;
import dev.nextup.text.Messages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.OptionalInt;
import java.util.function.LongSupplier;

/**
 * A shell command that reads and writes UTF-8 lines. Any thread may write; one thread at a time may
 * read.
 */
public final class Subprocess implements AutoCloseable {
  /** A line up to this length is always accepted, so its limit need not be computed. */
  private static final int MIN_LINE_LIMIT_BYTES = 1 << 20;

  private static final long POLL_INTERVAL_MILLIS = 100;

  // Exit codes that a POSIX shell reserves.
  private static final int EXIT_NOT_EXECUTABLE = 126;
  private static final int EXIT_NOT_FOUND = 127;
  private static final int EXIT_SIGNAL_BASE = 128;

  private final String command;
  private final ProcessTree tree;
  private final StreamPumps pumps;
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private byte[] chunk = {};
  private int position;
  private boolean hasOutputEnded;
  private boolean hasReadLine;
  private boolean isClosed;

  private Subprocess(String command, ProcessTree tree) {
    this.command = command;
    this.tree = tree;
    pumps = new StreamPumps(tree.root);
  }

  /** Starts {@code command} with {@code sh -c}. */
  public static Subprocess startCommand(String command) {
    try {
      return new Subprocess(command, new ProcessTree(command));
    } catch (IOException e) {
      throw InvalidInputException.createIoError("start", Messages.quoteText(command), e);
    }
  }

  /** Queues {@code text} and a newline for standard input. Does not block. */
  public void writeLine(String text) {
    pumps.writeText(text + "\n");
  }

  /** Closes standard input after the queued lines. */
  public void closeInput() {
    tree.recordDescendants();
    pumps.closeInput();
  }

  /** Reads the next line. {@code maxBytes} is evaluated only for a line of more than 1 MB. */
  public ReadResult readLine(Deadline deadline, LongSupplier maxBytes) {
    while (position < chunk.length || readChunk(deadline)) {
      int start = position;
      while (position < chunk.length && chunk[position] != '\n') {
        position++;
      }
      line.write(chunk, start, position - start);
      if (line.size() > MIN_LINE_LIMIT_BYTES) {
        long limitBytes = Math.max(MIN_LINE_LIMIT_BYTES, maxBytes.getAsLong());
        if (line.size() > limitBytes) {
          return new ReadResult.LineTooLong(limitBytes);
        }
      }
      if (position < chunk.length) {
        position++;
        return takeLine();
      }
    }
    return hasOutputEnded ? new ReadResult.EndOfOutput() : new ReadResult.Timeout();
  }

  private ReadResult takeLine() {
    if (!hasReadLine) {
      hasReadLine = true;
      tree.recordDescendants();
    }
    String text = getPartialLine().stripTrailing();
    line.reset();
    return new ReadResult.Line(text);
  }

  private boolean readChunk(Deadline deadline) {
    while (!hasOutputEnded && !deadline.hasExpired()) {
      boolean wasAlive = tree.root.isAlive();
      byte[] next = pumps.readChunk(POLL_INTERVAL_MILLIS);
      if (next != null && next.length > 0) {
        chunk = next;
        position = 0;
        return true;
      }
      // An orphaned descendant may keep the pipe open after the root process has exited.
      hasOutputEnded = next != null || !wasAlive;
      tree.recordDescendants();
    }
    return false;
  }

  /** Returns the output that has been read since the last complete line. */
  public String getPartialLine() {
    return line.toString(UTF_8);
  }

  /** Returns the exit code, or an empty value if the process still runs after the timeout. */
  public OptionalInt waitForExit(long timeoutMillis) {
    return tree.waitForExit(timeoutMillis)
        ? OptionalInt.of(tree.root.exitValue())
        : OptionalInt.empty();
  }

  /** Returns "exit code 3", or "exit code 137 (signal 9)". */
  public static String formatExitCode(int exitCode) {
    return "exit code "
        + exitCode
        + (exitCode > EXIT_SIGNAL_BASE ? " (signal " + (exitCode - EXIT_SIGNAL_BASE) + ")" : "");
  }

  /**
   * Closes this subprocess and throws if {@code exitCode} means that the shell could not run the
   * command.
   */
  public void throwIfNotStarted(int exitCode, String hint) {
    if (!hasReadLine && (exitCode == EXIT_NOT_FOUND || exitCode == EXIT_NOT_EXECUTABLE)) {
      close();
      String reason = exitCode == EXIT_NOT_FOUND ? "not found" : "not executable";
      throw new InvalidInputException(
          "cannot start " + Messages.quoteText(command) + ": the program is " + reason,
          (getErrorTail().strip() + "\n" + hint).strip());
    }
  }

  /** Returns the last 4 KB of standard error. It is complete after {@link #close}. */
  public String getErrorTail() {
    return pumps.getErrorTail();
  }

  public long getErrorByteCount() {
    return pumps.getErrorByteCount();
  }

  /**
   * Closes standard input, waits up to {@link #POLL_INTERVAL_MILLIS} for the process to exit, and
   * kills the process tree.
   */
  @Override
  public synchronized void close() {
    if (!isClosed) {
      isClosed = true;
      closeInput();
      tree.waitForExit(POLL_INTERVAL_MILLIS);
      tree.killTree();
      pumps.close();
    }
  }
}
