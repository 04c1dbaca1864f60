package dev.nextup.driver;

import dev.nextup.holds.Terms;
import dev.nextup.pool.WorkerPool;

/**
 * The settings of both engines.
 *
 * @param queueLimit the maximum number of waiting jobs, or {@link WorkerPool#UNLIMITED}
 * @param attempts the maximum number of starts of a failing job
 */
public record EngineConfig(int workers, int queueLimit, int attempts, Terms terms) {
  public static final EngineConfig DEFAULT =
      new EngineConfig(1, WorkerPool.UNLIMITED, Terms.DEFAULT);

  public EngineConfig(int workers, int queueLimit, Terms terms) {
    this(workers, queueLimit, 1, terms);
  }

  public EngineConfig withWorkers(int workers) {
    return new EngineConfig(workers, queueLimit, attempts, terms);
  }

  public EngineConfig withQueueLimit(int queueLimit) {
    return new EngineConfig(workers, queueLimit, attempts, terms);
  }

  public EngineConfig withAttempts(int attempts) {
    return new EngineConfig(workers, queueLimit, attempts, terms);
  }

  public EngineConfig withTerms(Terms terms) {
    return new EngineConfig(workers, queueLimit, attempts, terms);
  }
}
