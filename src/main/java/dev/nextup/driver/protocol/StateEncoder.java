package dev.nextup.driver.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nextup.driver.JobStatus;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.StateView.Assignment;
import dev.nextup.driver.StateView.RequestKey;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Writes the response to a {@code state} request. */
final class StateEncoder {
  private StateEncoder() {}

  static ObjectNode encodeState(StateSnapshot state) {
    ObjectNode response = Json.NODES.objectNode();
    for (StateField field : StateField.values()) {
      if (state.hasField(field)) {
        response.set(field.getProtocolName(), encodeField(state, field));
      }
    }
    return response;
  }

  static String formatStatus(JobStatus status) {
    return status.name().toLowerCase(Locale.ROOT);
  }

  private static JsonNode encodeField(StateSnapshot state, StateField field) {
    return switch (field) {
      case ACTIVE ->
          encodeObjects(
              state.getActive(),
              (run, json) -> json.put("job", run.job()).put("token", run.token()));
      case WAITING -> encodeNames(state.getWaiting());
      case ENDED -> {
        ObjectNode ended = Json.NODES.objectNode();
        new TreeMap<>(state.getEnded())
            .forEach((job, status) -> ended.put(job, formatStatus(status)));
        yield ended;
      }
      case QUEUES -> {
        ObjectNode queues = Json.NODES.objectNode();
        state.getQueues().forEach((model, people) -> queues.set(model, encodeNames(people)));
        yield queues;
      }
      case OFFERS -> encodeAssignments(state.getOffers(), "until");
      case SHELF -> encodeNames(state.getShelf());
      case RETIRED -> encodeNames(state.getRetired());
      case BORROWED -> encodeAssignments(state.getBorrowed(), "due");
      case LOANS -> encodeAssignments(state.getLoans(), "at");
      case LAPSED -> encodeRequests(state.getLapsed());
      case SUSPENDED -> encodeRequests(state.getSuspended());
    };
  }

  static ArrayNode encodeNames(List<String> names) {
    ArrayNode array = Json.NODES.arrayNode();
    names.forEach(array::add);
    return array;
  }

  private static ArrayNode encodeRequests(List<RequestKey> requests) {
    return encodeObjects(
        requests,
        (request, json) -> json.put("person", request.person()).put("model", request.model()));
  }

  private static ArrayNode encodeAssignments(List<Assignment> assignments, String timeKey) {
    return encodeObjects(
        assignments,
        (assignment, json) ->
            json.put("person", assignment.person())
                .put("device", assignment.device())
                .set(timeKey, Json.toMinutes(assignment.time())));
  }

  private static <T> ArrayNode encodeObjects(List<T> entries, BiConsumer<T, ObjectNode> encoder) {
    ArrayNode array = Json.NODES.arrayNode();
    entries.forEach(entry -> encoder.accept(entry, array.addObject()));
    return array;
  }
}
