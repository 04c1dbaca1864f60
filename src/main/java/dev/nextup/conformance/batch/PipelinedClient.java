package dev.nextup.conformance.batch;

import dev.nextup.conformance.batch.Channel.TransportException;
import dev.nextup.protocol.CaseJsonWriter;
import dev.nextup.protocol.ConformanceCase;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sends cases and checks their responses. It restarts the process after a transport failure.
 *
 * <p>Requests are pipelined. The window starts at 1, which exposes a program that buffers its
 * output, and grows by 1 with each response.
 */
final class PipelinedClient implements AutoCloseable {
  private static final int MAX_WINDOW_SIZE = 128;
  private static final int MAX_HISTORY_EVENTS = 500_000;

  /**
   * The maximum ratio of actual to expected response size, allowing for whitespace and escaping.
   */
  private static final int RESPONSE_SIZE_FACTOR = 6;

  private record Request(ConformanceCase testCase, Consumer<Optional<CaseFailure>> callback) {}

  private final Supplier<Channel> channelFactory;
  private final Deque<Request> unsentRequests = new ArrayDeque<>();
  private final Deque<Request> inFlightRequests = new ArrayDeque<>();
  private final Deque<ConformanceCase> history = new ArrayDeque<>();
  private @Nullable Channel channel;
  private long historyEventCount;
  private int windowSize = 1;
  private int cancelledCount;

  PipelinedClient(Supplier<Channel> channelFactory) {
    this.channelFactory = channelFactory;
  }

  /** Sends a case. Callbacks run in order, during this call or a later one. */
  void sendCase(ConformanceCase testCase, Consumer<Optional<CaseFailure>> callback) {
    unsentRequests.add(new Request(testCase, callback));
    while (!unsentRequests.isEmpty()) {
      sendOrReceive();
    }
  }

  /** Blocks until every callback that is not cancelled has run. */
  void awaitResponses() {
    while (!unsentRequests.isEmpty() || inFlightRequests.size() > cancelledCount) {
      sendOrReceive();
    }
  }

  /** Cancels every callback that has not run. */
  void cancelPending() {
    unsentRequests.clear();
    cancelledCount = inFlightRequests.size();
    windowSize = 1;
  }

  /** Sends cases until one has a failure that satisfies {@code filter}. */
  Optional<CaseFailure> findFailure(Stream<ConformanceCase> cases, Predicate<CaseFailure> filter) {
    var failures = new ArrayDeque<CaseFailure>();
    Consumer<Optional<CaseFailure>> callback =
        result -> {
          result.filter(filter).ifPresent(failures::add);
          if (!failures.isEmpty()) {
            cancelPending();
          }
        };
    for (var remaining = cases.iterator(); failures.isEmpty() && remaining.hasNext(); ) {
      sendCase(remaining.next(), callback);
    }
    awaitResponses();
    return Optional.ofNullable(failures.peek());
  }

  /**
   * Terminates the process. Returns a failure for extra output and, optionally, for its exit code.
   */
  Optional<CaseFailure> finishProcess(boolean checksExitCode) {
    while (channel != null && !inFlightRequests.isEmpty()) {
      sendOrReceive();
    }
    Channel activeChannel = channel;
    if (activeChannel == null) {
      return Optional.empty();
    }
    try {
      activeChannel.closeInput();
      if (checksExitCode) {
        activeChannel.checkExitCode();
      }
      return Optional.empty();
    } catch (TransportException e) {
      activeChannel.close();
      return Optional.of(
          e.toFailure(history.getLast()).withErrorOutput(activeChannel.getErrorOutput()));
    } finally {
      close();
    }
  }

  /** Returns the most recent cases that the latest process has executed, in order. */
  List<ConformanceCase> getHistory() {
    return List.copyOf(history);
  }

  private void sendOrReceive() {
    if (channel == null) {
      history.clear();
      historyEventCount = 0;
      channel = channelFactory.get();
    }
    if (!unsentRequests.isEmpty() && inFlightRequests.size() < windowSize) {
      inFlightRequests.add(unsentRequests.getFirst());
      channel.writeLine(CaseJsonWriter.formatCase(unsentRequests.remove().testCase));
    } else {
      receiveResponse(channel, inFlightRequests.remove());
    }
  }

  private void receiveResponse(Channel activeChannel, Request request) {
    boolean isCancelled = cancelledCount > 0;
    cancelledCount -= isCancelled ? 1 : 0;
    addToHistory(request.testCase);
    Optional<CaseFailure> failure = checkResponse(activeChannel, request.testCase);
    if (failure.isPresent() && !failure.get().kind().hasResponse()) {
      close();
      failure = Optional.of(failure.get().withErrorOutput(activeChannel.getErrorOutput()));
      while (inFlightRequests.size() > cancelledCount) {
        unsentRequests.addFirst(inFlightRequests.removeLast());
      }
      inFlightRequests.clear();
      cancelledCount = 0;
      windowSize = 1;
    } else if (!isCancelled) {
      windowSize = Math.min(windowSize + 1, MAX_WINDOW_SIZE);
    }
    if (!isCancelled) {
      request.callback.accept(failure);
    }
  }

  private static Optional<CaseFailure> checkResponse(
      Channel activeChannel, ConformanceCase testCase) {
    try {
      return CaseFailure.checkResponse(
          testCase,
          activeChannel.readLine(
              () -> RESPONSE_SIZE_FACTOR * CaseJsonWriter.measureResponse(testCase)));
    } catch (TransportException e) {
      return Optional.of(e.toFailure(testCase));
    }
  }

  private void addToHistory(ConformanceCase testCase) {
    while (historyEventCount > MAX_HISTORY_EVENTS) {
      historyEventCount -= history.remove().getEventCount() + 1;
    }
    history.add(testCase);
    historyEventCount += testCase.getEventCount() + 1;
  }

  @Override
  public void close() {
    if (channel != null) {
      channel.close();
      channel = null;
    }
  }
}
