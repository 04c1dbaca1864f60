package dev.nextup.pool;

import dev.nextup.rules.Rule;

/**
 * Receives a pool's state changes in order. A callback must not send events to the pool.
 *
 * @param <J> the job id type
 */
public interface PoolListener<J> {
  /** The job started: on submission (P2), on a released worker (P7) or on a resize (P12). */
  default void started(J job, int token, Rule rule) {}

  /** The job joined the waiting list at the 1-based {@code position}. */
  default void waits(J job, int position) {}

  /** Also receives the cause: a submission (P3), one with a priority (P10) or a retry (P11). */
  default void waits(J job, int position, Rule rule) {
    waits(job, position);
  }

  default void completed(J job, int token) {}

  /**
   * The run failed. The job has ended if {@code remainingAttempts} is 0; otherwise it is enqueued.
   */
  default void failed(J job, int token, int remainingAttempts) {}

  default void resized(int workers) {}

  /** The job was cancelled; its token is {@link WorkerPool#NO_TOKEN} if it was only waiting. */
  default void cancelled(J job, int token) {}
}
