package dev.nextup.language.sentence;

/**
 * The semantic category of a clause. The grammar has one rule for each kind, with all its wordings.
 */
public sealed interface ClauseKind extends Label {
  /** A clause that changes the state, unless its context requires an expectation. */
  sealed interface Action extends ClauseKind {}

  /** A clause that describes a state or a result. */
  sealed interface Description extends ClauseKind {}

  /** Configures an engine. */
  enum Configuration implements ClauseKind {
    POOL_SIZE,
    OFFER_DURATION,
    LOAN_DURATION,
    LOAN_DUE_AFTER,
    OPEN_LOANS,
    OPENING_HOURS,
    ONE_LOAN_EACH,
    LOAN_LIMIT,
    RENEWAL_LIMIT,
    ATTEMPT_LIMIT,
    RETRY_LIMIT,
    OPEN_TIME_ONLY
  }

  /** Repeats the previous clause with another subject: "and so does Ben". */
  enum Anaphor implements ClauseKind {
    REPETITION
  }

  /** Moves the clock. A time shift is the start of a longer sentence, such as "2 hours later". */
  enum ClockEvent implements Action {
    WAIT_FOR,
    WAIT_UNTIL,
    TIME_SHIFT
  }

  /** An event of the hold queue. */
  enum HoldEvent implements Action {
    STOCK,
    REQUEST,
    JOIN,
    CLAIM,
    BORROW,
    GIVE_BACK,
    WITHDRAW,
    DECLINE,
    RENEW,
    SUSPEND,
    RESUME,
    LAPSE,
    LOAN_END,
    RETIRE,
    RESTOCK
  }

  /** An event of the worker pool. */
  enum JobEvent implements Action {
    SUBMIT,
    COMPLETE,
    FAIL,
    CANCEL,
    RESIZE,
    ADD_WORKERS,
    REMOVE_WORKERS
  }

  /** A state of people's requests and of their queues. */
  enum QueueState implements Description {
    QUEUED,
    HOLDING,
    QUEUE_POSITION,
    QUEUE_ORDER,
    QUEUE_LIST,
    QUEUE_COUNT,
    SUSPENDED
  }

  /** A state of devices, and of their offers and loans. */
  enum DeviceState implements Description {
    OFFERED,
    OFFER_DEADLINE,
    BORROWING,
    LOAN_COUNT,
    DUE,
    OVERDUE,
    AVAILABLE,
    RETIRED
  }

  /** A state of the worker pool. */
  enum JobState implements Description {
    RUNNING,
    STARTED,
    UNFINISHED,
    WAITING,
    JOB_POSITION,
    JOB_ORDER,
    RUNNING_LIST,
    WAITING_LIST,
    JOB_COUNT,
    IDLE,
    BUSY,
    QUEUE_FULL
  }

  /** The result of an event. */
  enum Result implements Description {
    ACCEPTED,
    REJECTED,
    IMPOSSIBLE
  }
}
