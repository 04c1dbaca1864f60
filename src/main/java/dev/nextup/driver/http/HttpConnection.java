package dev.nextup.driver.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.UnsupportedCommandException;
import dev.nextup.driver.Verb;
import dev.nextup.driver.http.HttpMapping.Operation;
import dev.nextup.driver.http.HttpMapping.Rejection;
import dev.nextup.driver.http.HttpTransport.Exchange;
import dev.nextup.driver.http.RequestTemplate.Request;
import dev.nextup.driver.protocol.ConfigCodec;
import dev.nextup.driver.protocol.DriverConnection;
import dev.nextup.driver.protocol.Json;
import dev.nextup.driver.protocol.JsonValue;
import dev.nextup.driver.protocol.MalformedMessageException;
import dev.nextup.driver.protocol.RequestCodec;
import dev.nextup.driver.protocol.StateDecoder;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An HTTP service. The fields of each JSON Lines request fill the placeholders of its mapping. */
public final class HttpConnection implements DriverConnection {
  private final HttpMapping mapping;
  private final HttpTransport transport;
  private final Set<Capability> capabilities;

  /** The scenario's own names are not secret, even if a header has the same value. */
  private final Set<String> sentNames = ConcurrentHashMap.newKeySet();

  private Captures captures = new Captures();
  private long time;

  public HttpConnection(
      HttpMapping mapping, long timeoutMillis, @Nullable Consumer<String> messageLog) {
    this.mapping = mapping;
    capabilities = mapping.deriveCapabilities();
    transport = new HttpTransport(mapping, timeoutMillis, messageLog);
  }

  @Override
  public Set<Capability> getCapabilities() {
    return capabilities;
  }

  /** A service whose {@code reset} does not take a setting is assumed to have its default. */
  @Override
  public List<String> listUnmappedSettings(EngineConfig config) {
    ObjectNode defaults = ConfigCodec.encodeReset(EngineConfig.DEFAULT);
    ObjectNode settings = ConfigCodec.encodeReset(config);
    return ConfigCodec.REQUIRED_SETTINGS.stream()
        .filter(name -> !mapping.usesVariable(RequestCodec.RESET, name))
        .filter(name -> !settings.path(name).equals(defaults.path(name)))
        .toList();
  }

  @Override
  public boolean canSend(Command command, Collection<Command> acceptedCommands) {
    var predicted = new Captures();
    for (Command accepted : acceptedCommands) {
      Operation operation = mapping.operations().get(accepted.verb().getProtocolName());
      for (String name : operation == null ? Set.<String>of() : operation.captures().keySet()) {
        predicted.putValue(accepted, name, Json.NODES.textNode(name));
      }
    }
    try {
      RequestCodec.encodeCommand(command)
          .forEach(fields -> renderCommand(command, fields, predicted));
      return true;
    } catch (UnsupportedCommandException e) {
      return false;
    }
  }

  @Override
  public void resetSystem(EngineConfig config) {
    time = 0;
    captures = new Captures();
    sentNames.clear();
    sendUnconditionalRequest(renderRequest(ConfigCodec.encodeReset(config)));
  }

  @Override
  public void advanceTo(long newTime) {
    time = newTime;
    sendUnconditionalRequest(renderRequest(RequestCodec.encodeAdvance(newTime)));
  }

  @Override
  public EventResult applyCommand(Command command) {
    EventResult result = EventResult.ACCEPTED;
    for (ObjectNode fields : RequestCodec.encodeCommand(command)) {
      fields.forEach(value -> sentNames.add(value.asText()));
      Request request = renderCommand(command, fields, captures);
      if (command.verb() == Verb.STOCK) {
        sendUnconditionalRequest(request);
      } else {
        result = sendEvent(command, request);
      }
    }
    return result;
  }

  private Request renderCommand(Command command, ObjectNode fields, Captures knownCaptures) {
    String name = command.verb().getProtocolName();
    List<String> optionalOperands = RequestCodec.listOptionalOperands(command.verb());
    for (String operand : optionalOperands) {
      if (fields.has(operand) && !mapping.usesVariable(name, operand)) {
        throw new UnsupportedCommandException(operand + " in " + name);
      }
    }
    ObjectNode variables = knownCaptures.copyValues(command).setAll(fields);
    variables.setAll(createClockVariables());
    for (String variable : mapping.getOperation(name).request().variableNames()) {
      if (!variables.has(variable) && !optionalOperands.contains(variable)) {
        throw new UnsupportedCommandException(name + " before " + variable + " is captured");
      }
    }
    return renderRequest(variables);
  }

  private Request renderRequest(ObjectNode fields) {
    String name = fields.path("op").asText();
    Request request =
        mapping.getOperation(name).request().renderRequest(createClockVariables().setAll(fields));
    if (request == null) {
      throw new UnsupportedCommandException(name + " without a value that its path needs");
    }
    return request;
  }

  private ObjectNode createClockVariables() {
    ObjectNode variables = RequestCodec.encodeAdvance(time).without("op");
    return variables.put("timestamp", JsonValue.START_INSTANT.plusMillis(time).toString());
  }

  /** Sends an operation that cannot be rejected. */
  private void sendUnconditionalRequest(Request request) {
    Exchange exchange = transport.sendRequest(request, transport.createDeadline());
    if (!exchange.isSuccessful()) {
      throw transport.createFailure("unexpected HTTP status " + exchange.status(), exchange);
    }
  }

  private EventResult sendEvent(Command command, Request request) {
    Exchange exchange = transport.sendRequest(request, transport.createDeadline());
    try {
      if (exchange.isSuccessful()) {
        captureValues(command, exchange);
        return EventResult.ACCEPTED;
      }
      return decodeRejection(exchange);
    } catch (MalformedMessageException e) {
      throw transport.createFailure("malformed response: " + e.getMessage(), exchange);
    }
  }

  private void captureValues(Command command, Exchange exchange) {
    mapping
        .getOperation(command.verb().getProtocolName())
        .captures()
        .forEach(
            (name, pointer) -> {
              JsonValue value = JsonValue.parseText(exchange.body()).resolvePointer(pointer);
              if (!value.isPresent()) {
                throw value.createTypeError("a value to capture as " + name);
              }
              captures.putValue(command, name, value.node());
            });
  }

  private EventResult decodeRejection(Exchange exchange) {
    Rejection rejection = mapping.rejection();
    if (!rejection.statuses().contains(exchange.status())) {
      throw transport.createFailure(
          "unexpected HTTP status %d, which is not 2xx and not in rejection.status"
              .formatted(exchange.status()),
          exchange);
    }
    if (rejection.reason() == null) {
      return EventResult.reject(null);
    }
    String code = JsonValue.parseText(exchange.body()).resolvePointer(rejection.reason()).getText();
    return EventResult.reject(
        rejection.reasons().getOrDefault(code, mapping.redactor().redactText(code)));
  }

  @Override
  public StateSnapshot readState(Set<StateField> fields, Collection<String> models) {
    var decoder = new StateDecoder(capabilities);
    var fetcher =
        new StateFetcher(
            mapping,
            transport,
            createClockVariables(),
            name -> sentNames.contains(name) ? name : mapping.redactor().redactText(name));
    fields.forEach(field -> fetcher.fetchField(field, models, decoder));
    return decoder.buildState();
  }

  @Override
  public void close() {
    transport.close();
  }
}
