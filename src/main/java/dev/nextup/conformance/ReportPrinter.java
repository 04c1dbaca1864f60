package dev.nextup.conformance;

import dev.nextup.report.RuleTitles;
import dev.nextup.rules.Rule;
import dev.nextup.text.Messages;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.util.List;

/** Prints the parts that all counterexample reports have in common. */
public final class ReportPrinter {
  /** The prefix of a saved file, by which {@code --save} recognizes its own output. */
  public static final String FILE_HEADER = "# Found by nextup conform: ";

  private static final int MAX_FIELD_LENGTH = 2000;
  private static final int LABEL_WIDTH = 9;

  private ReportPrinter() {}

  public static void printHeading(TerminalWriter out, String problem) {
    out.print(Style.RED, "FAILED ").print(Style.BOLD, problem).println();
  }

  /** Prints an indented label and its text, unless the text is empty. */
  public static void printField(TerminalWriter out, String label, String text) {
    if (!text.isEmpty()) {
      out.printSpaces(2).print(Style.FAINT, label + ":").printSpaces(LABEL_WIDTH - label.length());
      out.println(Messages.truncateText(text, MAX_FIELD_LENGTH));
    }
  }

  public static void printScenario(TerminalWriter out, String title, List<String> lines) {
    out.print("scenario ").print(Style.BOLD, title).println();
    lines.forEach(line -> out.print(Style.CYAN, line).println());
  }

  /** Returns the id and title of {@code rule}. */
  public static String formatRule(Rule rule) {
    return rule + ": " + RuleTitles.getTitle(rule);
  }
}
