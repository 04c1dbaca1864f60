package dev.nextup.driver.process;

import static dev.nextup.driver.protocol.DriverConnection.MAX_EXCERPT_LENGTH;
import static dev.nextup.driver.protocol.DriverConnection.MAX_RESPONSE_BYTES;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nextup.driver.DriverException;
import dev.nextup.driver.protocol.Json;
import dev.nextup.driver.protocol.JsonValue;
import dev.nextup.driver.protocol.MalformedMessageException;
import dev.nextup.subprocess.Deadline;
import dev.nextup.subprocess.ReadResult;
import dev.nextup.subprocess.Subprocess;
import dev.nextup.text.Durations;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Matches responses to requests by id. Several threads may have a request in flight: one of them
 * reads, and dispatches the responses to the others. The first failure terminates the process.
 */
final class JsonLinesClient {
  private static final long EXIT_TIMEOUT_MILLIS = 500;
  private static final int MAX_ERROR_LINES = 10;

  private record Response(String text, JsonValue value) {}

  private final Subprocess process;
  private final long timeoutMillis;
  private final @Nullable Consumer<String> messageLog;

  // Guarded by this.
  private final Map<Integer, String> pendingRequests = new TreeMap<>();
  private final Map<Integer, Response> responses = new HashMap<>();
  private int lastId;
  private boolean hasReader;
  private @Nullable DriverException failure;

  JsonLinesClient(String command, long timeoutMillis, @Nullable Consumer<String> messageLog) {
    this.timeoutMillis = timeoutMillis;
    this.messageLog = messageLog;
    process = Subprocess.startCommand(command);
  }

  /**
   * Sends {@code request} with a new id, and returns the response as decoded by {@code decoder}.
   */
  <T> T sendRequest(ObjectNode request, Function<JsonValue, T> decoder) {
    int id;
    String text;
    synchronized (this) {
      id = ++lastId;
      text = Json.formatNode(Json.NODES.objectNode().put("id", id).setAll(request));
      pendingRequests.put(id, text);
      logMessage("> ", text);
      process.writeLine(text);
    }
    Response response = waitForResponse(id, Deadline.ofTimeout(timeoutMillis));
    JsonValue error = response.value.getProperty("error");
    if (error.isPresent()) {
      String description =
          error.node().isTextual() ? error.getText() : Json.formatNode(error.node());
      throw recordFailure("the driver reported an error: " + description, text, response.text);
    }
    try {
      return decoder.apply(response.value);
    } catch (MalformedMessageException e) {
      throw recordFailure("malformed response: " + e.getMessage(), text, response.text);
    }
  }

  private Response waitForResponse(int id, Deadline deadline) {
    while (true) {
      synchronized (this) {
        while (hasReader && failure == null && !responses.containsKey(id)) {
          waitForReader();
        }
        if (failure != null) {
          throw failure;
        }
        Response response = responses.remove(id);
        if (response != null) {
          return response;
        }
        hasReader = true;
      }
      try {
        readResponse(deadline);
      } finally {
        synchronized (this) {
          hasReader = false;
          notifyAll();
        }
      }
    }
  }

  @SuppressWarnings("WaitNotInLoop") // The caller loops.
  private void waitForReader() {
    try {
      wait();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw recordFailure("interrupted while waiting for a response", null, "");
    }
  }

  private void readResponse(Deadline deadline) {
    String problem =
        switch (process.readLine(deadline, () -> MAX_RESPONSE_BYTES)) {
          case ReadResult.Line(String text) -> {
            if (!text.isBlank()) {
              storeResponse(text);
            }
            yield null;
          }
          case ReadResult.Timeout timeout ->
              "no response within the timeout of "
                  + Durations.formatDuration(timeoutMillis)
                  + "; a driver must end each response with a newline and flush it";
          case ReadResult.LineTooLong tooLong ->
              "the response exceeds the limit of " + (MAX_RESPONSE_BYTES >> 20) + " MB";
          case ReadResult.EndOfOutput end -> {
            OptionalInt exitCode = process.waitForExit(EXIT_TIMEOUT_MILLIS);
            yield exitCode.isEmpty()
                ? "the driver closed its standard output"
                : "the driver ended with " + Subprocess.formatExitCode(exitCode.getAsInt());
          }
        };
    if (problem != null) {
      throw recordFailure(problem, null, process.getPartialLine());
    }
  }

  private synchronized void storeResponse(String text) {
    logMessage("< ", text);
    try {
      JsonValue value = JsonValue.parseText(text);
      JsonValue id = value.getProperty("id");
      if (!id.node().isNumber() || pendingRequests.remove(id.getInteger()) == null) {
        throw id.createTypeError(
            Messages.formatSeries(
                pendingRequests.keySet().stream().map(String::valueOf).toList(), "or"));
      }
      responses.put(id.getInteger(), new Response(text, value));
    } catch (MalformedMessageException e) {
      String hint = text.startsWith("{") ? "" : "; a driver must write its log to standard error";
      throw recordFailure("malformed response: " + e.getMessage() + hint, null, text);
    }
  }

  /** Terminates the process. If {@code request} is null, the failure lists all pending requests. */
  private synchronized DriverException recordFailure(
      String problem, @Nullable String request, String response) {
    if (failure == null) {
      process.close();
      var details = new ArrayList<String>();
      for (String text : request == null ? pendingRequests.values() : List.of(request)) {
        details.add("request:  " + Messages.truncateText(text, MAX_EXCERPT_LENGTH));
      }
      if (!response.isEmpty()) {
        details.add("response: " + Messages.truncateText(response, MAX_EXCERPT_LENGTH));
      }
      Messages.listLastLines(process.getErrorTail(), MAX_ERROR_LINES, MAX_EXCERPT_LENGTH)
          .forEach(line -> details.add("stderr:   " + line));
      failure = new DriverException(Messages.truncateText(problem, MAX_EXCERPT_LENGTH), details);
      notifyAll();
    }
    return failure;
  }

  private void logMessage(String direction, String text) {
    if (messageLog != null) {
      messageLog.accept(direction + text);
    }
  }

  void close() {
    process.close();
  }
}
