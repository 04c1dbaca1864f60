package dev.nextup.conformance.batch;

import dev.nextup.subprocess.Deadline;
import dev.nextup.subprocess.ReadResult;
import dev.nextup.subprocess.Subprocess;
import dev.nextup.text.Durations;
import java.util.OptionalInt;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A channel to a shell command, which classifies each missing response by its cause. */
final class SubprocessChannel implements Channel {
  private static final long EXIT_TIMEOUT_MILLIS = 1000;
  private static final int MEGABYTE = 1 << 20;

  private final Subprocess process;
  private final long timeoutMillis;

  SubprocessChannel(String command, long timeoutMillis) {
    process = Subprocess.startCommand(command);
    this.timeoutMillis = timeoutMillis;
  }

  @Override
  public void writeLine(String line) {
    process.writeLine(line);
  }

  @Override
  public String readLine(LongSupplier maxBytes) throws TransportException {
    return switch (process.readLine(Deadline.ofTimeout(timeoutMillis), maxBytes)) {
      case ReadResult.Line(String text) -> text;
      case ReadResult.EndOfOutput() -> throw diagnoseExit();
      case ReadResult.Timeout() -> throw diagnoseTimeout(maxBytes);
      case ReadResult.LineTooLong(long limitBytes) ->
          throw createError(
              FailureKind.LINE_TOO_LONG,
              "it printed over " + limitBytes / MEGABYTE + " MB with no newline");
    };
  }

  @Override
  public void closeInput() throws TransportException {
    String extraOutput = readAfterClosingInput(() -> 0);
    if (extraOutput != null || !process.getPartialLine().isEmpty()) {
      throw new TransportException(
          FailureKind.EXTRA_OUTPUT,
          "it printed this after the response to the last case",
          extraOutput == null ? process.getPartialLine() : extraOutput);
    }
  }

  @Override
  public void checkExitCode() throws TransportException {
    int exitCode = process.waitForExit(timeoutMillis).orElse(0);
    if (exitCode != 0) {
      throw createError(
          FailureKind.NONZERO_EXIT,
          Subprocess.formatExitCode(exitCode) + " after the last response");
    }
  }

  private TransportException diagnoseExit() {
    OptionalInt exitCode = process.waitForExit(EXIT_TIMEOUT_MILLIS);
    if (exitCode.isEmpty()) {
      return createError(FailureKind.EARLY_EXIT, "it closed its standard output");
    }
    process.throwIfNotStarted(
        exitCode.getAsInt(), "--against takes a shell command; a file in this directory is ./NAME");
    return exitCode.getAsInt() == 0 && !process.getPartialLine().isEmpty()
        ? createError(FailureKind.MISSING_NEWLINE, "it exited in the middle of a line")
        : createError(FailureKind.EARLY_EXIT, Subprocess.formatExitCode(exitCode.getAsInt()));
  }

  /** A buffered response appears once the input is closed, which distinguishes it from a hang. */
  private TransportException diagnoseTimeout(LongSupplier maxBytes) {
    String timeout = "no response within " + Durations.formatDuration(timeoutMillis);
    if (!process.getPartialLine().isEmpty()) {
      return createError(FailureKind.MISSING_NEWLINE, timeout + "; the line is incomplete");
    }
    String lateLine = readAfterClosingInput(maxBytes);
    String lateDetail = timeout + "; it printed this only after its input was closed";
    if (lateLine != null) {
      return new TransportException(FailureKind.MISSING_FLUSH, lateDetail, lateLine);
    }
    if (!process.getPartialLine().isEmpty()) {
      return createError(FailureKind.MISSING_NEWLINE, lateDetail);
    }
    long errorMegabytes = process.getErrorByteCount() / MEGABYTE;
    return createError(
        FailureKind.TIMEOUT,
        errorMegabytes == 0
            ? timeout
            : timeout + "; it wrote " + errorMegabytes + " MB to standard error");
  }

  private @Nullable String readAfterClosingInput(LongSupplier maxBytes) {
    process.closeInput();
    ReadResult result = process.readLine(Deadline.ofTimeout(EXIT_TIMEOUT_MILLIS), maxBytes);
    return result instanceof ReadResult.Line(String text) ? text : null;
  }

  private TransportException createError(FailureKind kind, String detail) {
    return new TransportException(kind, detail, process.getPartialLine());
  }

  @Override
  public String getErrorOutput() {
    return process.getErrorTail();
  }

  @Override
  public void close() {
    process.close();
  }
}
