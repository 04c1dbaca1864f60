package dev.nextup.pool;

import dev.nextup.rules.Verdict;

/**
 * One input to {@link Scheduler#scheduleWorkers}.
 *
 * @param kind {@code submit}, {@code complete} or {@code cancel}
 * @param job the job's id, taken exactly as given
 * @param token the token of the run that a {@code complete} ends; unused by the other kinds
 */
public record Event(String kind, String job, int token) {
  /**
   * Applies this event to {@code pool}.
   *
   * @throws IllegalArgumentException if {@code kind} is unknown
   */
  public Verdict applyTo(WorkerPool<String> pool) {
    return switch (kind) {
      case "submit" -> pool.submit(job);
      case "complete" -> pool.complete(job, token);
      case "cancel" -> pool.cancel(job);
      default ->
          throw new IllegalArgumentException(
              "unknown kind \"" + kind + "\"; expected submit, complete or cancel");
    };
  }
}
