package dev.nextup.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A minimal language client, which edits one file and waits for the correct diagnostics. */
final class EditorSession implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int TIMEOUT_SECONDS = 60;
  private static final String LENGTH_HEADER = "Content-Length: ";

  private final Process server;
  private final String uri;
  private int version = 1;

  /** Starts {@code command}, initializes it for {@code workspace}, and opens {@code file}. */
  EditorSession(ProcessBuilder command, Path workspace, Path file) throws IOException {
    server = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
    CompletableFuture.delayedExecutor(TIMEOUT_SECONDS, TimeUnit.SECONDS).execute(server::destroy);
    uri = file.toUri().toString();
    String rootUri = workspace.toUri().toString();
    var params =
        Map.of(
            "rootUri", rootUri,
            "workspaceFolders", List.of(Map.of("uri", rootUri, "name", "benchmark")),
            "capabilities", Map.of("workspace", Map.of("configuration", true)));
    writeMessage(Map.of("id", 1, "method", "initialize", "params", params));
    JsonNode message;
    do {
      message = readMessage();
    } while (!message.has("result"));
    writeMessage(Map.of("method", "initialized", "params", Map.of()));
    var document =
        Map.of(
            "uri",
            uri,
            "languageId",
            "gherkin",
            "version",
            version,
            "text",
            Files.readString(file));
    writeMessage(
        Map.of("method", "textDocument/didOpen", "params", Map.of("textDocument", document)));
  }

  /** Replaces the line at the 0-based {@code lineIndex}. */
  void replaceLine(int lineIndex, String text) throws IOException {
    var range =
        Map.of(
            "start",
            Map.of("line", lineIndex, "character", 0),
            "end",
            Map.of("line", lineIndex + 1, "character", 0));
    var params =
        Map.of(
            "textDocument", Map.of("uri", uri, "version", ++version),
            "contentChanges", List.of(Map.of("range", range, "text", text + "\n")));
    writeMessage(Map.of("method", "textDocument/didChange", "params", params));
  }

  /** Reads messages until the published diagnostics are exactly at {@code lineIndexes}. */
  void waitForDiagnostics(List<Integer> lineIndexes) throws IOException {
    while (true) {
      JsonNode message = readMessage();
      if (message.path("method").asText().equals("textDocument/publishDiagnostics")
          && message
              .at("/params/diagnostics")
              .valueStream()
              .map(diagnostic -> diagnostic.at("/range/start/line").asInt())
              .toList()
              .equals(lineIndexes)) {
        return;
      }
    }
  }

  /** Reads one message. If it is a request, responds with the default settings. */
  private JsonNode readMessage() throws IOException {
    InputStream in = server.getInputStream();
    var header = new StringBuilder();
    while (header.indexOf("\r\n\r\n") < 0) {
      int next = in.read();
      if (next < 0) {
        throw new IllegalStateException(
            "the server exited or timed out before it published the expected diagnostics");
      }
      header.append((char) next);
    }
    int length = Integer.parseInt(header.substring(LENGTH_HEADER.length(), header.indexOf("\r")));
    JsonNode message = JSON.readTree(in.readNBytes(length));
    if (message.has("id") && message.has("method")) {
      writeMessage(Map.of("id", message.get("id"), "result", List.of(Map.of())));
    }
    return message;
  }

  private void writeMessage(Map<String, Object> fields) throws IOException {
    var message = new HashMap<>(fields);
    message.put("jsonrpc", "2.0");
    byte[] body = JSON.writeValueAsBytes(message);
    OutputStream out = server.getOutputStream();
    out.write((LENGTH_HEADER + body.length + "\r\n\r\n").getBytes(UTF_8));
    out.write(body);
    out.flush();
  }

  @Override
  public void close() {
    server.destroy();
    server.onExit().join();
  }
}
