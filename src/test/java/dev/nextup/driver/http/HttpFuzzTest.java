package dev.nextup.driver.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.Fuzz;
import dev.nextup.driver.DriverFuzz;
import dev.nextup.io.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A mutated mapping or response body gives a result or an error, never an internal error. */
class HttpFuzzTest {
  private static final int ITERATION_COUNT = Fuzz.scaleIterations(100);

  /** A mapping without its baseUrl, which is never mutated. */
  private static final String MAPPING =
      """
      headers: {X-Team: "lab {person}"}
      operations:
        reset:
          request: POST /reset
          body: {offer: "{offerMinutes}", flags: [1, true, null]}
        advance: {request: PUT /clock, body: {now: "{timestamp}"}}
        stock: {request: "POST /devices/{device}"}
        request: {request: POST /holds, body: {user: "{person}"}, capture: {holdId: /id}}
        claim: {request: "POST /loans?user={person}&device={device}"}
      rejection: {status: [409], reason: /code, reasons: {NO_OFFER: no-offer}}
      state:
        queues: {request: "GET /queue?model={model}", items: /holds, person: /user, next: /next}
        offers: {request: GET /offers, items: "", person: /user, device: /id, until: /until}
      """;

  private static final Map<String, String> BODIES_BY_PATH =
      Map.of(
          "/holds", "{\"id\":7}",
          "/loans", "{\"code\":\"NO_OFFER\"}",
          "/queue", "{\"holds\":[{\"user\":\"cy\"}],\"next\":\"page2\"}",
          "/page2", "{\"holds\":[],\"next\":null}",
          "/offers", "[{\"user\":\"ana\",\"id\":\"d1\",\"until\":\"2024-01-01T02:00:00Z\"}]");
  private static final List<String> YAML_FRAGMENTS =
      List.of(
          "{",
          "}",
          "[",
          "]",
          ":",
          ",",
          "\"",
          "'",
          "#",
          "?",
          "%",
          "~",
          "\\",
          "|",
          "-",
          "/",
          "\n",
          "\t",
          " ",
          "&a ",
          "*a",
          "<<: ",
          "!!int ",
          "!x ",
          "---\n",
          "${",
          "{minute}",
          "{device}",
          "{model}",
          "\\ud800",
          "\\UFFFFFFFF",
          "\\x",
          "\\n",
          "\0",
          "é",
          "😀",
          "0x1F",
          ".inf",
          "1e999");

  @TempDir Path directory;
  private final Fuzz fuzz = new Fuzz();
  private final DriverFuzz driverFuzz = new DriverFuzz(fuzz);
  private StubService service;

  @BeforeEach
  void startService() throws IOException {
    service = new StubService();
    BODIES_BY_PATH.forEach(this::setBody);
    assertThat(DriverFuzz.runPassingScenario(writeMapping(MAPPING)).out()).startsWith("1 passed");
  }

  @AfterEach
  void stopService() {
    service.close();
  }

  private void setBody(String path, String body) {
    service.setResponse(path, path.equals("/loans") ? 409 : 200, body);
  }

  private String writeMapping(String text) throws IOException {
    byte[] bytes = ("baseUrl: \"" + service.getUrl() + "\"\n" + text).getBytes(UTF_8);
    return Files.write(directory.resolve("lab.yaml"), bytes).toString();
  }

  @Test
  void mutatedMappingsCauseNoInternalErrorOrFalsePass() throws IOException {
    for (int iteration = 0; iteration < ITERATION_COUNT * 5; iteration++) {
      String text = fuzz.mutateText(MAPPING, YAML_FRAGMENTS);
      String file = writeMapping(text);
      try {
        // No request is sent until the mapping is known to address the stub.
        assertThat(HttpMapping.readFile(file, Map.of()).baseUrl()).hasToString(service.getUrl());
      } catch (InvalidInputException e) {
        assertThat(e.getMessage()).as(text).containsPattern(Pattern.quote(file) + ":\\d+:\\d+: ");
        continue;
      }
      driverFuzz.assertValidRun(file, text);
      service.requests.clear();
    }
    assertThat(driverFuzz.getExitCodes()).contains(0, 1);
  }

  @Test
  void mutatedBodiesCauseNoInternalErrorOrFalsePass() throws IOException {
    String file = writeMapping(MAPPING);
    List<String> paths = BODIES_BY_PATH.keySet().stream().sorted().toList();
    for (int iteration = 0; iteration < ITERATION_COUNT; iteration++) {
      String path = fuzz.pickOne(paths);
      String body = driverFuzz.mutateJson(BODIES_BY_PATH.get(path));
      assertThat(body).as("a link with a slash could name a host").doesNotContain("/");
      setBody(path, body);
      driverFuzz.assertValidRun(file, path + " " + body);
      setBody(path, BODIES_BY_PATH.get(path));
      service.requests.clear();
    }
    assertThat(driverFuzz.getExitCodes()).contains(0, 1);
  }
}
