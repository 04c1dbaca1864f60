package dev.nextup.conformance;

import dev.nextup.driver.EngineKind;
import dev.nextup.driver.SystemDriver;
import dev.nextup.rules.Rule;
import java.util.List;

/** The bugs that {@link BuggyPool} can have. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
public enum PoolBug implements SeededBug {
  WAITING_JOB_CAN_BE_SUBMITTED_AGAIN(3, Rule.P1),
  ONLY_HEAD_WAITING_JOB_IS_A_DUPLICATE(4, Rule.P1),
  IDS_IGNORE_CASE(2, Rule.P1),
  IDS_TRUNCATED_TO_SEVEN_CHARACTERS(2, Rule.P1),
  IDS_COMPARED_BY_HASH(2, Rule.P1),
  NUMERIC_IDS_COMPARED_AS_NUMBERS(2, Rule.P1),
  QUEUE_LIMIT_ZERO_MEANS_UNLIMITED(2, Rule.P3),
  RUNNING_JOBS_COUNT_TOWARD_QUEUE_LIMIT(1, Rule.P2),
  CANCELLED_WAITING_JOB_COUNTS_TOWARD_QUEUE_LIMIT(4, Rule.P3),
  WAITING_CONSUMES_TOKEN(3, Rule.P4),
  REJECTION_CONSUMES_TOKEN(4, Rule.P4),
  TOKENS_RESTART_WHEN_IDLE(3, Rule.P4),
  TOKEN_FOLLOWS_HIGHEST_RUNNING(3, Rule.P4),
  TOKENS_WRAP_AFTER_EIGHT(15, Rule.P4),
  ACTIVE_IN_WORKER_ORDER(4, Rule.P4),
  ACTIVE_REMOVAL_SWAPS_IN_THE_LAST(4, Rule.P4),
  WAITING_JOB_CAN_COMPLETE(3, Rule.P5),
  COMPLETION_IGNORES_THE_JOB(2, Rule.P5),
  CANCELLING_A_WAITING_JOB_SWAPS_IN_THE_LAST(5, Rule.P6),
  CANCELLING_A_WAITING_JOB_PROMOTES(4, Rule.P6),
  CANCELLING_AN_ENDED_JOB_IS_ACCEPTED(3, Rule.P6),
  NEWEST_WAITING_JOB_STARTS(4, Rule.P7),
  RING_BUFFER_LOSES_ORDER_ON_WRAPPING(6, Rule.P3),
  CANCELLED_WAITING_JOB_IS_SKIPPED_AFTER_RESUBMIT(5, Rule.P7),
  TOKEN_ZERO_COMPLETES_ANY_RUN(2, Rule.P8),
  TOKENS_COMPARED_IN_16_BITS(2, Rule.P8),
  EARLIER_TOKEN_OF_THE_JOB_COMPLETES(4, Rule.P8),
  ONLY_THE_PREVIOUS_TOKEN_IS_STALE(6, Rule.P8),
  THIRD_CANCELLED_WAITING_JOB_COUNTS_TOWARD_QUEUE_LIMIT(8, Rule.P3),
  REJECTED_ID_STAYS_RESERVED(4, Rule.P9),
  DUPLICATE_MOVES_WAITING_JOB_TO_TAIL(4, Rule.P9);

  private final Minimum minimum;

  PoolBug(int eventCount, Rule... rules) {
    minimum = new Minimum(eventCount, List.of(rules));
  }

  @Override
  public EngineKind getEngine() {
    return EngineKind.POOL;
  }

  @Override
  public Minimum getMinimum() {
    return minimum;
  }

  @Override
  public SystemDriver createDriver() {
    return new BuggyPool(this);
  }
}
