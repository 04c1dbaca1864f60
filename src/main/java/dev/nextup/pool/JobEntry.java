package dev.nextup.pool;

import dev.nextup.rules.Priority;
import org.jspecify.annotations.Nullable;

/** The node of a submitted job, which moves between the waiting list and the running list. */
final class JobEntry<J> {
  static final long NOT_INDEXED = -1;

  /** Allocated on first use: inline fields would slow down the pool simulation. */
  private static final class OptionalFields {
    int priority = Priority.DEFAULT;
    int failureCount;
    long sortKey = NOT_INDEXED;
  }

  final J job;
  int token = WorkerPool.NO_TOKEN;
  @Nullable JobEntry<J> previous;
  @Nullable JobEntry<J> next;
  private @Nullable OptionalFields optionalFields;

  JobEntry(J job, int priority) {
    this.job = job;
    if (priority != Priority.DEFAULT) {
      allocateOptionalFields().priority = priority;
    }
  }

  int getPriority() {
    return optionalFields == null ? Priority.DEFAULT : optionalFields.priority;
  }

  /** Returns the number of failed runs since the job's submit (P11). */
  int getFailureCount() {
    return optionalFields == null ? 0 : optionalFields.failureCount;
  }

  void setFailureCount(int failureCount) {
    if (failureCount != getFailureCount()) {
      allocateOptionalFields().failureCount = failureCount;
    }
  }

  /** Returns the key in the index of {@link WaitingList}, or {@link #NOT_INDEXED}. */
  long getSortKey() {
    return optionalFields == null ? NOT_INDEXED : optionalFields.sortKey;
  }

  void setSortKey(long sortKey) {
    allocateOptionalFields().sortKey = sortKey;
  }

  private OptionalFields allocateOptionalFields() {
    if (optionalFields == null) {
      optionalFields = new OptionalFields();
    }
    return optionalFields;
  }
}
