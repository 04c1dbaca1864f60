package dev.nextup.driver.http;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.nextup.driver.Capability;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateField;
import dev.nextup.driver.Verb;
import dev.nextup.driver.protocol.Json;
import dev.nextup.io.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Parses mappings only; no request is sent. */
class HttpMappingTest {
  private static final String MAPPING_PREFIX =
      "baseUrl: ${URL}\noperations:\n  reset: {request: POST /reset}\n";

  @TempDir Path directory;

  private HttpMapping readMapping(String text) throws IOException {
    Path file = Files.writeString(directory.resolve("m.yaml"), text);
    return HttpMapping.readFile(
        file.toString(), Map.of("URL", "http://127.0.0.1:1/api/", "TOKEN", "a b+c/d=e"));
  }

  private String readError(String text) {
    InvalidInputException error =
        catchThrowableOfType(InvalidInputException.class, () -> readMapping(text));
    return error.getProblem() + "\n" + error.getHint();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          `  clam: {request: GET /}`                       | 4:3: operations: unknown key "clam" | did you mean "claim"?
          `  claim: {requst: GET /}`                       | 4:11: operations.claim: unknown key | did you mean "request"?
          `  claim: {request: "GET /{persn}"}`             | unknown placeholder "persn"         | did you mean "person"?
          `  claim: {request: "GET /{job}"}`               | unknown placeholder "job"           | expected person, model
          `  claim: {request: GET /{person}}`              | invalid YAML                        | put quotes
          `  claim: {request: GET /, body: {a: {person}}}` | expected a value                    | put quotes
          `  claim: {request: "GET /{person"}`             | invalid URL                         | close each placeholder
          `  claim: {request: "GET http://127.0.0.1/"}`    | a path that starts with /           | for example
          `  claim: {request: GET /, capture: {id: a.b}}`  | expected a JSON Pointer             | did you mean /a/b?
          `  claim: {request: GET /, capture: {model: /m}}`| not a field of a request            | for example
          `  claim: {request: GET /, body: &a [*a]}`       | limit of 1000 values                | m.yaml:4
          `  reset: {request: GET /}`                      | 4:3: operations: duplicate key      | remove one
          headers: {A: "${UNSET}"}                         | UNSET is not set                    | export UNSET
          headers: {A: "${TOKEN:-x}"}                      | invalid reference                   | no default value
          `  claim: {request: GET /, body: {<<: {a: 1}}}`  | a merge key (<<) is not supported   | repeat the keys
          `  claim: {request: GET /, body: {a: True}}`     | expected a JSON number or boolean   | put quotes
          headers: {A: "\\UFFFFFFFF"}                      | 4:24: this escape sequence is not   | the maximum
          headers: {A: "\u001b"}                           | 4:15: unexpected control character  | remove it
          headers:\u00a0{A: x}                             | 4:9: YAML does not read a no-break  | replace it
          headers: {Host: x}                               | reserved header                     | cannot be set
          rejection: {status: [200]}                       | from 300 to 599, got "200"          | 2xx
          rejection: {status: 409, reason: "", reasons: {A: no-ofer}} | unknown reason           | did you mean "no-offer"?
          state: {shelf: {request: GET /, items: ""}}      | missing key "device"                | device: /device
          state: [shelf]                                   | expected a YAML mapping             | m.yaml:4
          """)
  void invalidMappingHasPositionAndHint(String line, String problem, String hint) {
    assertThat(readError(MAPPING_PREFIX + line)).contains("m.yaml:4:", problem, hint);
  }

  @ParameterizedTest
  @CsvSource({
    "ftp://127.0.0.1",
    "http://user:password@127.0.0.1",
    "127.0.0.1:80",
    "http://127.0.0.1?a"
  })
  void invalidBaseUrlIsNotEchoed(String url) {
    assertThat(readError(MAPPING_PREFIX.replace("${URL}", url)))
        .contains("expected an http or https URL")
        .doesNotContain("password");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ISO-8859-1", "UTF-16", "UTF-16LE"})
  void nonUtf8FileReportsEncodingError(String charset) throws IOException {
    String text = MAPPING_PREFIX + "  claim: {request: GET /, body: café}";
    Path file = Files.write(directory.resolve("m.yaml"), text.getBytes(charset));

    assertThatThrownBy(() -> HttpMapping.readFile(file.toString(), Map.of()))
        .hasMessageMatching(".*m.yaml:\\d:\\d+: this text is not valid UTF-8");
  }

  @Test
  void tildeInBodyIsNull() throws IOException {
    HttpMapping mapping =
        readMapping(MAPPING_PREFIX + "  claim: {request: POST /, body: [~, '~', 1.5]}");

    assertThat(mapping.getOperation("claim").request().renderRequest(Json.NODES.objectNode()))
        .extracting(RequestTemplate.Request::body)
        .isEqualTo("[null,\"~\",1.5]");
  }

  @Test
  void aliasesCannotExpandARequestBeyondTheSizeLimit() {
    String text = "x".repeat(20_000);
    for (String body :
        List.of("[&a " + text + ", *a".repeat(100) + "]", "&a {? " + text + " : *a}")) {
      assertThat(readError(MAPPING_PREFIX + "  claim: {request: POST /, body: " + body + "}"))
          .contains("m.yaml:4:", "exceeds the limit of 1 MB");
    }
  }

  @Test
  void headerCountIsLimited() {
    String headers =
        IntStream.rangeClosed(1, 101).mapToObj(i -> "h" + i + ": x").collect(joining(", "));

    assertThat(readError(MAPPING_PREFIX + "headers: {" + headers + "}"))
        .contains("m.yaml:4:", "101 exceeds the limit of 100 headers");
  }

  @Test
  void capabilitiesAreDerivedFromMapping() throws IOException {
    String offers =
        MAPPING_PREFIX
            + """
              claim: {request: POST /, body: {d: "{device}"}}
            state:
              offers: {request: GET /, items: "", person: /p, device: /d, until: /t}
            """;
    String loansWithoutTime = "  loans: {request: GET /, items: '', person: /p, device: /d}";

    assertThat(readMapping(offers).deriveCapabilities())
        .isEqualTo(
            Set.<Capability>of(Verb.CLAIM, Feature.DEVICE, StateField.OFFERS, Feature.TIMES));
    assertThat(readMapping(offers + loansWithoutTime).deriveCapabilities())
        .contains(StateField.LOANS)
        .doesNotContain(Feature.TIMES);
  }

  @Test
  void environmentValueIsRedactedInEveryEncoding() throws IOException {
    Redactor redactor =
        readMapping(MAPPING_PREFIX + "  claim: {request: 'GET /?key=${TOKEN}'}").redactor();

    assertThat(redactor.redactText("a b+c/d=e, a%20b%2Bc%2Fd%3De, a b+c\\/d=e"))
        .isEqualTo("***, ***, ***");
  }
}
