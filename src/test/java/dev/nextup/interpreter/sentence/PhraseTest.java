package dev.nextup.interpreter.sentence;

import static dev.nextup.cli.InProcess.runNextup;
import static dev.nextup.interpreter.sentence.Expansions.expandLine;
import static dev.nextup.interpreter.sentence.Expansions.getError;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.ProcessResult;
import dev.nextup.language.phrase.PhraseSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhraseTest {
  private static final String SET_UP =
      String.join(
          "; ",
          "stock \"Pixel 8\": dev1",
          "stock none: dev2",
          "phrase {person} grabs a/an/the {model} => request {person} {model}\\; claim {person} {model} # a comment",
          "phrase {person} réserve l'exemplaire de {model} à {time} => request {person} {model} at {time}",
          "phrase {int} robot(s) work(s) for {duration} => workers {int}\\; wait {duration}",
          "phrase {person} alone awaits {model} => expect queue {model}: {person}",
          "phrase pair {person} {model} => request {person} {model}",
          "phrase {person} asks for the {model} => withdraw {person} {model}",
          "phrase {person} requests {model} => withdraw {person} {model}",
          "request Zoe \"Pixel 8\"");

  @TempDir Path directory;

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      quoteCharacter = '`',
      value = {
        "When Ana Lopez  GRABS a Pixel 8. = request \"Ana Lopez\" \"Pixel 8\"; claim \"Ana Lopez\" \"Pixel 8\"",
        "she grabs the none # a comment = request Zoe none; claim Zoe none",
        "\"a; show\" grabs a none = request \"a; show\" none; claim \"a; show\" none",
        "Zoé réserve l’exemplaire de Pixel 8 à Tue 9:30 = request Zoé \"Pixel 8\" at Tue 9:30",
        "1 robot works for 90 minutes = workers 1; wait 1h30m",
        "Then none alone awaits Pixel 8 = !expect queue \"Pixel 8\": \"none\"",
        "Ana asks for the Pixel 8 = withdraw Ana \"Pixel 8\"",
        "Ana requests none = request Ana none",
        "1 robot works for 2 eons = SYNTAX",
        "0 robots work for 1h = INVALID_VALUE",
        "nobody grabs a Pixel 8 = UNRESOLVED_REFERENCE",
        "pair Ana Lopez Pixel 8 = AMBIGUOUS",
        "Then Ana grabs a Pixel 8 = WRONG_KEYWORD"
      })
  void stepExpandsByItsPhrase(String step, String expected) {
    assertThat(expandLine(SET_UP, step)).isEqualTo(expected);
  }

  @Test
  void ambiguityErrorListsBothPhrases() {
    assertThat(
            getError("phrase {job} go(es) => submit {job}; phrase {person} goes => show", "x goes")
                .message())
        .contains("\"{job} go(es)\"", "\"{person} goes\"");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "phrase {person} waves | expected \"=>\"",
        "phrase => show | expected a phrase",
        "phrase {persn} waves => show | unknown parameter {persn}",
        "phrase {job} beats {job} => show | occurs twice",
        "phrase {job} => submit {job} | at least one word",
        "phrase {job} (runs => submit {job} | invalid Cucumber Expression",
        "phrase {job} goes => | expected a statement",
        "phrase {job} goes => submit {job2} | {job2} is not on the left",
        "phrase {job} goes => submit \"{job}\" | cannot be in quotes",
        "phrase {job} goes => launch {job} | is not a short statement"
      })
  void invalidDefinitionIsAnError(String definition, String message) {
    assertThat(getError("", definition).message()).contains(message);
  }

  @Test
  void exponentialBacktrackingIsALimitError() {
    Map.of(
            "(a)".repeat(40) + "b",
            "a".repeat(40) + "c",
            "{job}{job2}{job3}{job4}{job5}{job6} x",
            "a".repeat(200) + " x y",
            "{job} {job2} {job3} {job4} {job5} {job6} {job7} {job8} x",
            "Aa ".repeat(90) + "x y")
        .forEach(
            (expression, step) -> {
              String definition = "phrase " + expression + " => show";
              PhraseSet phrases = PhraseSet.parseFile("test", definition, new ArrayList<>());

              assertThat(getError(definition, step).message())
                  .endsWith("(test:1) exceeds the limit on backtracking");
              assertThat(phrases.listMatches(step)).isEmpty();
              assertThat(phrases.getPhrases().getFirst().listNextWords(step + " ")).isEmpty();
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"ISO-8859-1", "UTF-16", "UTF-16LE"})
  void nonUtf8PhraseFileReportsEncodingError(String charset) throws IOException {
    Files.write(
        directory.resolve("nextup.phrases"),
        "phrase {job} démarre => submit {job}".getBytes(charset));
    Path scenario = Files.writeString(directory.resolve("a.scenario"), "x démarre");

    ProcessResult result = runNextup("test", scenario.toString());

    assertThat(result.out() + result.err())
        .containsPattern("nextup.phrases:1:\\d+: error: this text is not valid UTF-8");
  }

  @Test
  void nearestPhraseFileAppliesToSubdirectories() throws IOException {
    Path inner = Files.createDirectories(directory.resolve("team/nested"));
    Files.writeString(directory.resolve("nextup.phrases"), "phrase {job} goes => cancel {job}");
    Files.writeString(
        directory.resolve("team/nextup.phrases"), "# Ours.\nphrase {job} goes => submit {job}");
    Path scenario = Files.writeString(inner.resolve("a.scenario"), "x goes\nexpect x is running");

    assertThat(runNextup("test", scenario.toString()).out()).contains("1 passed, 0 failed");
  }

  @Test
  void phraseFileErrorReportsPhraseFilePosition() throws IOException {
    Files.writeString(directory.resolve("nextup.phrases"), "\nphrase {job} goes => launch {job}");
    Path scenario =
        Files.writeString(directory.resolve("a.scenario"), "submit x\nexpect x is running");

    ProcessResult result = runNextup("test", scenario.toString());

    assertThat(result.exitCode()).isEqualTo(2);
    assertThat(result.out() + result.err()).contains("nextup.phrases:2:22: error");
  }
}
