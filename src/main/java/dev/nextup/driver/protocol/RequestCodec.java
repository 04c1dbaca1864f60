package dev.nextup.driver.protocol;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nextup.driver.Command;
import dev.nextup.driver.Verb;
import dev.nextup.holds.Device;
import dev.nextup.rules.Priority;
import java.util.List;

/** Converts commands to requests and back. A request has an {@code op} and its operands. */
public final class RequestCodec {
  public static final String HELLO = "hello";
  public static final String RESET = "reset";
  public static final String ADVANCE = "advance";
  public static final String STATE = "state";
  public static final int PROTOCOL_VERSION = 1;

  private RequestCodec() {}

  public static ObjectNode createRequest(String operation) {
    return Json.NODES.objectNode().put("op", operation);
  }

  public static ObjectNode encodeAdvance(long time) {
    return createRequest(ADVANCE).set("minute", Json.toMinutes(time));
  }

  /** Returns the keys that every request for {@code verb} has. */
  public static List<String> listRequiredOperands(Verb verb) {
    return switch (verb.getOperands()) {
      case JOB, JOB_AND_TOKEN -> List.of("job");
      case PERSON_AND_MODEL, PERSON_AND_ITEM -> List.of("person", "model");
      case WORKER_COUNT -> List.of("workers");
      case DEVICE -> List.of("device");
      case SUPPLIES -> List.of("model", "device");
    };
  }

  /** Returns the keys that a request for {@code verb} has only if the scenario states them. */
  public static List<String> listOptionalOperands(Verb verb) {
    return switch (verb.getOperands()) {
      case JOB_AND_TOKEN -> List.of("token");
      case PERSON_AND_ITEM -> List.of("device");
      case JOB, PERSON_AND_MODEL -> verb.takesPriority() ? List.of("priority") : List.of();
      case WORKER_COUNT, DEVICE, SUPPLIES -> List.of();
    };
  }

  /** Returns one request, or for stock one for each device. */
  public static List<ObjectNode> encodeCommand(Command command) {
    ObjectNode request = createRequest(command.verb().getProtocolName());
    return switch (command) {
      case Command.OfJob ofJob -> {
        putPriority(request.put("job", ofJob.job()), ofJob.priority());
        yield List.of(ofJob.token() == null ? request : request.put("token", ofJob.token()));
      }
      case Command.OfPerson ofPerson -> {
        request.put("person", ofPerson.person()).put("model", ofPerson.model());
        putPriority(request, ofPerson.priority());
        yield List.of(
            ofPerson.device() == null ? request : request.put("device", ofPerson.device()));
      }
      case Command.OfDevice ofDevice -> List.of(request.put("device", ofDevice.device()));
      case Command.Resize resize -> List.of(request.put("workers", resize.workers()));
      case Command.Stock stock ->
          stock.getDevices().stream().map(device -> encodeStock(request, device)).toList();
    };
  }

  private static void putPriority(ObjectNode request, int priority) {
    if (priority != Priority.DEFAULT) {
      request.put("priority", priority);
    }
  }

  private static ObjectNode encodeStock(ObjectNode request, Device device) {
    return request.deepCopy().put("model", device.model()).put("device", device.id());
  }

  static Command decodeCommand(Verb verb, JsonValue request) {
    JsonValue job = request.getProperty("job");
    JsonValue token = request.getProperty("token");
    JsonValue person = request.getProperty("person");
    JsonValue model = request.getProperty("model");
    JsonValue device = request.getProperty("device");
    int priority = request.getProperty("priority").getInteger(Priority.DEFAULT);
    return switch (verb.getOperands()) {
      case JOB -> new Command.OfJob(verb, job.getText(), null, priority);
      case WORKER_COUNT -> new Command.Resize(request.getProperty("workers").getInteger());
      case JOB_AND_TOKEN ->
          new Command.OfJob(verb, job.getText(), token.isPresent() ? token.getInteger() : null);
      case PERSON_AND_MODEL ->
          new Command.OfPerson(verb, person.getText(), model.getText(), null, priority);
      case PERSON_AND_ITEM ->
          new Command.OfPerson(
              verb,
              person.getText(),
              model.getText(),
              device.isPresent() ? device.getText() : null);
      case DEVICE -> new Command.OfDevice(verb, device.getText());
      case SUPPLIES ->
          new Command.Stock(
              List.of(new Command.Supply(model.getText(), List.of(device.getText()))));
    };
  }
}
