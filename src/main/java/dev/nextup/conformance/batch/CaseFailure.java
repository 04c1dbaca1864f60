package dev.nextup.conformance.batch;

import dev.nextup.conformance.diagnosis.RuleDiagnosis;
import dev.nextup.conformance.shrinker.Shrinker;
import dev.nextup.protocol.BatchResponse;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.InvalidMessageException;
import dev.nextup.protocol.ResponseParser;
import java.util.Optional;

/**
 * A case that an implementation failed.
 *
 * @param detail the protocol violation; empty for {@link FailureKind#MISMATCH}
 * @param output the actual output, received instead of the expected response
 * @param errorOutput the tail of the standard error, if the process had to be stopped
 */
record CaseFailure(
    ConformanceCase testCase, FailureKind kind, String detail, String output, String errorOutput)
    implements Shrinker.Failure {
  /** Returns the failure, unless {@code line} is the expected response to {@code testCase}. */
  static Optional<CaseFailure> checkResponse(ConformanceCase testCase, String line) {
    try {
      return ResponseParser.parseResponse(testCase.engine(), line)
              .equals(BatchResponse.computeExpectedResponse(testCase))
          ? Optional.empty()
          : Optional.of(new CaseFailure(testCase, FailureKind.MISMATCH, "", line, ""));
    } catch (InvalidMessageException e) {
      FailureKind kind =
          switch (e.kind) {
            case INVALID_JSON -> FailureKind.INVALID_JSON;
            case NULL_ARRAY -> FailureKind.NULL_ARRAY;
            case ERROR_RESPONSE -> FailureKind.ERROR_RESPONSE;
            case SCHEMA_VIOLATION -> FailureKind.SCHEMA_VIOLATION;
          };
      return Optional.of(new CaseFailure(testCase, kind, e.getProblem(), line, ""));
    }
  }

  CaseFailure withErrorOutput(String text) {
    return new CaseFailure(testCase, kind, detail, output, text);
  }

  RuleDiagnosis diagnoseRule() {
    return kind == FailureKind.MISMATCH
        ? RuleDiagnosis.of(testCase, ResponseParser.parseResponse(testCase.engine(), output))
        : RuleDiagnosis.ofLastEvent(testCase, detail);
  }
}
