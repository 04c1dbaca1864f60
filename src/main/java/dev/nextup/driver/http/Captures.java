package dev.nextup.driver.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nextup.driver.Command;
import dev.nextup.driver.Verb;
import dev.nextup.driver.protocol.Json;
import dev.nextup.driver.protocol.RequestCodec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The latest values captured from responses, for each job and each person and model. */
final class Captures {
  private final Map<List<String>, ObjectNode> valuesBySubject = new HashMap<>();

  static boolean isSupported(Verb verb) {
    List<String> operands = RequestCodec.listRequiredOperands(verb);
    return operands.contains("job") || operands.contains("person");
  }

  synchronized void putValue(Command command, String name, JsonNode value) {
    valuesBySubject
        .computeIfAbsent(getSubject(command), subject -> Json.NODES.objectNode())
        .set(name, value);
  }

  /** Returns a copy of the values that {@code command} can refer to. */
  synchronized ObjectNode copyValues(Command command) {
    return valuesBySubject.getOrDefault(getSubject(command), Json.NODES.objectNode()).deepCopy();
  }

  private static List<String> getSubject(Command command) {
    if (command instanceof Command.OfPerson ofPerson) {
      return List.of(ofPerson.person(), ofPerson.model());
    }
    return command instanceof Command.OfJob ofJob ? List.of(ofJob.job()) : List.of();
  }
}
