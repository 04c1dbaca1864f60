package dev.nextup.driver;

import static dev.nextup.cli.InProcess.runNextupWithInput;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.Fuzz;
import dev.nextup.ProcessResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The scenario, the mutations and the property that the fuzz tests of both transports share. */
public final class DriverFuzz {
  private static final String STEPS =
      """
      stock pixel: d1
      request ana pixel
      claim ben pixel at 5
      expect rejected because no-offer
      expect offers: ana d1 until 120
      """;

  /** No response has the name "ben", so no mutation can satisfy this expectation. */
  private static final String FALSE_EXPECTATION = "expect queue pixel: ben\n";

  /** No fragment contains a slash, so a mutated pagination link cannot specify a host. */
  private static final List<String> JSON_FRAGMENTS =
      List.of("{", "}", "[", "]", "\"", ",", ":", "\\", "-", ".", "e9", " ", "\u001b", "😀", "%");

  private static final List<String> JSON_VALUES =
      List.of(
          "null",
          "true",
          "false",
          "0",
          "-1",
          "1.5",
          "1e999",
          "-1e999",
          "2147483648",
          "99999999999999999999",
          "[]",
          "{}",
          "[null]",
          "[[]]",
          "[{}]",
          "\"\"",
          "\" \"",
          "\"ANA\"",
          "\"d1\"",
          "\"none\"",
          "\"?\"",
          "\"\\u001b[2J\"",
          "\"\\ud800\"",
          "\"a\\nb\"",
          "\"+999999999-12-31T23:59:59Z\"",
          "\"" + "x".repeat(300) + "\"");
  private static final Pattern JSON_VALUE =
      Pattern.compile("\\[[^\\[\\]]*]|(?<=[:\\[])\\{[^{}]*}|\"[^\"]*\"|\\d+|true|false|null");

  private final Fuzz fuzz;
  private final Set<Integer> exitCodes = new TreeSet<>();

  public DriverFuzz(Fuzz fuzz) {
    this.fuzz = fuzz;
  }

  /** Replaces one key or value of {@code json}, or a few of its characters. */
  public String mutateJson(String json) {
    var values = new ArrayList<MatchResult>();
    Matcher matcher = JSON_VALUE.matcher(json);
    for (int start = 0; matcher.find(start); start = matcher.start() + 1) {
      if (matcher.start() == 0 || "{[:,".indexOf(json.charAt(matcher.start() - 1)) >= 0) {
        values.add(matcher.toMatchResult());
      }
    }
    if (values.isEmpty() || fuzz.nextInt(4) == 0) {
      return fuzz.mutateText(json, JSON_FRAGMENTS);
    }
    MatchResult value = fuzz.pickOne(values);
    return json.substring(0, value.start())
        + fuzz.pickOne(JSON_VALUES)
        + json.substring(value.end());
  }

  /** Runs the scenario, which passes on an unmutated driver. */
  public static ProcessResult runPassingScenario(String driver) {
    return runNextupWithInput(STEPS, "test", "-", "--driver", driver);
  }

  /** Asserts that a run ends in a result or an error, and that a false expectation never passes. */
  public ProcessResult assertValidRun(String driver, String description) {
    boolean hasFalseExpectation = fuzz.nextInt(2) == 0;
    ProcessResult run =
        runNextupWithInput(
            STEPS + (hasFalseExpectation ? FALSE_EXPECTATION : "show\n"),
            hasFalseExpectation ? "test" : "run",
            "-",
            "--driver",
            driver,
            "--html",
            "/dev/null");
    String output = run.out() + run.err();
    assertThat(run.exitCode())
        .as("%s%n%s", description, output)
        .isBetween(hasFalseExpectation ? 1 : 0, 2);
    assertThat(output).as(description).doesNotContain("\u001b", "Exception");
    exitCodes.add(run.exitCode());
    return run;
  }

  /** Returns the exit codes so far, which indicate whether the inputs passed validation. */
  public Set<Integer> getExitCodes() {
    return exitCodes;
  }
}
