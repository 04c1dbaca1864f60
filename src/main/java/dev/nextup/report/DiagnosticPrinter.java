package dev.nextup.report;

import dev.nextup.io.InvalidInputException;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.text.Messages;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Prints a diagnostic: its position, the source line with carets, and the hint. */
public final class DiagnosticPrinter {
  /** The number of characters of a long line that are shown on each side of the range's start. */
  private static final int CONTEXT_LENGTH = 60;

  private DiagnosticPrinter() {}

  public static void printDiagnostic(TerminalWriter out, Diagnostic diagnostic) {
    out.print(Style.BOLD, formatPosition(diagnostic.range()) + ": ")
        .print(Style.RED, diagnostic.getSeverity().name().toLowerCase(Locale.ROOT) + ": ")
        .println(diagnostic.message());
    printExcerpt(out, diagnostic.range(), "  ");
    diagnostic.hint().lines().forEach(line -> out.printSpaces(2).println(line));
  }

  /** Prints an error that has no source range. */
  public static void printError(TerminalWriter out, InvalidInputException error) {
    out.print(Style.BOLD, "nextup: ").print(Style.RED, "error: ").println(error.getProblem());
    error.getHint().lines().forEach(line -> out.printSpaces(2).println(line));
  }

  /** Prints the diagnostics of one file in line order. */
  public static void printDiagnostics(TerminalWriter out, List<Diagnostic> diagnostics) {
    diagnostics.stream()
        .sorted(Comparator.comparingInt(diagnostic -> diagnostic.range().line()))
        .forEach(diagnostic -> printDiagnostic(out, diagnostic));
    if (diagnostics.size() >= Diagnostic.MAX_PER_FILE) {
      out.println(
          "stopped after "
              + diagnostics.size()
              + " errors in "
              + diagnostics.getFirst().range().file());
    }
  }

  /** Returns, for example, {@code lab.scenario:3:11}. */
  public static String formatPosition(SourceRange range) {
    return range.file() + ":" + range.line() + ":" + range.getColumn();
  }

  /** The text of a line before, in and after a range, truncated if the line is long. */
  public record Excerpt(String prefix, String marked, String suffix) {
    public static Excerpt of(SourceRange range) {
      String text = range.lineText();
      int start = range.start();
      int excerptStart =
          text.codePointCount(0, start) > CONTEXT_LENGTH
              ? text.offsetByCodePoints(start, -CONTEXT_LENGTH)
              : 0;
      String remainder = Messages.truncateText(text.substring(start), 2 * CONTEXT_LENGTH);
      int markedLength = Math.min(remainder.length(), range.end() - start);
      return new Excerpt(
          (excerptStart > 0 ? "…" : "") + text.substring(excerptStart, start),
          remainder.substring(0, markedLength),
          remainder.substring(markedLength));
    }
  }

  /** Prints the line of {@code range}, with carets under the range. */
  static void printExcerpt(TerminalWriter out, SourceRange range, String indent) {
    Excerpt excerpt = Excerpt.of(range);
    String lineNumber = Integer.toString(range.line());
    out.print(Style.FAINT, indent + lineNumber + " | ")
        .println(excerpt.prefix + excerpt.marked + excerpt.suffix);
    out.print(Style.FAINT, indent + " ".repeat(lineNumber.length()) + " | ")
        .printSpaces(TerminalWriter.measureWidth(excerpt.prefix));
    out.print(Style.RED, "^".repeat(Math.max(1, TerminalWriter.measureWidth(excerpt.marked))))
        .println();
  }
}
