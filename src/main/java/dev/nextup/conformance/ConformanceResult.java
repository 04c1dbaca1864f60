package dev.nextup.conformance;

import dev.nextup.report.JunitXmlWriter;
import dev.nextup.text.TerminalWriter;
import java.util.List;
import java.util.Optional;

/** The result of a {@code conform} run. */
public interface ConformanceResult {
  boolean hasFailed();

  /** Returns whether some input was invalid, or no check could be executed. */
  default boolean hasInvalidInput() {
    return false;
  }

  /** Prints the report. Errors in the input and protocol violations go to {@code err}. */
  void printReport(TerminalWriter out, TerminalWriter err);

  /** Returns the text of a scenario file with the counterexamples, if there are any. */
  Optional<String> formatCounterexamples();

  List<JunitXmlWriter.TestSuite> toJunitSuites();
}
