package dev.nextup.driver.session;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Phaser;
import java.util.function.Function;

/** Runs the lanes of a race, each on its own thread and all from one barrier. */
final class RaceExecutor implements AutoCloseable {
  private final ExecutorService executor =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().name("nextup-lane").factory());

  /** Returns the results by lane. If a lane throws, the others finish before it is rethrown. */
  <T, R> List<List<R>> executeLanes(List<List<T>> lanes, Function<T, R> action) {
    var barrier = new Phaser(lanes.size());
    var futures = new ArrayList<CompletableFuture<List<R>>>();
    for (List<T> lane : lanes) {
      futures.add(
          CompletableFuture.supplyAsync(
              () -> {
                var results = new ArrayList<R>(lane.size());
                barrier.arriveAndAwaitAdvance();
                for (T element : lane) {
                  results.add(action.apply(element));
                }
                return results;
              },
              executor));
    }
    try {
      CompletableFuture.allOf(futures.toArray(CompletableFuture<?>[]::new)).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
    return futures.stream().map(CompletableFuture::join).toList();
  }

  @Override
  public void close() {
    executor.shutdownNow();
  }
}
