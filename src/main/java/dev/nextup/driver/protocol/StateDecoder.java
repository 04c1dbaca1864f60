package dev.nextup.driver.protocol;

import com.fasterxml.jackson.databind.JsonNode;
import dev.nextup.driver.Capability;
import dev.nextup.driver.Feature;
import dev.nextup.driver.JobStatus;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.StateView.ActiveJob;
import dev.nextup.driver.StateView.Assignment;
import dev.nextup.driver.StateView.RequestKey;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a state from rows. Each field is a table with fixed columns, which a JSON Lines response
 * and an HTTP mapping locate differently.
 */
public final class StateDecoder {
  /** One entry of a state field. */
  public interface Row {
    JsonValue getCell(String column);
  }

  /** The values of the {@code status} column of {@code ended}. */
  public static final List<String> FINAL_STATUSES =
      Stream.of(JobStatus.values())
          .filter(status -> status.getField() == StateField.ENDED)
          .map(StateEncoder::formatStatus)
          .toList();

  private final Set<Capability> capabilities;

  private final StateSnapshot.Builder builder = StateSnapshot.builder();

  public StateDecoder(Set<Capability> capabilities) {
    this.capabilities = capabilities;
  }

  public static List<String> listColumns(StateField field) {
    return switch (field) {
      case ACTIVE -> List.of("job", "token");
      case WAITING -> List.of("job");
      case ENDED -> List.of("job", "status");
      case QUEUES, LAPSED, SUSPENDED -> List.of("person", "model");
      case OFFERS -> List.of("person", "device", "until");
      case SHELF, RETIRED -> List.of("device");
      case BORROWED -> List.of("person", "device", "due");
      case LOANS -> List.of("person", "device", "at");
    };
  }

  /** Returns the feature without which {@code column} is absent, or null if it is required. */
  public static @Nullable Feature findFeature(String column) {
    return switch (column) {
      case "token" -> Feature.TOKEN;
      case "until", "due", "at" -> Feature.TIMES;
      default -> null;
    };
  }

  /** Decodes {@code fields} from the response to a JSON Lines {@code state} request. */
  public StateSnapshot decodeResponse(JsonValue response, Set<StateField> fields) {
    for (StateField field : fields) {
      setField(field, listRows(field, response.getProperty(field.getProtocolName())));
    }
    return buildState();
  }

  private static List<Row> listRows(StateField field, JsonValue value) {
    var rows = new ArrayList<Row>();
    if (field == StateField.ENDED) {
      value.listProperties().forEach((job, status) -> rows.add(createRow("job", job, status)));
    } else if (field == StateField.QUEUES) {
      value
          .listProperties()
          .forEach(
              (model, queue) ->
                  queue.listElements().forEach(name -> rows.add(createRow("model", model, name))));
    } else {
      boolean isScalar = listColumns(field).size() == 1;
      value
          .listElements()
          .forEach(entry -> rows.add(column -> isScalar ? entry : entry.getProperty(column)));
    }
    return rows;
  }

  private static Row createRow(String keyColumn, String key, JsonValue value) {
    JsonNode keyNode = Json.NODES.textNode(key);
    return column -> column.equals(keyColumn) ? new JsonValue(keyNode, value.path()) : value;
  }

  /** Sets {@code field} to {@code rows}, and returns this decoder's builder. */
  public StateSnapshot.Builder setField(StateField field, List<Row> rows) {
    return switch (field) {
      case ACTIVE -> builder.setActive(mapRows(rows, this::decodeActiveJob));
      case WAITING -> builder.setWaiting(decodeNames(rows, "job"));
      case ENDED -> {
        var ended = new LinkedHashMap<String, JobStatus>();
        rows.forEach(row -> ended.put(row.getCell("job").getText(), decodeStatus(row)));
        yield builder.setEnded(ended);
      }
      case QUEUES -> {
        var queues = new LinkedHashMap<String, List<String>>();
        for (RequestKey request : mapRows(rows, StateDecoder::decodeRequest)) {
          queues.computeIfAbsent(request.model(), model -> new ArrayList<>()).add(request.person());
        }
        yield builder.setQueues(queues);
      }
      case OFFERS -> builder.setOffers(decodeAssignments(rows, "until"));
      case SHELF -> builder.setShelf(decodeNames(rows, "device"));
      case RETIRED -> builder.setRetired(decodeNames(rows, "device"));
      case BORROWED -> builder.setBorrowed(decodeAssignments(rows, "due"));
      case LOANS -> builder.setLoans(decodeAssignments(rows, "at"));
      case LAPSED -> builder.setLapsed(mapRows(rows, StateDecoder::decodeRequest));
      case SUSPENDED -> builder.setSuspended(mapRows(rows, StateDecoder::decodeRequest));
    };
  }

  public StateSnapshot buildState() {
    return builder.build();
  }

  private ActiveJob decodeActiveJob(Row row) {
    return new ActiveJob(
        row.getCell("job").getText(),
        capabilities.contains(Feature.TOKEN) ? row.getCell("token").getInteger() : null);
  }

  private static JobStatus decodeStatus(Row row) {
    JsonValue status = row.getCell("status");
    if (!FINAL_STATUSES.contains(status.getText())) {
      throw status.createTypeError(Messages.formatSeries(FINAL_STATUSES, "or"));
    }
    return JobStatus.valueOf(status.getText().toUpperCase(Locale.ROOT));
  }

  private static RequestKey decodeRequest(Row row) {
    return new RequestKey(row.getCell("person").getText(), row.getCell("model").getText());
  }

  private static List<String> decodeNames(List<Row> rows, String column) {
    return mapRows(rows, row -> row.getCell(column).getText());
  }

  private List<Assignment> decodeAssignments(List<Row> rows, String timeColumn) {
    return mapRows(
        rows,
        row ->
            new Assignment(
                row.getCell("person").getText(),
                row.getCell("device").getText(),
                decodeTime(row, timeColumn)));
  }

  private @Nullable Long decodeTime(Row row, String column) {
    if (!capabilities.contains(Feature.TIMES)) {
      return null;
    }
    JsonValue time = row.getCell(column);
    return column.equals("due") && time.node().isNull() ? null : (Long) time.getTime();
  }

  private static <T> List<T> mapRows(List<Row> rows, Function<Row, T> decoder) {
    return rows.stream().map(decoder).toList();
  }
}
