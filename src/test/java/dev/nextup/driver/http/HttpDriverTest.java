package dev.nextup.driver.http;

import static dev.nextup.cli.InProcess.runNextupWithInput;
import static dev.nextup.driver.http.StubService.sendResponse;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import dev.nextup.ProcessResult;
import dev.nextup.driver.Command;
import dev.nextup.driver.Verb;
import dev.nextup.driver.session.DriverOptions;
import dev.nextup.driver.session.DriverSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HttpDriverTest {
  private static final String OPERATIONS =
      """
      operations:
        reset: {request: POST /reset, body: {offer: "{offerMinutes}", label: "v{offerMinutes}", n: 1}}
        advance: {request: PUT /clock, body: {now: "{timestamp}"}}
        stock: {request: POST /devices, body: {id: "{device}"}}
        request: {request: "POST /{model}/holds", body: {user: "{person}"}, capture: {holdId: /id}}
        claim: {request: "POST /loans?user={person}&device={device}", headers: {X-User: "{person}"}}
        withdraw: {request: "DELETE /holds/{holdId}"}
      rejection: {status: [409], reason: /code, reasons: {NO_OFFER: no-offer}}
      """;
  private static final String QUEUES_MAPPING =
      "state: {queues: {request: 'GET /{model}/queue', items: /holds, person: /user, next: /next}}";
  private static final String CLAIM_SCENARIO =
      "stock pixel: d1\nclaim ana pixel\nexpect accepted\n";
  private static final String EMPTY_QUEUE_SCENARIO = "stock pixel: d1\nexpect queue pixel: none\n";
  private static final String ONE_FAILURE_SUMMARY = "0 passed, 1 failed, 0 unsupported\n";

  @TempDir Path directory;
  private StubService service;

  @BeforeEach
  void startService() throws IOException {
    service = new StubService();
    service.setResponse("/pixel/holds", 201, "{\"id\":\"h/7\"}");
  }

  @AfterEach
  void stopService() {
    service.close();
  }

  private String writeMapping(String additions) throws IOException {
    String text = "baseUrl: " + service.getUrl() + "\n" + OPERATIONS + additions;
    return Files.writeString(directory.resolve("lab.yaml"), text).toString();
  }

  private ProcessResult runTest(String additions, String scenario, String... options)
      throws IOException {
    return runNextupWithInput(
        scenario,
        Stream.concat(
                Stream.of("test", "-", "--driver", writeMapping(additions)), Stream.of(options))
            .toArray(String[]::new));
  }

  @Test
  void placeholdersResolveToFieldsClockAndCaptures() throws IOException {
    String scenario =
        """
        stock pixel: d2, d10
        offers last 90s
        request ana pixel at 30
        withdraw ana pixel
        claim ana d2
        expect accepted
        """;

    assertThat(runTest("", scenario).exitCode()).isZero();
    assertThat(service.requests)
        .containsExactly(
            "POST /reset {\"offer\":1.5,\"label\":\"v1.5\",\"n\":1}",
            "POST /devices {\"id\":\"d10\"}",
            "POST /devices {\"id\":\"d2\"}",
            "PUT /clock {\"now\":\"2024-01-01T00:30:00Z\"}",
            "POST /pixel/holds {\"user\":\"ana\"}",
            "DELETE /holds/h%2F7",
            "POST /loans?user=ana&device=d2");
  }

  @Test
  void namesAreEscapedInUrlsBodiesAndHeaders() throws IOException {
    var headers = new ArrayList<String>();
    service.setResponse("/%2E%2E/holds", 200, "{\"id\":1}");
    service.setHandler(
        "/loans",
        exchange -> {
          headers.add(exchange.getRequestHeaders().getFirst("X-User"));
          sendResponse(exchange, 200, "{}");
        });
    String name = "\"é&a=\\\"{model} ${HOME}\"";

    runTest("", "request %s \"..\"\nclaim %s \"..\"\nexpect accepted\n".formatted(name, name));

    assertThat(service.requests.subList(1, 3))
        .containsExactly(
            "POST /%2E%2E/holds {\"user\":\"é&a=\\\"{model} ${HOME}\"}",
            "POST /loans?user=%C3%A9%26a%3D%22%7Bmodel%7D%20%24%7BHOME%7D");
    assertThat(headers).containsExactly("%C3%A9&a=\"{model} ${HOME}");
  }

  @ParameterizedTest
  @CsvSource({"NO_OFFER, 0", "no-offer, 0", "LOCKED, 1"})
  void reasonIsTranslatedOrUsedVerbatim(String code, int exitCode) throws IOException {
    service.setResponse("/loans", 409, "{\"code\":\"" + code + "\"}");

    assertThat(runTest("", "claim ana pixel\nexpect rejected because no-offer\n").exitCode())
        .isEqualTo(exitCode);
  }

  @ParameterizedTest
  @CsvSource({
    "withdraw ana pixel, withdraw before holdId is captured",
    "return ana pixel, return",
    "loans last 1h, loanMinutes",
    "one loan each, oneLoanEach",
    "request ben pixel priority 1, priority"
  })
  void unmappedStatementIsUnsupported(String statement, String missing) throws IOException {
    assertThat(runTest("", statement + "\nrequest ana pixel\nexpect accepted\n").out())
        .contains("the driver does not support: " + missing + "\n")
        .endsWith("0 passed, 0 failed, 1 unsupported\n");
  }

  @Test
  void canSendRequiresCaptureForSameSubject() throws IOException {
    var withdraw = new Command.OfPerson(Verb.WITHDRAW, "ana", "pixel");
    try (var session = DriverSession.openDriver(writeMapping(""), DriverOptions.DEFAULT)) {
      for (String person : List.of("ana", "ben")) {
        assertThat(
                session.canSend(
                    withdraw, List.of(new Command.OfPerson(Verb.REQUEST, person, "pixel"))))
            .isEqualTo(person.equals("ana"));
      }
    }
  }

  @Test
  void stateFollowsPagesAndParsesInstants() throws IOException {
    service.setHandler(
        "/offers",
        exchange ->
            sendResponse(
                exchange,
                200,
                exchange.getRequestURI().getQuery() == null
                    ? "{\"all\":[],\"next\":\"?page=2\"}"
                    : "{\"all\":[{\"u\":\"ana\",\"d\":\"d1\",\"t\":\"2024-01-01T03:00:00+01:00\"}]}"));
    String state =
        "state: {offers: {request: GET /offers, items: /all, person: /u, device: /d, until: /t, next: /next}}";

    assertThat(
            runTest(state, "stock pixel: d1\nrequest ana pixel\nexpect offers: ana d1 until 120\n")
                .out())
        .isEqualTo("1 passed, 0 failed, 0 unsupported\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          500 | crashed                            | response: 500 crashed
          409 | {}                                 | unexpected HTTP status 409
          200 | <html>                             | invalid JSON
          200 | {"items":[]}                       | /holds: expected an array, got no value
          200 | {"holds":[{"name":"ana"}]}         | /holds/0/user: expected a string
          200 | {"holds":[],"next":"/pixel/queue"} | a page that was already read
          """)
  void invalidStateResponseFails(int status, String body, String message) throws IOException {
    service.setResponse("/pixel/queue", status, body);

    assertThat(runTest(QUEUES_MAPPING, EMPTY_QUEUE_SCENARIO).out())
        .contains(message, "request:  GET /pixel/queue")
        .endsWith(ONE_FAILURE_SUMMARY);
  }

  @Test
  void unboundedPaginationFails() throws IOException {
    var pageNumber = new AtomicInteger();
    service.setHandler(
        "/pixel/queue",
        exchange ->
            sendResponse(
                exchange,
                200,
                "{\"holds\":[],\"next\":\"?p=" + pageNumber.incrementAndGet() + "\"}"));

    assertThat(runTest(QUEUES_MAPPING, EMPTY_QUEUE_SCENARIO, "--timeout", "2s").out())
        .contains("the pages did not end")
        .endsWith(ONE_FAILURE_SUMMARY);
  }

  @Test
  void crossOriginRedirectsAndPageLinksAreRejected() throws IOException {
    try (var other = new StubService()) {
      service.setResponse(
          "/pixel/queue", 200, "{\"holds\":[],\"next\":\"" + other.getUrl() + "/\"}");
      service.setHandler(
          "/loans",
          exchange -> {
            exchange.getResponseHeaders().add("Location", other.getUrl());
            sendResponse(exchange, 307, "{}");
          });

      assertThat(runTest(QUEUES_MAPPING, EMPTY_QUEUE_SCENARIO).out())
          .contains("the origin of baseUrl");
      assertThat(runTest("", CLAIM_SCENARIO).out()).contains("unexpected HTTP status 307");
      assertThat(other.requests).isEmpty();
    }
  }

  @Test
  void incompleteBodyTimesOut() throws IOException {
    service.setHandler(
        "/loans",
        exchange -> {
          exchange.sendResponseHeaders(200, 100);
          exchange.getResponseBody().flush();
        });

    assertThat(runTest("", CLAIM_SCENARIO, "--timeout", "2s").out())
        .contains("no complete response within the timeout of 2s")
        .endsWith(ONE_FAILURE_SUMMARY);
  }

  @Test
  void unboundedBodyExceedsLimit() throws IOException {
    service.setHandler(
        "/loans",
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          byte[] chunk = new byte[1 << 20];
          while (true) {
            exchange.getResponseBody().write(chunk);
          }
        });

    assertThat(runTest("", CLAIM_SCENARIO, "--timeout", "1m").out())
        .contains("exceeds the limit of 64 MB")
        .endsWith(ONE_FAILURE_SUMMARY);
  }

  @Test
  void droppedRequestIsNotRetried() throws IOException {
    service.setHandler("/loans", HttpExchange::close);

    assertThat(runTest("", CLAIM_SCENARIO).out())
        .contains("the request failed")
        .endsWith(ONE_FAILURE_SUMMARY);
    assertThat(service.requests).containsOnlyOnce("POST /loans?user=ana");
  }

  @Test
  void connectionToPythonServerIsNotReused() throws IOException {
    var clientPorts = new ArrayList<Integer>();
    for (String path : List.of("/reset", "/devices", "/loans")) {
      service.setHandler(
          path,
          exchange -> {
            clientPorts.add(exchange.getRemoteAddress().getPort());
            exchange.getResponseHeaders().add("Server", "BaseHTTP/0.6 Python/3.11.2");
            sendResponse(exchange, 200, "{}");
          });
    }

    assertThat(runTest("", CLAIM_SCENARIO).exitCode()).isZero();
    assertThat(clientPorts).hasSize(3).doesNotHaveDuplicates();
  }

  @Test
  void headerValuesAppearInNoOutput() throws IOException {
    String token = "s3cr3t/t0ken";
    service.setHandler(
        "/loans",
        exchange ->
            sendResponse(
                exchange, 401, "bad " + exchange.getRequestHeaders().getFirst("Authorization")));
    service.setResponse("/pixel/holds", 409, "{\"code\":\"" + token.replace("/", "\\/") + "\"}");
    Path html = directory.resolve("report.html");
    Path junit = directory.resolve("report.xml");

    ProcessResult result =
        runTest(
            "headers: {Authorization: Bearer " + token + "}",
            "scenario a\n" + CLAIM_SCENARIO + "scenario b\nrequest ana pixel\nexpect accepted\n",
            "--verbose",
            "--html=" + html,
            "--junit=" + junit);

    assertThat(List.of(result.out(), result.err(), Files.readString(html), Files.readString(junit)))
        .allSatisfy(text -> assertThat(text).contains("401 bad ***").doesNotContain("s3cr3t"));
  }

  @Test
  void unreachableServiceIsExitCode2() throws IOException {
    String mapping = writeMapping("");
    service.close();

    ProcessResult result = runNextupWithInput(CLAIM_SCENARIO, "test", "-", "--driver", mapping);

    assertThat(result.err()).contains("cannot connect to http://127.0.0.1:");
    assertThat(result.exitCode()).isEqualTo(2);
  }

  @Test
  void multipleJobsAreRejected() throws IOException {
    assertThat(runTest("", CLAIM_SCENARIO, "--jobs", "2").err()).contains("--jobs: expected 1");
    assertThat(service.requests).isEmpty();
  }
}
