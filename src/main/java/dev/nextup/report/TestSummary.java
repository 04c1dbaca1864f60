package dev.nextup.report;

import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.rules.Rule;
import dev.nextup.text.TerminalWriter;
import java.util.EnumMap;
import java.util.Map;
import java.util.StringJoiner;

/** The totals of a test run. */
public final class TestSummary {
  private final Map<Rule, Integer> scenarioCountsByRule = new EnumMap<>(Rule.class);
  private int passedCount;
  private int failedCount;
  private int unsupportedCount;
  private int invalidFileCount;
  private boolean usesDriver;

  public void addFile(FileResult file) {
    invalidFileCount += file.hasErrors() ? 1 : 0;
    for (ScenarioResult result : file.results()) {
      passedCount += result.isPassed() ? 1 : 0;
      unsupportedCount += result.isUnsupported() ? 1 : 0;
      failedCount += result.isPassed() || result.isUnsupported() ? 0 : 1;
      usesDriver |= result.runNumber() > 0;
      for (Rule rule : result.exercisedRules()) {
        scenarioCountsByRule.put(rule, countScenarios(rule) + 1);
      }
    }
  }

  public int getPassedCount() {
    return passedCount;
  }

  /** Returns the number of scenarios that failed, had no expectation or were invalid. */
  public int getFailedCount() {
    return failedCount;
  }

  public int getUnsupportedCount() {
    return unsupportedCount;
  }

  public int getScenarioCount() {
    return passedCount + failedCount + unsupportedCount;
  }

  /**
   * Returns, for example, {@code 12 passed, 0 failed}; with a driver, also {@code 3 unsupported}.
   */
  public String formatCounts() {
    return passedCount
        + " passed, "
        + failedCount
        + " failed"
        + (usesDriver ? ", " + unsupportedCount + " unsupported" : "");
  }

  public int getInvalidFileCount() {
    return invalidFileCount;
  }

  /** Returns the number of scenarios that exercised {@code rule}. */
  public int countScenarios(Rule rule) {
    return scenarioCountsByRule.getOrDefault(rule, 0);
  }

  public void printCoverage(TerminalWriter out) {
    var exercised = new StringJoiner(" ").setEmptyValue("none");
    var unexercised = new StringJoiner(" ").setEmptyValue("none");
    for (Rule rule : Rule.values()) {
      (countScenarios(rule) > 0 ? exercised : unexercised).add(rule.name());
    }
    out.println(
        "rules exercised ("
            + scenarioCountsByRule.size()
            + " of "
            + Rule.values().length
            + "): "
            + exercised);
    out.println("not exercised: " + unexercised);
  }
}
