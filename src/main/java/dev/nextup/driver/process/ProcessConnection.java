package dev.nextup.driver.process;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.Verb;
import dev.nextup.driver.protocol.ConfigCodec;
import dev.nextup.driver.protocol.DriverConnection;
import dev.nextup.driver.protocol.JsonValue;
import dev.nextup.driver.protocol.RequestCodec;
import dev.nextup.driver.protocol.ResponseCodec;
import dev.nextup.driver.protocol.StateDecoder;
import java.util.Collection;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A driver process that implements the JSON Lines protocol. */
public final class ProcessConnection implements DriverConnection {
  private final JsonLinesClient client;
  private final Set<Capability> capabilities;

  /** Starts {@code command} and sends {@code hello}. */
  public ProcessConnection(
      String command, long timeoutMillis, @Nullable Consumer<String> messageLog) {

    ObjectNode hello =
        RequestCodec.createRequest(RequestCodec.HELLO)
            .put("protocol", RequestCodec.PROTOCOL_VERSION);
    client = new JsonLinesClient(command, timeoutMillis, messageLog);
    capabilities = client.sendRequest(hello, ResponseCodec::decodeHello);
  }

  @Override
  public Set<Capability> getCapabilities() {
    return capabilities;
  }

  @Override
  public void resetSystem(EngineConfig config) {
    client.sendRequest(ConfigCodec.encodeReset(config), ProcessConnection::decodeAcknowledgement);
  }

  @Override
  public void advanceTo(long time) {
    client.sendRequest(RequestCodec.encodeAdvance(time), ProcessConnection::decodeAcknowledgement);
  }

  @Override
  public EventResult applyCommand(Command command) {
    EventResult result = EventResult.ACCEPTED;
    for (ObjectNode request : RequestCodec.encodeCommand(command)) {
      result =
          client.sendRequest(
              request,
              response ->
                  command.verb() == Verb.STOCK
                      ? decodeAcknowledgement(response)
                      : ResponseCodec.decodeResult(response, capabilities));
    }
    return result;
  }

  /** Decodes the response to an operation that cannot be rejected. */
  private static EventResult decodeAcknowledgement(JsonValue response) {
    JsonValue accepted = response.getProperty("accepted");
    if (!accepted.node().asBoolean(true) && accepted.isPresent()) {
      throw accepted.createTypeError("no rejection of this operation");
    }
    return EventResult.ACCEPTED;
  }

  @Override
  public StateSnapshot readState(Set<StateField> fields, Collection<String> models) {
    return client.sendRequest(
        RequestCodec.createRequest(RequestCodec.STATE),
        response -> new StateDecoder(capabilities).decodeResponse(response, fields));
  }

  @Override
  public void close() {
    client.close();
  }
}
