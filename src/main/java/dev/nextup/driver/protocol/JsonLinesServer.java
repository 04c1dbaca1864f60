package dev.nextup.driver.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.nextup.driver.Command;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.StateView;
import dev.nextup.driver.SystemDriver;
import dev.nextup.driver.Verb;
import dev.nextup.io.BoundedLineReader;
import dev.nextup.io.InvalidInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** Exposes a {@link SystemDriver} over JSON Lines, so that {@code --driver} can start it. */
public final class JsonLinesServer {
  private final SystemDriver driver;
  private final PrintWriter out;
  private final Set<String> models = new ConcurrentSkipListSet<>();

  private JsonLinesServer(SystemDriver driver, PrintWriter out) {
    this.driver = driver;
    this.out = out;
  }

  /**
   * Responds to the requests on {@code in} until it ends, and then closes {@code driver}. Each
   * request runs on its own thread, so the lanes of a race are concurrent.
   */
  public static void serve(SystemDriver driver, InputStream in, OutputStream out)
      throws IOException {
    try (driver;
        ExecutorService executor = Executors.newCachedThreadPool()) {
      var writer = new PrintWriter(new OutputStreamWriter(out, UTF_8));
      new JsonLinesServer(driver, writer).readRequests(in, executor);
    }
  }

  /** Responds to one request at a time, for a {@code driver} that is not thread-safe. */
  public static void serveSequentially(SystemDriver driver, InputStream in, PrintWriter out)
      throws IOException {
    try (driver) {
      new JsonLinesServer(driver, out).readRequests(in, Runnable::run);
    }
  }

  private void readRequests(InputStream in, Executor executor) throws IOException {
    var reader = new BoundedLineReader(in, () -> {});
    while (!out.checkError()) {
      try {
        String line = reader.readLine();
        if (line == null) {
          return;
        } else if (!line.isBlank()) {
          executor.execute(() -> handleLine(line));
        }
      } catch (InvalidInputException lineTooLong) {
        writeResponse(Json.NODES.nullNode(), encodeError(lineTooLong));
      }
    }
  }

  private void handleLine(String line) {
    JsonNode id = Json.NODES.nullNode();
    ObjectNode response;
    try {
      JsonValue request = JsonValue.parseText(line);
      id = request.getProperty("id").isPresent() ? request.getProperty("id").node() : id;
      response = handleRequest(request);
    } catch (RuntimeException | AssertionError e) {
      response = encodeError(e);
    }
    writeResponse(id, response);
  }

  private static ObjectNode encodeError(Throwable error) {
    return Json.NODES
        .objectNode()
        .put("error", Objects.toString(error.getMessage(), error.toString()));
  }

  private synchronized void writeResponse(JsonNode id, ObjectNode response) {
    out.write(Json.formatNode(Json.NODES.objectNode().<ObjectNode>set("id", id).setAll(response)));
    out.write('\n');
    out.flush();
  }

  private ObjectNode handleRequest(JsonValue request) {
    JsonValue operation = request.getProperty("op");
    switch (operation.getText()) {
      case RequestCodec.HELLO -> {
        JsonValue version = request.getProperty("protocol");
        if (version.getInteger() != RequestCodec.PROTOCOL_VERSION) {
          throw version.createTypeError(Integer.toString(RequestCodec.PROTOCOL_VERSION));
        }
        return ResponseCodec.encodeHello(driver.getCapabilities());
      }
      case RequestCodec.RESET -> {
        driver.reset(ConfigCodec.decodeReset(request));
        models.clear();
      }
      case RequestCodec.ADVANCE -> driver.advanceTo(request.getProperty("minute").getTime());
      case RequestCodec.STATE -> {
        return StateEncoder.encodeState(readState());
      }
      default -> {
        return applyCommand(RequestCodec.decodeCommand(resolveVerb(operation), request));
      }
    }
    return Json.NODES.objectNode();
  }

  private Verb resolveVerb(JsonValue operation) {
    return Stream.of(Verb.values())
        .filter(verb -> verb.getProtocolName().equals(operation.getText()))
        .filter(driver.getCapabilities()::contains)
        .findFirst()
        .orElseThrow(() -> operation.createTypeError("a supported operation"));
  }

  private ObjectNode applyCommand(Command command) {
    if (command instanceof Command.OfPerson ofPerson) {
      models.add(ofPerson.model());
    }
    EventResult result = driver.apply(command);
    return command.verb() == Verb.STOCK && result.accepted()
        ? Json.NODES.objectNode()
        : ResponseCodec.encodeResult(result);
  }

  private StateSnapshot readState() {
    StateView state = driver.readState();
    Set<StateField> fields = EnumSet.allOf(StateField.class);
    fields.retainAll(driver.getCapabilities());
    return StateSnapshot.copyOf(state, fields, models);
  }
}
