package dev.nextup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.cli.InProcess;
import dev.nextup.gherkin.RuleDocumentation;
import dev.nextup.io.BundledResources;
import dev.nextup.rules.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RuleCoverageTest {
  @ParameterizedTest
  @EnumSource
  void everyRuleHasTaggedScenariosThatExerciseIt(Rule rule) {
    ProcessResult run = InProcess.runNextup("test", "features", "--tags", "@" + rule, "--coverage");

    assertThat(run.exitCode()).as(run.formatTranscript()).isZero();
    assertThat(run.out().lines().findFirst().orElseThrow().split(" ")).contains(rule.name());
  }

  @Test
  void everyRuleHasExactlyOneRuleBlock() {
    assertThat(RuleDocumentation.parseRules(BundledResources.readDirectory("features")))
        .extracting(RuleDocumentation::rule)
        .containsExactly(Rule.values());
  }

  @Test
  void rulesCommandOutputPassesAsScenarioFile() {
    assertThat(InProcess.runNextupWithInput(InProcess.runNextup("rules").out(), "test", "-").out())
        .isEqualTo(Rule.values().length + " passed, 0 failed\n");
  }
}
