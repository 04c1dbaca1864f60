package dev.nextup.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Whitespace, letter case, line endings and Unicode form do not change the trace of a file. */
class InputVariantsTest {
  private static final String SCENARIO =
      """
      stock "Pixel 8": dev1, dev2
      scenario Zoë is first in line
      request Zoë "Pixel 8" at 9:30
      request Ilse "Pixel 8" at Tue 7:15 pm
      claim Ilse "Pixel 8"
      expect Zoë has lapsed for "Pixel 8"
      expect loans: Ilse dev1 at 7:15 pm
      """;

  private static final String FEATURE =
      """
      # language: en
      @one @two
      Feature: Lab
        Background:
          Given the stock is:
            | device | model   |
            | dev1   | Pixel 8 |
        Scenario Outline: Zoë is first in line
          Given Zoë requests "Pixel 8" at <time>
          When this script runs:
            \"""
            claim Zoë "Pixel 8"
            \"""
          Then the loans are:
            | person | at     |
            | Zoë    | <time> |
          Examples:
            | time    |
            | 7:15 pm |
      """;

  private static final Pattern KEYWORD =
      Pattern.compile(
          "\\b(stock|scenario|request|claim|expect|is(?=:)|at|has|lapsed|for|loans|pm|Tue|Feature|Background|Scenario|Outline|Given|When|Then|Examples|script|device|person|language|en)\\b");

  /** A transformation of the canonical text that preserves its meaning. */
  enum Variant {
    CRLF_LINE_ENDINGS(text -> text.replace("\n", "\r\n")),
    CR_LINE_ENDINGS(text -> text.replace("\n", "\r")),
    BYTE_ORDER_MARK(text -> "\uFEFF" + text),
    NO_FINAL_NEWLINE(String::stripTrailing),
    BLANK_LINES(text -> "\n" + text.replace("\n", "\n \t\n")),
    INDENTED(text -> text.replaceAll("(?m)^", "\t  ")),
    UNINDENTED(text -> text.replaceAll("(?m)^ +", "")),
    TRAILING_SPACES(text -> text.replace("\n", " \u00a0\t\n")),
    TABS(text -> text.replace(" ", "\t")),
    DOUBLED_SPACES(text -> text.replace(" ", "  ")),
    NO_BREAK_SPACES(text -> text.replace(" ", "\u00a0")),
    NARROW_SPACE_BEFORE_COLONS(text -> text.replaceAll(":(\\s)", "\u202f:$1")),
    CURLY_QUOTES(text -> text.replace("\"Pixel 8\"", "“Pixel 8”")),
    DECOMPOSED_ACCENTS(text -> Normalizer.normalize(text, Normalizer.Form.NFD)),
    UPPER_CASE_KEYWORDS(
        text -> KEYWORD.matcher(text).replaceAll(word -> word.group().toUpperCase(Locale.ROOT))),
    LOWER_CASE_KEYWORDS(
        text -> KEYWORD.matcher(text).replaceAll(word -> word.group().toLowerCase(Locale.ROOT))),
    COMMENTS(
        text ->
            text.replaceAll("(?m)^( *(claim|Then).*)$", "#note\n$1")
                .replace("9:30", "9:30 # early"));

    private final UnaryOperator<String> transform;

    Variant(UnaryOperator<String> transform) {
      this.transform = transform;
    }
  }

  @TempDir Path directory;

  @ParameterizedTest
  @EnumSource
  void scenarioVariantHasSameTrace(Variant variant) throws IOException {
    assertThat(runFile("a.scenario", variant.transform.apply(SCENARIO)))
        .isEqualTo(runFile("a.scenario", SCENARIO));
  }

  @ParameterizedTest
  @EnumSource
  void featureVariantHasSameTrace(Variant variant) throws IOException {
    assertThat(runFile("a.feature", variant.transform.apply(FEATURE)))
        .isEqualTo(runFile("a.feature", FEATURE));
  }

  @ParameterizedTest
  @EnumSource
  void replVariantHasSameOutput(Variant variant) {
    assertThat(
            assertPassed(InProcess.runNextupWithInput(variant.transform.apply(SCENARIO), "repl")))
        .isEqualTo(assertPassed(InProcess.runNextupWithInput(SCENARIO, "repl")));
  }

  @Test
  void caseFoldingIgnoresTurkishLocale() throws IOException {
    String expected = runFile("a.scenario", SCENARIO) + runFile("a.feature", FEATURE);
    Locale defaultLocale = Locale.getDefault();
    Locale.setDefault(Locale.of("tr", "TR"));
    try {
      UnaryOperator<String> toUpperCase = Variant.UPPER_CASE_KEYWORDS.transform;
      assertThat(
              runFile("a.scenario", toUpperCase.apply(SCENARIO).replace("CLAIM Ilse", "CLAIM ilse"))
                  + runFile("a.feature", toUpperCase.apply(FEATURE)))
          .isEqualTo(expected);
    } finally {
      Locale.setDefault(defaultLocale);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "a.scenario, windows-1252",
    "a.scenario, UTF-16",
    "a.feature, windows-1252",
    "a.feature, UTF-16"
  })
  void nonUtf8FileReportsEncodingError(String name, Charset encoding) throws IOException {
    Path file =
        Files.writeString(
            directory.resolve(name), name.endsWith("feature") ? FEATURE : SCENARIO, encoding);

    ProcessResult result = InProcess.runNextup("test", file.toString());

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.err()).contains("not valid UTF-8");
  }

  private String runFile(String name, String text) throws IOException {
    return assertPassed(
        InProcess.runNextup("run", Files.writeString(directory.resolve(name), text).toString()));
  }

  private static String assertPassed(ProcessResult result) {
    assertThat(result.exitCode()).as(result.formatTranscript()).isZero();
    assertThat(result.out()).contains("✓");
    return result.out();
  }
}
