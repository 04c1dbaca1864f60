package dev.nextup.plan.csv;

import static dev.nextup.plan.statistics.QuantityFormatter.formatRatio;

import dev.nextup.io.InvalidInputException;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.TreeMap;

/** Counts the invalid rows of a log, and stores the first {@link #MAX_REPORTED_ROWS} errors. */
final class InvalidRowCollector {
  /** Skipping more than this ratio of the rows would understate the demand. */
  private static final double MAX_SKIPPED_RATIO = 0.1;

  private static final int MAX_REPORTED_ROWS = 5;

  private final TreeMap<Long, String> errorsByLine = new TreeMap<>();
  private long invalidRowCount;

  void addError(long line, String message) {
    invalidRowCount++;
    errorsByLine.put(line, message);
    if (errorsByLine.size() > MAX_REPORTED_ROWS) {
      errorsByLine.pollLastEntry();
    }
  }

  long getInvalidRowCount() {
    return invalidRowCount;
  }

  /**
   * Throws if there are invalid rows, unless {@code isSkipAllowed} and their ratio is within {@link
   * #MAX_SKIPPED_RATIO}.
   */
  void checkErrors(String fileName, int validCount, boolean isSkipAllowed) {
    double ratio = (double) invalidRowCount / (invalidRowCount + validCount);
    if (invalidRowCount == 0 || (isSkipAllowed && ratio <= MAX_SKIPPED_RATIO)) {
      return;
    }
    var lines = new ArrayList<String>();
    errorsByLine.forEach((line, message) -> lines.add(fileName + ":" + line + ": " + message));
    if (invalidRowCount > lines.size()) {
      lines.add("and " + Messages.formatCount(invalidRowCount - lines.size(), "more row"));
    }
    if (ratio <= MAX_SKIPPED_RATIO) {
      lines.add("correct these rows, or add --skip-bad-rows");
    } else {
      lines.add(
          "%s of the rows are invalid, and --skip-bad-rows skips at most %s"
              .formatted(formatRatio(ratio), formatRatio(MAX_SKIPPED_RATIO)));
      lines.add("correct them, or check --date-format and the column options");
    }
    throw new InvalidInputException(lines.removeFirst(), String.join("\n", lines));
  }

  /** Returns a sentence on the skipped rows with a leading space, or an empty string. */
  String formatSummary() {
    var lines = new ArrayList<>(errorsByLine.keySet().stream().map(String::valueOf).toList());
    if (invalidRowCount > lines.size()) {
      lines.add("others");
    }
    if (invalidRowCount == 0) {
      return "";
    }
    String location =
        (invalidRowCount == 1 ? "line " : "lines ") + Messages.formatSeries(lines, "and");
    return " Skipped as invalid: "
        + Messages.formatCount(invalidRowCount, "row")
        + " ("
        + location
        + ").";
  }
}
