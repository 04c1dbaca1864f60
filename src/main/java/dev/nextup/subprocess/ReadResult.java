package dev.nextup.subprocess;

/** The result of {@link Subprocess#readLine}. */
public sealed interface ReadResult {
  /** A complete line, without its terminator and trailing whitespace. */
  record Line(String text) implements ReadResult {}

  /** The process exited or closed its standard output. */
  record EndOfOutput() implements ReadResult {}

  /** The deadline expired before a line was complete. */
  record Timeout() implements ReadResult {}

  /** The process wrote more than {@code limitBytes} with no line terminator. */
  record LineTooLong(long limitBytes) implements ReadResult {}
}
