package dev.nextup.lsp;

import static java.util.Objects.requireNonNull;

import dev.nextup.io.InvalidInputException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** Runs tasks off the reading thread, so that it can receive their cancellation. */
final class BackgroundTasks {
  private final ExecutorService executor =
      Executors.newCachedThreadPool(Thread.ofPlatform().daemon().factory());

  /** Cancelling the result interrupts the task. A task's error becomes an error response. */
  <T> CompletableFuture<T> submitTask(Supplier<T> task) {
    var result = new InterruptibleFuture<T>();
    result.execution = executor.submit(() -> runTask(task, result));
    return result;
  }

  private static <T> void runTask(Supplier<T> task, CompletableFuture<T> result) {
    try {
      result.complete(task.get());
    } catch (CancellationException e) {
      result.completeExceptionally(
          RpcConnection.createError(ResponseErrorCode.ContentModified, "the document has changed"));
    } catch (InvalidInputException e) {
      result.completeExceptionally(
          RpcConnection.createError(ResponseErrorCode.RequestFailed, e.getProblem()));
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      result.completeExceptionally(
          RpcConnection.createError(
              ResponseErrorCode.InternalError, "internal error in nextup: " + e));
    }
  }

  void cancelAll() {
    executor.shutdownNow();
  }

  private static final class InterruptibleFuture<T> extends CompletableFuture<T> {
    private volatile @Nullable Future<?> execution;

    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
      boolean isCancelled = super.cancel(mayInterruptIfRunning);
      requireNonNull(execution).cancel(true);
      return isCancelled;
    }
  }
}
