package dev.nextup.conformance.batch;

import dev.nextup.protocol.ConformanceCase;
import java.util.function.LongSupplier;

/** A line-based connection to one process of the implementation under test. */
interface Channel extends AutoCloseable {
  /** A missing line, an unexpected line or a non-zero exit code. */
  final class TransportException extends Exception {
    private static final long serialVersionUID = 1;

    private final FailureKind kind;
    private final String detail;
    private final String output;

    TransportException(FailureKind kind, String detail, String output) {
      super(detail, null, false, false);
      this.kind = kind;
      this.detail = detail;
      this.output = output;
    }

    CaseFailure toFailure(ConformanceCase testCase) {
      return new CaseFailure(testCase, kind, detail, output, "");
    }
  }

  /** Sends a line without blocking. */
  void writeLine(String line);

  /** Returns the next line. {@code maxBytes} is evaluated lazily, only for a long line. */
  String readLine(LongSupplier maxBytes) throws TransportException;

  /** Closes the input after the last response, and checks that there is no more output. */
  default void closeInput() throws TransportException {}

  /** Waits for the process to exit after {@link #closeInput}, and checks that its code is 0. */
  default void checkExitCode() throws TransportException {}

  /** Returns the tail of standard error. */
  default String getErrorOutput() {
    return "";
  }

  /** Stops the process and its descendants. */
  @Override
  default void close() {}
}
