package dev.nextup.conformance.diagnosis;

import dev.nextup.conformance.conversion.ScenarioFormatter;
import dev.nextup.conformance.generator.NameKind;
import dev.nextup.driver.Command;
import dev.nextup.driver.Verb;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineResult;
import dev.nextup.pool.Run;
import dev.nextup.pool.Snapshot;
import dev.nextup.protocol.BatchResponse;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.rules.Rule;
import dev.nextup.text.Messages;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the rule that decides the first snapshot that differs. */
final class PoolDiagnoser {
  private PoolDiagnoser() {}

  static RuleDiagnosis diagnoseResponse(ConformanceCase testCase, List<Snapshot> actual) {
    List<Snapshot> expected = BatchResponse.computeSnapshots(testCase);
    int index = RuleDiagnosis.findMismatchIndex(expected, actual);
    if (index == expected.size() || index == actual.size()) {
      return RuleDiagnosis.ofLastEvent(
          testCase,
          "expected "
              + Messages.formatCount(expected.size(), "snapshot")
              + " (one for each event, accepted or not), got "
              + actual.size());
    }
    return new RuleDiagnosis(
        findRule(testCase.getPrefix(index + 1), expected.get(index), actual.get(index)),
        ScenarioFormatter.formatLocation(testCase, index)
            + formatDifference(expected.get(index), actual.get(index)));
  }

  /** Returns the rule for a difference in the snapshot after the last event of {@code prefix}. */
  private static Rule findRule(ConformanceCase prefix, Snapshot expected, Snapshot actual) {
    List<EngineResult> results = prefix.computeResults();
    EngineResult last = results.getLast();
    if (expected.accepted() != actual.accepted()) {
      return last.accepted() ? findRuleForRejection(prefix, results) : last.verdict().rule();
    }
    if (!last.accepted()) {
      return Rule.P9;
    }
    boolean hasSameRuns = expected.active().equals(actual.active());
    if (!hasSameRuns && collectJobs(expected).equals(collectJobs(actual))) {
      return Rule.P4;
    }
    boolean promotesJob = last.effects().stream().map(Effect::rule).anyMatch(Rule.P7::equals);
    return promotesJob && (hasSameRuns || !collectJobs(actual).contains(getJob(last)))
        ? Rule.P7
        : last.verdict().rule();
  }

  /** A valid event may have been rejected because of state left by an earlier event of its job. */
  private static Rule findRuleForRejection(ConformanceCase prefix, List<EngineResult> results) {
    EngineResult last = results.getLast();
    List<EngineResult> earlier =
        results.subList(0, results.size() - 1).stream()
            .filter(result -> getJob(result).equals(getJob(last)))
            .toList();
    if (earlier.stream().anyMatch(result -> !result.accepted())) {
      return Rule.P9;
    }
    if (earlier.stream().anyMatch(result -> result.command().verb() != Verb.SUBMIT)) {
      return Rule.P8;
    }
    // Shrinking keeps a non-canonical id only if it collides with another.
    boolean hasIdCollision =
        last.command().verb() == Verb.SUBMIT && NameKind.JOB.countNonCanonical(prefix) > 0;
    return hasIdCollision ? Rule.P1 : last.verdict().rule();
  }

  private static String formatDifference(Snapshot expected, Snapshot actual) {
    if (expected.accepted() != actual.accepted()) {
      return expected.accepted()
          ? "expected accepted, got rejected"
          : "expected rejected, got accepted";
    }
    return ScenarioFormatter.formatMismatch(expected, actual);
  }

  private static String getJob(EngineResult result) {
    return result.command() instanceof Command.OfJob command ? command.job() : "";
  }

  private static Set<String> collectJobs(Snapshot snapshot) {
    return snapshot.active().stream().map(Run::job).collect(Collectors.toSet());
  }
}
