package dev.nextup.report.messages;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import dev.nextup.gherkin.GherkinMessages;
import dev.nextup.gherkin.SequentialIdGenerator;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.io.InvalidInputException;
import dev.nextup.io.JsonOutput;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.report.FileResult;
import dev.nextup.rules.Limit;
import io.cucumber.messages.IdGenerator;
import io.cucumber.messages.ProtocolVersion;
import io.cucumber.messages.TimeConversion;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.Hook;
import io.cucumber.messages.types.HookType;
import io.cucumber.messages.types.Meta;
import io.cucumber.messages.types.Pickle;
import io.cucumber.messages.types.PickleStep;
import io.cucumber.messages.types.Product;
import io.cucumber.messages.types.SourceReference;
import io.cucumber.messages.types.TestCase;
import io.cucumber.messages.types.TestCaseFinished;
import io.cucumber.messages.types.TestCaseStarted;
import io.cucumber.messages.types.TestRunFinished;
import io.cucumber.messages.types.TestRunStarted;
import io.cucumber.messages.types.TestStep;
import io.cucumber.messages.types.TestStepFinished;
import io.cucumber.messages.types.TestStepResult;
import io.cucumber.messages.types.TestStepStarted;
import io.cucumber.messages.types.Timestamp;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** Writes test results as Cucumber Messages, one JSON object on each line. */
public final class CucumberMessagesWriter {
  private static final ObjectWriter JSON =
      JsonMapper.builder()
          .addModule(new Jdk8Module())
          .serializationInclusion(JsonInclude.Include.NON_ABSENT)
          .enable(SerializationFeature.WRITE_ENUMS_USING_TO_STRING)
          .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
          .build()
          .writer();

  private final JsonGenerator json;
  private final IdGenerator ids = new SequentialIdGenerator();
  private final String runId = ids.newId();

  /** The id of the hook that reports scenario-level results. */
  private final String hookId = ids.newId();

  /** Only durations are measured, so each scenario starts where the previous one ended. */
  private Instant time;

  private CucumberMessagesWriter(JsonGenerator json, Instant startTime) {
    this.json = json;
    time = startTime;
  }

  public static void writeMessages(
      Writer out, List<FileResult> files, Instant startTime, boolean isSuccess) throws IOException {
    files.forEach(CucumberMessagesWriter::checkStepLimit);
    try (JsonGenerator json = JsonOutput.createGenerator(out)) {
      new CucumberMessagesWriter(json, startTime).writeRun(files, isSuccess);
    }
  }

  private static void checkStepLimit(FileResult file) {
    if (Limit.MESSAGES_STEPS.isExceededBy(
        file.results().stream().mapToLong(result -> result.scenario().countSteps()).sum())) {
      throw new InvalidInputException(
          Limit.MESSAGES_STEPS.formatError(file.document().file()),
          "split the file, or use --junit");
    }
  }

  private void writeRun(List<FileResult> files, boolean isSuccess) throws IOException {
    writeMessage(
        Envelope.of(
            new Meta(
                ProtocolVersion.getVersion(),
                new Product("nextup", getClass().getPackage().getImplementationVersion()),
                new Product("Java", System.getProperty("java.version")),
                new Product(System.getProperty("os.name"), null),
                new Product(System.getProperty("os.arch"), null),
                null)));
    writeMessage(
        Envelope.of(
            new Hook(
                hookId,
                "nextup",
                new SourceReference(null, null, null, null),
                null,
                HookType.AFTER_TEST_CASE)));
    writeMessage(Envelope.of(new TestRunStarted(getTimestamp(), runId)));
    for (FileResult file : files) {
      writeFile(file);
    }
    writeMessage(Envelope.of(new TestRunFinished(null, isSuccess, getTimestamp(), null, runId)));
  }

  private void writeFile(FileResult file) throws IOException {
    String name = file.document().file();
    if (!file.results().isEmpty()) {
      GherkinMessages source =
          file.document().form() == StatementForm.SENTENCE
              ? GherkinMessages.ofFeature(file.document(), ids)
              : GherkinMessages.ofScenarios(
                  file.document(),
                  file.results().stream().map(ScenarioResult::scenario).toList(),
                  ids);
      writeDocument(source);
      for (ScenarioResult result : file.results()) {
        Pickle pickle = source.getPickle(result.scenario());
        List<Integer> lines = pickle.getSteps().stream().map(source::getLine).toList();
        writeTestCase(pickle, StepResultMapper.mapResults(file, result, lines), result.duration());
      }
    } else if (file.hasErrors()) {
      // Reporters count only test cases, so an unreadable file is written as a failed one.
      var scenario =
          new Scenario(
              name,
              SourceRange.ofLine(name, 1, ""),
              1,
              1,
              List.of(),
              List.of(),
              List.of(),
              List.of());
      GherkinMessages source = GherkinMessages.ofScenarios(file.document(), List.of(scenario), ids);
      writeDocument(source);
      writeTestCase(
          source.getPickle(scenario), List.of(StepResultMapper.mapFileErrors(file)), Duration.ZERO);
    }
  }

  private void writeDocument(GherkinMessages source) throws IOException {
    for (Envelope message : source.getDocumentMessages()) {
      writeMessage(message);
    }
  }

  /**
   * {@code results} has one entry for each step of {@code pickle}, and optionally a last one for
   * the hook.
   */
  private void writeTestCase(Pickle pickle, List<TestStepResult> results, Duration duration)
      throws IOException {
    var steps = new ArrayList<TestStep>();
    for (PickleStep step : pickle.getSteps()) {
      steps.add(new TestStep(null, ids.newId(), step.getId(), List.of(), List.of()));
    }
    if (results.size() > steps.size()) {
      steps.add(new TestStep(hookId, ids.newId(), null, null, null));
    }
    var testCase = new TestCase(ids.newId(), pickle.getId(), steps, runId);
    String startedId = ids.newId();
    writeMessage(Envelope.of(pickle));
    writeMessage(Envelope.of(testCase));
    writeMessage(
        Envelope.of(new TestCaseStarted(0L, startedId, testCase.getId(), null, getTimestamp())));
    for (int i = 0; i < steps.size(); i++) {
      String stepId = steps.get(i).getId();
      writeMessage(Envelope.of(new TestStepStarted(startedId, stepId, getTimestamp())));
      writeMessage(
          Envelope.of(new TestStepFinished(startedId, stepId, results.get(i), getTimestamp())));
    }
    time = time.plus(duration);
    writeMessage(Envelope.of(new TestCaseFinished(startedId, getTimestamp(), false)));
  }

  private Timestamp getTimestamp() {
    return TimeConversion.javaInstantToTimestamp(time);
  }

  private void writeMessage(Envelope message) throws IOException {
    JSON.writeValue(json, message);
    json.writeRaw('\n');
  }
}
