package dev.nextup.cucumber;

import static dev.nextup.cli.InProcess.runNextupWithInput;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.interpreter.Recording;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.interpreter.StepListener;
import dev.nextup.loader.FileSelector;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.report.FileResult;
import io.cucumber.core.options.CommandlineOptionsParser;
import io.cucumber.core.runtime.Runtime;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.Status;
import io.cucumber.plugin.event.TestCaseFinished;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code nextup test} and Cucumber with nextup's glue give each scenario the same result. */
class AgreementTest {
  private static final String UNSOUND_FEATURE = "src/test/features/unsound.feature";

  @TempDir Path directory;

  @ParameterizedTest
  @ValueSource(
      strings = {"features", "examples/library.feature", "examples/phrases", UNSOUND_FEATURE})
  void resultsAgreeWithCucumber(String path) {
    assertThat(runWithNextup(path)).isNotEmpty().isEqualTo(runWithCucumber(path));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "Given submit a # note:; Then job a is running = true",
        "Given the stock is: # two columns; | device | model |; | d | p |; Then the shelf holds d = true",
        "Given submit a; Then the running jobs are:# see: below; | job |; | a | = true",
        "Given stock \"a # b\": none; Then the \"a # b\" queue is: # empty; | person | = true",
        "Given this script runs: # note:; \"\"\"; submit a; \"\"\"; Then job a is running = true",
        "Given submit a; Then job a is cancelled = false",
        "Given submit a; Then submit b; And job a is running = false",
        "Given request ana pixel; Then no jobs are waiting = false",
        "Given submit a; Then the running jobs are:; | job | token; | a | 99 = false"
      })
  void stepSyntaxAgreesWithCucumber(String steps, boolean isPassExpected) throws IOException {
    String file =
        Files.writeString(
                directory.resolve("a.feature"),
                "Feature: F\nScenario: S\n" + steps.replace("; ", "\n"))
            .toString();

    assertThat(runWithCucumber(file)).containsValue(isPassExpected).isEqualTo(runWithNextup(file));
  }

  /** Cucumber calls no glue for such a scenario, so the glue cannot fail it. */
  @Test
  void nextupFailsAScenarioWithNoSteps() {
    assertThat(runNextupWithInput("Feature: F\nScenario: Empty", "test", "-").out())
        .contains("checks nothing", "0 passed, 1 failed");
  }

  @Test
  void unsoundScenariosFailUnlessTitledAsPassing() {
    assertThat(runWithNextup(UNSOUND_FEATURE))
        .hasSizeGreaterThan(15)
        .allSatisfy(
            (key, isPassed) -> assertThat(isPassed).as(key).isEqualTo(key.contains("Passes")));
  }

  private static Map<String, Boolean> runWithNextup(String path) {
    var results = new TreeMap<String, Boolean>();
    for (FileSelector selector : FileSelector.parseArguments(List.of(path))) {
      if (ScenarioLoader.isFeature(selector.file())) {
        for (ScenarioResult result :
            FileResult.runFile(
                    selector,
                    InputStream.nullInputStream(),
                    scenario -> true,
                    Recording.NONE,
                    StepListener.NONE)
                .results()) {
          results.put(
              formatKey(
                  Path.of(selector.file()),
                  result.scenario().range().line(),
                  result.scenario().title()),
              result.isPassed());
        }
      }
    }
    return results;
  }

  private static Map<String, Boolean> runWithCucumber(String path) {
    var results = new TreeMap<String, Boolean>();
    ConcurrentEventListener listener =
        publisher ->
            publisher.registerHandlerFor(
                TestCaseFinished.class,
                event -> {
                  var testCase = event.getTestCase();
                  results.put(
                      formatKey(
                          Path.of(testCase.getUri()),
                          testCase.getLocation().getLine(),
                          testCase.getName()),
                      event.getResult().getStatus() == Status.PASSED);
                });
    var options =
        new CommandlineOptionsParser(System.out)
            .parse("--glue", "dev.nextup.cucumber", path)
            .build();
    Runtime.builder().withRuntimeOptions(options).withAdditionalPlugins(listener).build().run();
    return results;
  }

  private static String formatKey(Path file, int line, String title) {
    return file.toAbsolutePath().normalize() + ":" + line + " " + title;
  }
}
