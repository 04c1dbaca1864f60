import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.StateView;
import dev.nextup.driver.SystemDriver;
import dev.nextup.driver.Verb;
import dev.nextup.driver.protocol.JsonLinesServer;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * Drives a {@link ThreadPoolExecutor}. It only translates: where the executor differs from the
 * rules, nextup reports the difference. Pass this class name to the Cucumber glue, or run it as a
 * command.
 */
public final class ThreadPoolDriver implements SystemDriver {
  private static final long SETTLE_TIMEOUT_NANOS = TimeUnit.SECONDS.toNanos(2);
  private static final long POLL_INTERVAL_NANOS = 20_000;

  private Pool pool = new Pool(EngineConfig.DEFAULT);

  public static void main(String[] args) throws IOException {
    JsonLinesServer.serve(new ThreadPoolDriver(), System.in, System.out);
  }

  @Override
  public Set<Capability> getCapabilities() {
    return Set.of(
        Verb.SUBMIT,
        Verb.COMPLETE,
        Verb.CANCEL,
        StateField.ACTIVE,
        StateField.WAITING,
        Feature.REASON);
  }

  @Override
  public void reset(EngineConfig config) {
    pool.shutdownNow();
    pool = new Pool(config);
  }

  @Override
  public EventResult apply(Command command) {
    String job = ((Command.OfJob) command).job();
    EventResult result =
        switch (command.verb()) {
          case SUBMIT -> pool.submitJob(job);
          case COMPLETE -> pool.completeJob(job);
          case CANCEL -> pool.cancelJob(job);
          default -> throw new IllegalArgumentException("unsupported command: " + command);
        };
    pool.waitUntilSettled();
    return result;
  }

  @Override
  public StateView readState() {
    return StateSnapshot.builder()
        .setActive(
            pool.running.stream().map(task -> new StateView.ActiveJob(task.job, null)).toList())
        .setWaiting(pool.getQueue().stream().map(task -> ((Task) task).job).toList())
        .build();
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }

  /** A job that occupies its worker until it is completed or interrupted. */
  private static final class Task extends FutureTask<Void> {
    final String job;
    final Semaphore completion;

    Task(String job, Semaphore completion) {
      super(
          () -> {
            completion.acquire();
            return null;
          });
      this.job = job;
      this.completion = completion;
    }

    /** The state of the future decides a race between completing and cancelling. */
    boolean completeRun() {
      boolean isFirstEnding = super.cancel(false);
      completion.release();
      return isFirstEnding;
    }
  }

  /** An executor that records which of its tasks are unfinished, and which are running. */
  private static final class Pool extends ThreadPoolExecutor {
    final List<Task> unfinished = new CopyOnWriteArrayList<>();
    final List<Task> running = new CopyOnWriteArrayList<>();
    final List<Thread> threads = new CopyOnWriteArrayList<>();

    /** The executor requires a size of at least 1, so a pool of 0 workers creates no thread. */
    Pool(EngineConfig config) {
      super(
          config.workers(),
          Math.max(1, config.workers()),
          0,
          TimeUnit.SECONDS,
          createQueue(config.queueLimit()));
      setThreadFactory(worker -> config.workers() == 0 ? null : createThread(worker));
    }

    private static BlockingQueue<Runnable> createQueue(int limit) {
      return limit == 0 ? new SynchronousQueue<>() : new LinkedBlockingQueue<>(limit);
    }

    private Thread createThread(Runnable worker) {
      Thread thread = Thread.ofPlatform().daemon().unstarted(worker);
      threads.add(thread);
      return thread;
    }

    EventResult submitJob(String job) {
      var task = new Task(job, new Semaphore(0));
      unfinished.add(task);
      try {
        execute(task);
        return EventResult.ACCEPTED;
      } catch (RejectedExecutionException e) {
        unfinished.remove(task);
        return EventResult.reject("full");
      }
    }

    EventResult completeJob(String job) {
      return findTasks(running, job).anyMatch(Task::completeRun)
          ? EventResult.ACCEPTED
          : EventResult.reject("not-running");
    }

    /** A cancelled task keeps its slot in the queue unless it is also removed. */
    EventResult cancelJob(String job) {
      for (Task task : findTasks(unfinished, job).toList()) {
        if (task.cancel(true)) {
          if (remove(task)) {
            unfinished.remove(task);
          }
          return EventResult.ACCEPTED;
        }
      }
      return EventResult.reject("unknown-job");
    }

    private static Stream<Task> findTasks(List<Task> tasks, String job) {
      return tasks.stream().filter(task -> task.job.equals(job));
    }

    @Override
    protected void beforeExecute(Thread thread, Runnable task) {
      running.add((Task) task);
    }

    @Override
    protected void afterExecute(Runnable task, Throwable error) {
      running.remove(task);
      unfinished.remove(task);
    }

    /** Workers take tasks in the background, so this waits until none is about to start or end. */
    void waitUntilSettled() {
      long start = System.nanoTime();
      while (!isSettled() && System.nanoTime() - start < SETTLE_TIMEOUT_NANOS) {
        LockSupport.parkNanos(POLL_INTERVAL_NANOS);
      }
    }

    private boolean isSettled() {
      return running.stream().noneMatch(Task::isDone)
          && unfinished.size() == running.size() + getQueue().size()
          && (getQueue().isEmpty() || running.size() == getPoolSize())
          && threads.stream().allMatch(thread -> thread.getState() == Thread.State.WAITING);
    }
  }
}
