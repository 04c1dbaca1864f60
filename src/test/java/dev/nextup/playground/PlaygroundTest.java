package dev.nextup.playground;

import static dev.nextup.cli.InProcess.runNextup;
import static dev.nextup.cli.InProcess.runNextupWithInput;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.nextup.ProcessResult;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaygroundTest {
  private record HttpResult(int status, String body) {}

  @AutoClose private static final Playground PLAYGROUND = Playground.startOnPort(0);
  private static final int PORT = URI.create(PLAYGROUND.getUrl()).getPort();
  private static final String HOST_HEADER = "Host: 127.0.0.1:" + PORT;

  private static final String FEATURE =
      """
      Feature: Kinds of line
        When in doubt, this is prose.

        Background:
          Given the stock is:
            | device | model |
            | dev1   | pixel |

        Scenario: A script
          Given this script runs:
            \"""
            request ana pixel
            \"""
          Then ana is offered dev1

        Scenario Outline: Rows
          When <who> requests a pixel
          Then it is accepted
          Examples:
            | who |
            | ben |
            | cy  |
      """;

  /** Uses a socket because HttpClient does not allow setting the Host header. */
  private static HttpResult sendRequest(String request, String body, String... headers)
      throws IOException {
    try (var socket = new Socket("127.0.0.1", PORT)) {
      var headerLines = new ArrayList<>(List.of(request + " HTTP/1.1", "Connection: close"));
      headerLines.addAll(List.of(headers));
      headerLines.add("Content-Length: " + body.getBytes(UTF_8).length);
      socket
          .getOutputStream()
          .write((String.join("\r\n", headerLines) + "\r\n\r\n" + body).getBytes(UTF_8));
      String response = new String(socket.getInputStream().readAllBytes(), UTF_8);
      return new HttpResult(
          Integer.parseInt(response.substring(9, 12)), response.split("\r\n\r\n", 2)[1]);
    }
  }

  private static JsonNode postJson(String action, String text) throws IOException {
    HttpResult result = sendRequest("POST /api/" + action, text, HOST_HEADER);
    assertThat(result.status).as("%s of %s: %s", action, text, result.body).isEqualTo(200);
    return new ObjectMapper().readTree(result.body);
  }

  private static List<String> toStrings(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).toList();
  }

  @Test
  void rejectsForeignHostAndOrigin() throws IOException {
    String local = "localhost:" + PORT;
    assertThat(sendRequest("GET /", "", "Host: " + local, "Origin: http://" + local).status)
        .isEqualTo(200);
    for (String request : List.of("GET /", "GET /main.js", "POST /api/run")) {
      assertThat(sendRequest(request, "").status).isEqualTo(403);
      for (String other :
          List.of("other.test:" + PORT, "localhost:1", local + ".other.test", "null")) {
        assertThat(sendRequest(request, "", "Host: " + other).status).isEqualTo(403);
        assertThat(sendRequest(request, "", HOST_HEADER, "Origin: http://" + other).status)
            .isEqualTo(403);
      }
      assertThat(sendRequest(request, "", HOST_HEADER, "Origin: null").status).isEqualTo(403);
    }
  }

  @Test
  void rejectsUnknownPathsMethodsAndInvalidParameters() throws IOException {
    for (String path :
        List.of("/pom.xml", "/../pom.xml", "/dev/nextup/cli/Main.class", "/api/run")) {
      assertThat(sendRequest("GET " + path, "", HOST_HEADER).status).isEqualTo(404);
    }
    assertThat(sendRequest("PUT /", "", HOST_HEADER).status).isEqualTo(405);
    assertThat(sendRequest("POST /api/run?line=x", "", HOST_HEADER))
        .isEqualTo(
            new HttpResult(400, "line: expected an integer from 0 to 2147483647, got \"x\"\n"));
  }

  @Test
  void rejectsBodyAboveSizeLimit() throws IOException {
    String maxBody = "#".repeat(1 << 20);
    assertThat(sendRequest("POST /api/run", maxBody, HOST_HEADER).status).isEqualTo(200);
    assertThat(sendRequest("POST /api/run", maxBody.repeat(3), HOST_HEADER))
        .isEqualTo(
            new HttpResult(
                413, "the request body exceeds the limit of 1 MB for a playground request\n"));
  }

  @Test
  void requestExceedingTimeoutReturns503() throws IOException, InterruptedException {
    try (var playground = new Playground(0, 1);
        var client = HttpClient.newHttpClient()) {
      HttpRequest request =
          HttpRequest.newBuilder(URI.create(playground.getUrl() + "api/plan?kind=pool"))
              .POST(BodyPublishers.ofString("workers=8&arrivals=1000/h&work=20s&days=3000"))
              .build();
      HttpResponse<String> response = client.send(request, BodyHandlers.ofString());
      assertThat(response.statusCode()).isEqualTo(503);
      assertThat(response.body()).startsWith("the execution time");
    }
  }

  @Test
  void planRejectsDemandOption() throws IOException {
    assertThat(postJson("plan?kind=pool", "workers=1&demand=pom.xml").get("problem").asText())
        .contains("a log cannot be replayed here");
  }

  @Test
  void portInUseIsInvalidInput() {
    var second = runNextup("playground", "--no-open", "--port", Integer.toString(PORT));
    assertThat(second.exitCode()).isEqualTo(2);
    assertThat(second.err()).contains("cannot listen on port " + PORT, "--port 0");
  }

  @Test
  void annotationsIncludeSourceRanges() throws IOException {
    JsonNode annotations =
        postJson("run", "submit a\nexpect a is waiting\nsumbit b\nexpect waiting: b")
            .get("annotations");
    assertThat(annotations).hasSize(2);
    assertThat(toStrings(annotations.at("/0/messages"))).contains("actual: a is running");
    assertThat(annotations.get(1).toString())
        .contains("\"kind\":\"ERROR\",\"line\":3,\"start\":0,\"end\":6");
  }

  @Test
  void examplesRowErrorMarksCellAndSuppressesLaterFailures() throws IOException {
    JsonNode response =
        postJson(
            "run?line=9",
            """
            Feature: F
              Scenario Outline: Retiring
                Given dev1 is stocked as a pixel
                When <device> is retired
                Then the shelf is empty
                Examples:
                  | device |
                  | dev1   |
                  | dev9   |
            """);
    assertThat(response.get("annotations")).hasSize(1);
    assertThat(response.at("/annotations/0").toString())
        .contains("\"line\":9,\"start\":8,\"end\":12");
    assertThat(response.get("scenarios").findValuesAsText("title"))
        .containsExactly("Retiring | dev1 |", "Retiring | dev9 |");
    assertThat(response.get("html").asText()).doesNotContain("does not hold", "marker failed");
  }

  @Test
  void scenarioWithoutExpectationCountsAsFailed() throws IOException {
    assertThat(postJson("run", "submit a").get("totals").findValuesAsText("text"))
        .containsExactly("1 failed");
  }

  @ParameterizedTest
  @CsvSource({
    "'Featur: F;  Scenario: S;    When submit a', 1, Feature:",
    "'Feature: F;  Scenaro: S;    When submit a', 2, Scenario:",
    "'Feature: F;  Scenario: S;    When submit a;  Scenaro Outline: T', 4, Scenario Outline:"
  })
  void misspelledTitleKeywordIsSuggestedOnce(String lines, int line, String keyword)
      throws IOException {
    JsonNode annotations = postJson("run", lines.replace(';', '\n')).get("annotations");
    assertThat(annotations.findValuesAsText("line")).containsExactly(Integer.toString(line));
    assertThat(toStrings(annotations.at("/0/messages")))
        .contains("did you mean \"" + keyword + "\"?");
  }

  @Test
  void statementInsertedAtAnyLineKeepsFeatureValid() throws IOException {
    for (int line = 1; line <= FEATURE.lines().count(); line++) {
      JsonNode point = postJson("state?line=" + line, FEATURE).get("insertionPoint");
      var lines = new ArrayList<>(FEATURE.lines().toList());
      lines.add(
          point.get("afterLine").asInt(), point.get("nextPrefix").asText() + "submit inserted");
      String extended = String.join("\n", lines);
      ProcessResult run = runNextupWithInput(extended, "run", "-");
      assertThat(run.exitCode()).as(extended).isZero();
      assertThat(run.out()).as(extended).contains("inserted starts");
    }
  }

  @Test
  void insertedExpectationsPreserveNextStepKeyword() throws IOException {
    String feature = "Feature: F\nScenario: S\nWhen job a is submitted\nAnd job a is cancelled";
    assertThat(toStrings(postJson("state?line=3", feature).get("expectations")))
        .containsExactly("And expect active: a token 1", "And expect waiting: none");
  }

  @Test
  void cursorSelectsScenarioAndSharedLinesPreserveSelection() throws IOException {
    assertThat(postJson("state?line=10&scenario=2", FEATURE).get("scenario").asInt()).isEqualTo(0);
    assertThat(postJson("state?line=17&scenario=0", FEATURE).get("scenario").asInt()).isEqualTo(1);
    assertThat(postJson("state?line=22&scenario=0", FEATURE).get("scenario").asInt()).isEqualTo(2);
    assertThat(postJson("state?line=17&scenario=2", FEATURE).get("html").asText())
        .contains("cy dev1");
    assertThat(postJson("state?line=5&scenario=2", FEATURE).get("scenario").asInt()).isEqualTo(2);
  }

  @Test
  void expectationsAfterRaceAreCommonToAllOutcomes() throws IOException {
    JsonNode state = postJson("state", "workers 2\nrace submit a | submit b");
    assertThat(state.get("html").asText()).contains("Outcome 2 of 2");
    assertThat(toStrings(state.get("expectations"))).containsExactly("expect waiting: none");
  }

  @Test
  void generatedExpectationsPassAtEveryLine() throws IOException {
    var texts = new ArrayList<>(Assets.EXAMPLES.values());
    texts.add(FEATURE);
    texts.add(
        "# language: fr\nFonctionnalité: F\n Scénario: S\n  Soit submit a\n  Alors it is accepted\n");
    int insertionCount = 0;
    for (String text : texts) {
      for (int line = 1; line <= text.lines().count(); line++) {
        JsonNode state = postJson("state?line=" + line, text);
        var lines = new ArrayList<>(text.lines().toList());
        insertionCount +=
            lines.addAll(state.get("line").asInt(), toStrings(state.get("expectations"))) ? 1 : 0;
        String extended = String.join("\n", lines);
        assertThat(runNextupWithInput(extended, "test", "-").exitCode()).as(extended).isZero();
      }
    }
    assertThat(insertionCount).isGreaterThan(100);
  }

  @Test
  void completionIncludesKeywordsAndDeclaredNames() throws IOException {
    assertThat(
            toStrings(
                postJson("complete?line=2&column=8", "submit build\ncancel b").get("candidates")))
        .contains("build");
    assertThat(toStrings(postJson("complete?line=14&column=6", FEATURE).get("candidates")))
        .containsExactly("Then");
    JsonNode device = postJson("complete?line=14&column=25", FEATURE);
    assertThat(device.toString()).isEqualTo("{\"start\":24,\"candidates\":[\"dev1\"]}");
  }

  @Test
  void highlightingDistinguishesStepsDescriptionsAndDocStrings() throws IOException {
    JsonNode lines = postJson("highlight", FEATURE);
    assertThat(lines.get(1).findValuesAsText("role")).containsExactly("COMMENT");
    assertThat(lines.get(11).findValuesAsText("role"))
        .containsExactly("KEYWORD", "PERSON", "MODEL");
    assertThat(lines.at("/13/1").toString())
        .isEqualTo("{\"role\":\"PERSON\",\"start\":9,\"end\":12}");
  }

  @Test
  void randomlyMutatedDocumentsReturnJson() throws IOException {
    var random = new SplittableRandom(6);
    var texts = new ArrayList<>(Assets.EXAMPLES.values());
    texts.addAll(List.of(FEATURE, FEATURE, FEATURE, ""));
    List<String> insertions =
        List.of("", "\n", "\r", "\"", "\"\"\"\n", "|", "@", "\uFEFF", "e\u0301", "😀", "\0");
    for (int iteration = 0; iteration < 120; iteration++) {
      var text = new StringBuilder(texts.get(random.nextInt(texts.size())));
      for (int editCount = random.nextInt(4); editCount > 0; editCount--) {
        int offset = random.nextInt(text.length() + 1);
        text.replace(
            offset, offset + random.nextInt(40), insertions.get(random.nextInt(insertions.size())));
      }
      String query =
          "?line=%d&column=%d&scenario=%d"
              .formatted(random.nextInt(30), random.nextInt(40), random.nextInt(5));
      for (String action : List.of("run", "highlight", "complete")) {
        assertThat(postJson(action + query, text.toString()).isContainerNode()).isTrue();
      }
    }
  }
}
