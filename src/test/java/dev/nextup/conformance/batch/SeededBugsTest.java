package dev.nextup.conformance.batch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import dev.nextup.cli.InProcess;
import dev.nextup.conformance.LabBug;
import dev.nextup.conformance.PoolBug;
import dev.nextup.conformance.SeededBug;
import dev.nextup.conformance.batch.InProcessChannel.Responder;
import dev.nextup.conformance.generator.GeneratedSuite;
import dev.nextup.driver.EngineKind;
import dev.nextup.holds.Terms;
import dev.nextup.loader.FileSelector;
import dev.nextup.protocol.CaseJsonWriter;
import dev.nextup.protocol.ConformanceCase;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class SeededBugsTest {
  private static final Supplier<Responder> REFERENCE = () -> CaseJsonWriter::formatResponse;

  @TempDir Path directory;

  static Stream<SeededBug> streamBugs() {
    return Stream.concat(Stream.of(PoolBug.values()), Stream.of(LabBug.values()));
  }

  private static Supplier<Responder> createFactory(SeededBug bug) {
    return () -> InProcessChannel.createResponder(bug.createDriver());
  }

  private static Counterexample findCounterexample(EngineKind engine, Supplier<Responder> factory) {
    var suite = new GeneratedSuite(engine, GeneratedSuite.DEFAULT_SIZE, 1, false);
    return GeneratedSuiteRun.runSuite(suite, InProcessChannel.createSystem(factory))
        .getCounterexample()
        .orElseThrow();
  }

  private static ScenarioConformanceRun checkScenarios(
      String path, EngineKind engine, Supplier<Responder> factory) {
    return ScenarioConformanceRun.checkScenarios(
        engine,
        FileSelector.parseArguments(List.of(path)),
        InputStream.nullInputStream(),
        InProcessChannel.createSystem(factory));
  }

  /** Asserts that the saved file passes {@code test} and the reference, and fails the bug. */
  private void assertSavedFileReproduces(Counterexample counterexample, Supplier<Responder> factory)
      throws IOException {
    String text = counterexample.formatScenarioFile();
    String file = Files.writeString(directory.resolve("saved.scenario"), text).toString();
    ProcessResult testResult = InProcess.runNextup("test", file);
    assertThat(testResult.exitCode()).as(text + testResult.formatTranscript()).isZero();
    EngineKind engine = counterexample.failure().testCase().engine();
    assertThat(checkScenarios(file, engine, factory).hasFailed()).as(text).isTrue();
    ScenarioConformanceRun reference = checkScenarios(file, engine, REFERENCE);
    assertThat(reference.hasFailed() || reference.hasInvalidInput()).as(text).isFalse();
  }

  @ParameterizedTest
  @MethodSource("streamBugs")
  void defaultRunDetectsShrinksAndDiagnosesBug(SeededBug bug) throws IOException {
    Counterexample counterexample = findCounterexample(bug.getEngine(), createFactory(bug));
    CaseFailure failure = counterexample.failure();
    String text = counterexample.formatScenarioFile();
    assertThat(failure.testCase().getEventCount() - bug.getMinimum().eventCount())
        .as(text)
        .isBetween(0, 1);
    assertThat(failure.diagnoseRule().rule()).as(text).isIn(bug.getMinimum().rules());
    assertThat(text).contains("scenario " + failure.diagnoseRule().rule() + ": ");
    assertSavedFileReproduces(counterexample, createFactory(bug));
  }

  @ParameterizedTest
  @MethodSource("streamBugs")
  void bundledFeaturesDetectBug(SeededBug bug) {
    assertThat(FileSelector.parseArguments(List.of("features")))
        .matches(
            files ->
                files.stream()
                    .anyMatch(
                        selector ->
                            checkScenarios(selector.file(), bug.getEngine(), createFactory(bug))
                                .hasFailed()));
  }

  @ParameterizedTest
  @EnumSource(EngineKind.class)
  void referencePassesBundledFeatures(EngineKind engine) {
    ScenarioConformanceRun run = checkScenarios("features", engine, REFERENCE);
    assertThat(run.hasFailed() || run.hasInvalidInput()).isFalse();
  }

  @Test
  void stateLeakIsReportedAndSavedWithPrecedingCase() throws IOException {
    Supplier<Responder> leaksTokenCounter =
        () -> {
          var responses = new ArrayList<String>();
          return testCase -> {
            String expected = CaseJsonWriter.formatResponse(testCase);
            boolean hasStartedJob = responses.stream().anyMatch(line -> line.contains("token"));
            responses.add(expected);
            return hasStartedJob ? expected.replace("\"token\":1", "\"token\":2") : expected;
          };
        };
    Counterexample counterexample = findCounterexample(EngineKind.POOL, leaksTokenCounter);
    assertThat(counterexample.listCases())
        .extracting(ConformanceCase::getEventCount)
        .containsExactly(1, 1);
    assertThat(counterexample.formatScenarioFile()).contains("leaks state between cases");
    assertSavedFileReproduces(counterexample, leaksTokenCounter);
  }

  @Test
  void shrinkCandidatesStayWithinTimeLimit() throws IOException {
    Path file =
        Files.writeString(
            directory.resolve("long.scenario"),
            """
            offers last 30000w
            stock pixel: dev1
            request ana pixel
            request ben pixel
            request cy pixel
            claim ana pixel
            expect accepted
            """);
    Responder dropsLongOffers =
        testCase ->
            testCase.config().terms().equals(Terms.DEFAULT)
                ? CaseJsonWriter.formatResponse(testCase)
                : "[]";
    ScenarioConformanceRun run =
        ScenarioConformanceRun.runScenarios(
            EngineKind.HOLDS,
            FileSelector.parseArguments(List.of(file.toString())),
            InputStream.nullInputStream(),
            InProcessChannel.createSystem(() -> dropsLongOffers));
    assertThat(run.formatCounterexamples().orElseThrow())
        .contains("request ana pixel at 0\nclaim ana pixel at 0\n");
  }

  @Test
  void nullForEmptyArrayIsReported() {
    Responder responder =
        testCase -> CaseJsonWriter.formatResponse(testCase).replace(":[]", ":null");
    assertThat(findCounterexample(EngineKind.POOL, () -> responder).formatScenarioFile())
        .contains("responds with null for []");
  }

  @Test
  void differentIdOrderIsReported() {
    assertThat(
            findCounterexample(EngineKind.HOLDS, createFactory(LabBug.IDS_IN_NATURAL_ORDER))
                .formatScenarioFile())
        .contains("different id order", "natural order");
  }
}
