package dev.nextup.cucumber;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.core.options.CommandlineOptionsParser;
import io.cucumber.core.runtime.Runtime;
import io.cucumber.plugin.ConcurrentEventListener;
import io.cucumber.plugin.event.Status;
import io.cucumber.plugin.event.TestCaseFinished;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the glue in combination with user-defined step definitions. */
class MixedSuiteTest {
  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "Given I have 5 cukes = PASSED",
        "Given there are 3 cucumbers; Then the shelf is empty = PASSED",
        "When ticket 7 is filed; Then job t7 should be running = PASSED",
        "When ticket 7 is filed; Then job t7 should be waiting = FAILED",
        "Given jobs A and B are submitted; Then the team sees 1 in the backlog = PASSED",
        "Given jobs A and B are submitted; Then the team sees 2 in the backlog = FAILED",
        "When A goes; Then it should be running = PASSED",
        "Given jobs A and B are submitted = FAILED",
        "When the moon rises; Then no jobs are running = UNDEFINED"
      })
  void scenarioStatusCombinesBuiltInAndUserSteps(String steps, Status expected) throws IOException {
    Files.writeString(directory.resolve("nextup.phrases"), "phrase {job} goes => submit {job}");

    assertThat(runScenario(steps, "dev.nextup.cucumber")).isEqualTo(expected);
  }

  @Test
  void stepsAreUndefinedUnlessGlueIncludesNextupPackage() throws IOException {
    assertThat(runScenario("Given job A is submitted", "dev.nextup.teamglue"))
        .isEqualTo(Status.UNDEFINED);
  }

  private Status runScenario(String steps, String glue) throws IOException {
    Path feature =
        Files.writeString(
            directory.resolve("a.feature"),
            "Feature: F\nScenario: S\n" + steps.replace("; ", "\n"));
    var statuses = new ArrayList<Status>();
    ConcurrentEventListener listener =
        publisher ->
            publisher.registerHandlerFor(
                TestCaseFinished.class, event -> statuses.add(event.getResult().getStatus()));
    var options =
        new CommandlineOptionsParser(System.out)
            .parse("--glue", glue, "--glue", "dev.nextup.teamglue", feature.toString())
            .build();
    Runtime.builder().withRuntimeOptions(options).withAdditionalPlugins(listener).build().run();
    return statuses.getFirst();
  }
}
