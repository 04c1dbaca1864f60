package dev.nextup.plan.report;

import dev.nextup.plan.ExperimentResult;
import dev.nextup.plan.PlanResult;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.util.Arrays;
import java.util.List;

/** Prints a result for the terminal: the summary, the table and the assumptions. */
public final class PlanResultPrinter {
  private static final int COLUMN_GAP = 2;
  private static final int WRAP_WIDTH = 96;

  private PlanResultPrinter() {}

  public static void printText(PlanResult result, TerminalWriter out) {
    out.print(Style.BOLD, result.headline()).println();
    result.remarks().forEach(remark -> printWrapped("", remark, out));
    ResultTable table = ResultTable.of(result);
    int[] widths = table.headings().stream().mapToInt(String::length).toArray();
    for (List<String> cells : table.cells()) {
      Arrays.setAll(widths, column -> Math.max(widths[column], cells.get(column).length()));
    }
    out.println().print(Style.BOLD, formatRow(table.headings(), widths)).println();
    for (int i = 0; i < result.rows().size(); i++) {
      ExperimentResult row = result.rows().get(i);
      Style style =
          result.isRecommended(row) ? Style.GREEN : row.isSteady() ? Style.PLAIN : Style.YELLOW;
      out.print(style, formatRow(table.cells().get(i), widths)).println();
    }
    out.println().print(Style.BOLD, "Assumptions").println();
    result.assumptions().values().forEach(assumption -> printWrapped("- ", assumption, out));
  }

  private static String formatRow(List<String> cells, int[] widths) {
    var line = new StringBuilder();
    for (int column = 0; column < widths.length; column++) {
      line.append(cells.get(column))
          .repeat(' ', widths[column] + COLUMN_GAP - cells.get(column).length());
    }
    return line.toString().stripTrailing();
  }

  private static void printWrapped(String bullet, String text, TerminalWriter out) {
    var line = new StringBuilder(bullet);
    for (String word : text.split(" ", -1)) {
      if (line.length() + word.length() > WRAP_WIDTH) {
        out.println(line.toString().stripTrailing());
        line.replace(0, line.length(), "  ");
      }
      line.append(word).append(' ');
    }
    out.println(line.toString().stripTrailing());
  }
}
