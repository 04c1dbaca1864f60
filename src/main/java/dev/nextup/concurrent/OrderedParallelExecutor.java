package dev.nextup.concurrent;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs tasks in parallel, and consumes their results in input order. */
public final class OrderedParallelExecutor {
  private OrderedParallelExecutor() {}

  /**
   * {@code consumer} runs on the calling thread. At most 2 × {@code threadCount} tasks are pending.
   */
  public static <T, R> void forEach(
      List<T> inputs, int threadCount, Function<T, R> task, Consumer<R> consumer) {
    if (inputs.size() == 1) {
      consumer.accept(task.apply(inputs.getFirst()));
      return;
    }

    ExecutorService executor = Executors.newFixedThreadPool(threadCount);
    try {
      var futures = new ArrayDeque<Future<R>>();
      Iterator<T> remainingInputs = inputs.iterator();
      while (remainingInputs.hasNext() || !futures.isEmpty()) {
        while (remainingInputs.hasNext() && futures.size() < 2 * threadCount) {
          T input = remainingInputs.next();
          futures.add(executor.submit(() -> task.apply(input)));
        }
        consumer.accept(awaitResult(futures.remove()));
      }
    } finally {
      executor.shutdownNow();
    }
  }

  /** Waits for {@code future}, and rethrows its task's unchecked exception. */
  public static <R> R awaitResult(Future<R> future) {
    try {
      return future.get();
    } catch (ExecutionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
