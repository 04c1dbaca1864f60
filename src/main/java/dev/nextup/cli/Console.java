package dev.nextup.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.nextup.text.TerminalWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.function.Consumer;

/** The standard streams of a subcommand. */
public record Console(
    InputStream in, boolean isInputTerminal, TerminalWriter out, TerminalWriter err) {
  /** Returns the streams of this process, in UTF-8 regardless of the locale. */
  static Console ofProcess() {
    String descriptors = listTerminalDescriptors();
    return new Console(
        System.in,
        descriptors.contains("0"),
        createWriter(FileDescriptor.out, descriptors.contains("1")),
        createWriter(FileDescriptor.err, descriptors.contains("2")));
  }

  /** The launcher tests each descriptor. Java can only test descriptors 0 and 1 together. */
  @SuppressWarnings("SystemConsoleNull")
  private static String listTerminalDescriptors() {
    String descriptors = System.getProperty("nextup.terminals");
    if (descriptors != null) {
      return descriptors;
    }
    // Without this, Java 22 to 24 return a console even when the streams are pipes.
    System.setProperty("jdk.console", "java.base");
    return System.console() == null ? "" : "012";
  }

  private static TerminalWriter createWriter(FileDescriptor descriptor, boolean isTerminal) {
    boolean isColorEnabled =
        isTerminal
            && requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty()
            && !"dumb".equals(System.getenv("TERM"));
    return new TerminalWriter(
        new OutputStreamWriter(new FileOutputStream(descriptor), UTF_8),
        isTerminal,
        isColorEnabled);
  }

  /**
   * Prints and flushes. A closed pipe is ignored, so that {@code nextup test | head} keeps its exit
   * code.
   */
  public void printUnlessPipeClosed(Consumer<TerminalWriter> printer) {
    try {
      printer.accept(out);
      out.flush();
    } catch (UncheckedIOException e) {
      if (!isClosedPipe(e)) {
        throw e;
      }
    }
  }

  /** Prints to standard error, after flushing standard output. */
  public void printError(Consumer<TerminalWriter> printer) {
    printUnlessPipeClosed(TerminalWriter::flush);
    printer.accept(err);
    err.flush();
  }

  /** Java distinguishes a closed pipe from other write errors only by the system's message. */
  public static boolean isClosedPipe(UncheckedIOException e) {
    return String.valueOf(requireNonNull(e.getCause()).getMessage())
        .toLowerCase(Locale.ROOT)
        .contains("pipe");
  }
}
