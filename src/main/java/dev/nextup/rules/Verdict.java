package dev.nextup.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The result of an event: the rule that decided it and, if it was rejected, the reason. */
public enum Verdict {
  STARTED(Rule.P2),
  WAITING(Rule.P3),
  COMPLETED(Rule.P5),
  CANCELLED(Rule.P6),
  FAILED(Rule.P11),
  RESIZED(Rule.P12),
  DUPLICATE(Rule.P1, "duplicate"),
  FULL(Rule.P3, "full"),
  NOT_RUNNING(Rule.P5, "not-running"),
  UNKNOWN_JOB(Rule.P6, "unknown-job"),
  STALE_TOKEN(Rule.P8, "stale-token"),
  FAIL_NOT_RUNNING(Rule.P11, "not-running"),
  FAIL_STALE_TOKEN(Rule.P11, "stale-token"),

  QUEUED(Rule.H1),
  OFFERED(Rule.H2),
  STOCKED(Rule.H2),
  CLAIMED(Rule.H5),
  RETURNED(Rule.H7),
  WITHDRAWN(Rule.H8),
  STOCKED_LATER(Rule.H9),
  RETIRED(Rule.H10),
  RENEWED(Rule.H13),
  SUSPENDED(Rule.H15),
  RESUMED(Rule.H15),
  ALREADY_QUEUED(Rule.H1, "already-queued"),
  ALREADY_OFFERED(Rule.H1, "already-offered"),
  NO_OFFER(Rule.H3, "no-offer"),
  NO_LOAN(Rule.H7, "no-loan"),
  NOT_QUEUED(Rule.H8, "not-queued"),
  ALREADY_RETIRED(Rule.H10, "already-retired"),
  ALREADY_BORROWING(Rule.H12, "already-borrowing"),
  RENEW_NO_LOAN(Rule.H13, "no-loan"),
  DEVICE_RETIRED(Rule.H13, "device-retired"),
  RENEWAL_LIMIT(Rule.H13, "renewal-limit"),
  OTHERS_WAITING(Rule.H13, "others-waiting"),
  SUSPENSION_NOT_QUEUED(Rule.H15, "not-queued"),
  ALREADY_SUSPENDED(Rule.H15, "already-suspended"),
  NOT_SUSPENDED(Rule.H15, "not-suspended"),
  LOAN_LIMIT(Rule.H16, "loan-limit");

  private final Rule rule;
  private final @Nullable String reason;

  Verdict(Rule rule) {
    this(rule, null);
  }

  Verdict(Rule rule, @Nullable String reason) {
    this.rule = rule;
    this.reason = reason;
  }

  /** Returns every reason that can follow {@code rejected because}. */
  public static List<String> getReasons() {
    return Arrays.stream(values())
        .map(Verdict::reason)
        .filter(Objects::nonNull)
        .distinct()
        .toList();
  }

  public Rule rule() {
    return rule;
  }

  public boolean accepted() {
    return reason == null;
  }

  /** Returns the rejection reason, such as {@code full}, or null if the event was accepted. */
  public @Nullable String reason() {
    return reason;
  }
}
