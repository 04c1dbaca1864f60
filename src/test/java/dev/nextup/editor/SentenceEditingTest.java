package dev.nextup.editor;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.parser.TokenRole;
import dev.nextup.language.phrase.PhraseSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SentenceEditingTest {
  private static final PhraseSet PHRASES =
      PhraseSet.parseFile(
          "test",
          "phrase {person} grab(s) a/an {model} => request {person} {model}",
          new ArrayList<>());
  private static final Map<SymbolKind, List<String>> SYMBOLS =
      Map.of(SymbolKind.PERSON, List.of("Ben"), SymbolKind.MODEL, List.of("pixel"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "When 2 hours later Ana Lopez asks for a Pixel 8. # note = DURATION:2 hours, PERSON:Ana Lopez, ITEM:Pixel 8, COMMENT:# note",
        "she claims the book = ",
        "Then Ben's offer should expire at 9:30 am = PERSON:Ben, TIME:9:30 am",
        "I submit build 7 = JOB:7",
        "Ana Lopez grabs an iPad Pro = PERSON:Ana Lopez, MODEL:iPad Pro"
      })
  void highlightingMarksWholeNamesAndNoPronouns(String line, @Nullable String expected) {
    assertThat(
            StatementEditorService.highlightLine(line, PHRASES).stream()
                .filter(token -> token.role() != TokenRole.KEYWORD)
                .map(token -> token.role() + ":" + line.substring(token.start(), token.end()))
                .collect(joining(", ")))
        .isEqualTo(requireNonNullElse(expected, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      ignoreLeadingAndTrailingWhitespace = false,
      value = {
        "Then Ben should =be",
        "Ben should be =waiting",
        "Ben should be =first",
        "Ben should be first in =line",
        "Ben asks for a =pixel",
        "Ana Lopez =asks",
        "Ben unfr=unfreezes",
        "2 hours later =Ben",
        "Ben =grabs",
        "Ben grabs =an",
        "Ben grabs a =pixel"
      })
  void completionIsBoundedAndContainsExpectedWord(String prefix, String expected) {
    assertThat(
            StatementEditorService.completeLine(
                    prefix, kind -> SYMBOLS.getOrDefault(kind, List.of()), PHRASES)
                .candidates())
        .contains(expected)
        .hasSizeLessThan(25);
  }
}
