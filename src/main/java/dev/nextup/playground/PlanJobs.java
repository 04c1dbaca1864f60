package dev.nextup.playground;

import dev.nextup.io.InvalidInputException;
import dev.nextup.plan.Plan;
import dev.nextup.plan.PlanResult;
import dev.nextup.plan.options.PlanOptions;
import dev.nextup.plan.report.PlanPage;
import dev.nextup.rules.Limit;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;

/** Runs plans in the background, so that a plan can exceed the request timeout and be cancelled. */
final class PlanJobs {
  private static final long POLL_TIMEOUT_MILLIS = 250;
  private static final int MAX_JOB_COUNT = 8;

  /** The result as HTML, as a downloadable page, and as an equivalent command. */
  record ResultResponse(String headline, String html, String page, String command) {}

  record ProgressResponse(double progress) {}

  /** A validation error, which names options by their flags. */
  record ErrorResponse(String problem, String hint) {}

  private static final class Job {
    private final FutureTask<ResultResponse> task;
    private volatile double progress;
    private volatile long lastPollNanos = System.nanoTime();

    Job(PlanOptions options) {
      Plan plan = Plan.of(options);
      task =
          new FutureTask<>(() -> createResponse(options, plan.computeResult(this::updateProgress)));
    }

    /** Returns true if the page has stopped polling, as after its tab was closed. */
    boolean isAbandoned() {
      return Limit.REQUEST_TIME.isExceededBy(
          TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - lastPollNanos));
    }

    private void updateProgress(double ratio) {
      progress = ratio;
      if (isAbandoned()) {
        task.cancel(true);
      }
    }
  }

  private final Map<String, Job> jobsById = new HashMap<>();

  /** Starts the job with the request's {@code id} unless it is running, and polls it. */
  Record pollJob(Request request) {
    try {
      Job job = getOrStartJob(request);
      try {
        ResultResponse result = job.task.get(POLL_TIMEOUT_MILLIS, TimeUnit.MILLISECONDS);
        cancelJob(request);
        return result;
      } catch (TimeoutException | CancellationException e) {
        return new ProgressResponse(job.progress);
      } catch (ExecutionException e) {
        cancelJob(request);
        throw e.getCause() instanceof RuntimeException cause
            ? cause
            : new IllegalStateException(e.getCause());
      }
    } catch (InvalidInputException e) {
      return new ErrorResponse(e.getProblem(), e.getHint());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException();
    }
  }

  /** Stops and removes the job with the request's {@code id}. Returns false if there is none. */
  synchronized boolean cancelJob(Request request) {
    Job job = jobsById.remove(getId(request));
    return job != null && job.task.cancel(true);
  }

  private synchronized Job getOrStartJob(Request request) {
    jobsById.values().removeIf(job -> job.task.isDone() && job.isAbandoned());
    Job job = jobsById.get(getId(request));
    if (job == null) {
      if (jobsById.size() >= MAX_JOB_COUNT) {
        throw new InvalidInputException(
            MAX_JOB_COUNT + " plans are already running", "cancel one in another tab");
      }
      Map<String, String> values = Request.decodeForm(request.body());
      values.values().removeIf(String::isBlank);
      job = new Job(PlanOptions.of(request.parameters().getOrDefault("kind", ""), values, true));
      jobsById.put(getId(request), job);
      Thread.ofPlatform().daemon().start(job.task);
    }
    job.lastPollNanos = System.nanoTime();
    return job;
  }

  private static String getId(Request request) {
    return request.parameters().getOrDefault("id", "");
  }

  private static ResultResponse createResponse(PlanOptions options, PlanResult result)
      throws IOException {
    var page = new PlanPage(result);
    var document = new StringWriter();
    page.writePage(document);
    String command =
        options.values().keySet().stream()
            .map(option -> " " + option.formatArgument(options.getText(option)))
            .collect(Collectors.joining("", "nextup plan " + options.kind().getName(), ""));
    return new ResultResponse(
        result.headline(), page.renderFragment(), document.toString(), command);
  }
}
