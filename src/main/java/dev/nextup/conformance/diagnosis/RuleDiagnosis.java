package dev.nextup.conformance.diagnosis;

import dev.nextup.driver.EngineKind;
import dev.nextup.model.EngineResult;
import dev.nextup.protocol.BatchResponse;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.rules.Rule;
import java.util.Arrays;
import java.util.List;

/**
 * The rule that a failure is attributed to. An implementation is a black box, so this is the rule
 * that decides the first observable difference.
 *
 * @param difference a description of that difference
 */
public record RuleDiagnosis(Rule rule, String difference) {
  /** Diagnoses a response that differs from the expected one. */
  public static RuleDiagnosis of(ConformanceCase testCase, BatchResponse actual) {
    return switch (actual) {
      case BatchResponse.Snapshots(var snapshots) ->
          PoolDiagnoser.diagnoseResponse(testCase, snapshots);
      case BatchResponse.Loans(var loans) -> HoldQueueDiagnoser.diagnoseResponse(testCase, loans);
    };
  }

  /** Attributes {@code difference} to the last event's rule, or to P9 or H5 with no events. */
  public static RuleDiagnosis ofLastEvent(ConformanceCase testCase, String difference) {
    List<EngineResult> results = testCase.computeResults();
    Rule initialRule = testCase.engine() == EngineKind.POOL ? Rule.P9 : Rule.H5;
    return new RuleDiagnosis(
        results.isEmpty() ? initialRule : results.getLast().verdict().rule(), difference);
  }

  /** Returns the first index at which two lists differ, or at which one of them ends. */
  static int findMismatchIndex(List<?> expected, List<?> actual) {
    int index = Arrays.mismatch(expected.toArray(), actual.toArray());
    return index < 0 ? expected.size() : index;
  }
}
