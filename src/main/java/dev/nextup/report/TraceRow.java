package dev.nextup.report;

import dev.nextup.rules.Rule;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row of a trace, in the terminal or in a page. */
public record TraceRow(Kind kind, int line, long time, String statement, List<Detail> details) {
  /**
   * Returns this row with at most {@code maxCount} details: the first or, for a history, the last.
   */
  public TraceRow truncateDetails(int maxCount) {
    int omittedCount = details.size() - maxCount;
    if (omittedCount <= 0) {
      return this;
    }
    boolean keepsLast = kind == Kind.WHY;
    var retainedDetails =
        new ArrayList<>(
            keepsLast
                ? details.subList(omittedCount, details.size())
                : details.subList(0, maxCount));
    retainedDetails.add(
        keepsLast ? 0 : maxCount, new Detail("", "(" + omittedCount + " more are omitted)"));
    return new TraceRow(kind, line, time, statement, retainedDetails);
  }

  /** The type of a row. */
  public enum Kind {
    /** An effect of a clock advance. Its statement is empty. */
    DUE,
    ACCEPTED,
    REJECTED,
    RACE,
    WAIT,
    /** A sentence or a phrase. The rows of its statements follow. */
    SENTENCE,
    /** A setting that a sentence expands to. Other settings are only in the heading. */
    SETTING,
    PASSED,
    FAILED,
    SHOW,
    WHY
  }

  /** One line of text, with its rule, a label such as "expected", both or neither. */
  public record Detail(@Nullable Rule rule, String label, String text) {
    Detail(String label, String text) {
      this(null, label, text);
    }

    public String formatWithLabel() {
      return label.isEmpty() ? text : label + ": " + text;
    }
  }
}
