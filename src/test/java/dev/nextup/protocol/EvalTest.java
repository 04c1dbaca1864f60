package dev.nextup.protocol;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.Fuzz;
import dev.nextup.Golden;
import dev.nextup.ProcessResult;
import dev.nextup.cli.InProcess;
import dev.nextup.conformance.generator.CaseDomain;
import dev.nextup.conformance.generator.GeneratedSuite;
import dev.nextup.conformance.generator.RandomChoices;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.Verb;
import dev.nextup.pool.WorkerPool;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EvalTest {
  private static final Path CASES = Golden.DIRECTORY.resolve("eval/cases.jsonl");
  private static final String EMPTY_CASE = "{\"stock\":[],\"events\":[]}\n";
  private static final List<String> NAMES = List.of("a", "B b", "é", "\"\\", "\n", "𝒜", "\u2028");

  @Test
  void evaluatesReferenceCases() {
    String cases =
        GeneratedSuite.streamReferenceCases()
            .map(CaseJsonWriter::formatCase)
            .collect(joining("\n", "", "\n"));
    Golden.assertMatches(
        "eval/reference-cases.txt",
        cases + InProcess.runNextupWithInput(cases, "eval").formatTranscript());
  }

  @Test
  void invalidCaseProducesErrorAndEvaluationContinues() {
    Golden.assertMatches(
        "eval/cases.txt", InProcess.runNextup("eval", CASES.toString()).formatTranscript());
  }

  @Test
  void acceptsAnyLineEndingAndByteOrderMark() {
    String input = "\uFEFF" + EMPTY_CASE.replace("\n", "\r\n\r\n") + EMPTY_CASE.strip();
    assertThat(InProcess.runNextupWithInput(input, "eval", "-"))
        .isEqualTo(new ProcessResult(0, "[]\n[]\n", ""));
  }

  @Test
  void rejectsInvalidUtf8() throws IOException {
    String line = CaseJsonWriter.formatCase(createSubmitCase(Stream.of("José")));
    var out = new StringWriter();
    assertThat(Evaluator.evaluateCases(new ByteArrayInputStream(line.getBytes(ISO_8859_1)), out))
        .isFalse();
    assertThat(out).hasToString("{\"error\":\"line 1: invalid UTF-8\"}\n");
  }

  @Test
  void flushesResponsesBeforeBlockingRead() throws IOException {
    var out = new StringWriter();
    var outputAtEachRead = new ArrayList<String>();
    var in =
        new InputStream() {
          @Override
          public int read() {
            throw new UnsupportedOperationException();
          }

          @Override
          public int read(byte[] buffer, int start, int maxLength) {
            outputAtEachRead.add(out.toString());
            System.arraycopy(EMPTY_CASE.getBytes(UTF_8), 0, buffer, start, EMPTY_CASE.length());
            return outputAtEachRead.size() < 3 ? EMPTY_CASE.length() : -1;
          }
        };
    Evaluator.evaluateCases(in, out);
    assertThat(outputAtEachRead).containsExactly("", "[]\n", "[]\n[]\n");
  }

  @Test
  void oversizedResponseIsRejectedBeforeAnyOutput() {
    String line =
        CaseJsonWriter.formatCase(
            createSubmitCase(IntStream.range(0, 20_000).mapToObj(i -> "j" + i)));
    assertThat(InProcess.runNextupWithInput(line + "\n" + EMPTY_CASE, "eval").out())
        .isEqualTo(
            "{\"error\":\"line 1: the response exceeds the limit of 256 MB for one response\"}\n[]\n");
  }

  @Test
  void rejectsNameOverLengthLimit() {
    for (int length : new int[] {256, 257, 100_000}) {
      var testCase = createSubmitCase(Stream.of("𝒜".repeat(length)));
      assertThat(InProcess.runNextupWithInput(CaseJsonWriter.formatCase(testCase), "eval").out())
          .contains(length == 256 ? "accepted" : "limit of 256 characters");
    }
  }

  @Test
  void casesAndResponsesRoundTripWithMeasuredSize() {
    var random = new RandomChoices(1);
    assertRoundTrip(createSubmitCase(NAMES.stream()));
    for (EngineKind engine : EngineKind.values()) {
      CaseDomain domain = CaseDomain.ofBatchForm(engine, true);
      Stream.generate(() -> domain.generateCase(random))
          .limit(200)
          .forEach(EvalTest::assertRoundTrip);
    }
  }

  private static void assertRoundTrip(ConformanceCase testCase) {
    String line = CaseJsonWriter.formatCase(testCase);
    ConformanceCase parsed = CaseReader.parseCase(line);
    assertThat(CaseJsonWriter.formatCase(parsed)).isEqualTo(line);
    String response = CaseJsonWriter.formatResponse(parsed);
    assertThat(ResponseParser.parseResponse(testCase.engine(), response))
        .isEqualTo(BatchResponse.computeExpectedResponse(testCase));
    assertThat(CaseJsonWriter.measureResponse(testCase)).isEqualTo(response.getBytes(UTF_8).length);
  }

  private static ConformanceCase createSubmitCase(Stream<String> jobs) {
    return ConformanceCase.ofPool(1, WorkerPool.UNLIMITED)
        .withEvents(
            jobs.map(job -> new TimedCommand(0, new Command.OfJob(Verb.SUBMIT, job))).toList());
  }

  @Test
  void everyMutatedLineProducesOneResponseLine() throws IOException {
    List<String> validCases = Files.readAllLines(CASES).subList(0, 3);
    List<String> fragments =
        List.of("[", "]", "{", "}", "\"", ",", ":", "-", "e9", ".5", "null", "");
    var fuzz = new Fuzz();
    int lineCount = Fuzz.scaleIterations(5000);
    var input = new StringBuilder();
    for (int i = 0; i < lineCount; i++) {
      input.append(fuzz.mutateText(fuzz.pickOne(validCases), fragments)).append('\n');
    }
    ProcessResult result = InProcess.runNextupWithInput(input.toString(), "eval");
    assertThat(result.err()).isEmpty();
    assertThat(result.out().lines())
        .hasSize(lineCount)
        .allMatch(line -> line.startsWith("[") || line.startsWith("{\"error\":\"line "));
  }
}
