package dev.nextup.editor;

import static java.util.Objects.requireNonNullElse;

import dev.nextup.editor.DocumentAnalysis.ExecutedStep;
import dev.nextup.interpreter.ExpectationFailure;
import dev.nextup.interpreter.StepResult;
import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.Statement;
import dev.nextup.text.Messages;
import dev.nextup.text.SpellingSuggester;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds probable typos: a name that is used once, at edit distance 1 from another of its kind. */
final class SimilarNameDetector {
  /** Shorter words are labels: {@code a} and {@code b}, or {@code build-a} and {@code build-b}. */
  private static final int MIN_WORD_LENGTH = 3;

  /** Comparing all pairs of names takes quadratic time, so the total is bounded. */
  private static final int MAX_COMPARISONS = 200_000;

  private static final Pattern WORD_BOUNDARY = Pattern.compile("\\P{L}+|(?<=\\p{Ll})(?=\\p{Lu})");

  /** The first use of a symbol. */
  private record Declaration(Name name, int line) {}

  private record Match(Declaration declaration, String similarName, Scenario scenario) {}

  private final List<Match> matches = new ArrayList<>();

  /** The background's declarations that any scenario uses again. */
  private final Set<Declaration> reusedDeclarations = new HashSet<>();

  private int comparisonCount;

  void addScenario(Scenario scenario, List<ExecutedStep> steps) {
    var firstLines = new LinkedHashMap<Name, Integer>();
    var reusedNames = new HashSet<Name>();
    for (ExecutedStep step : steps) {
      int line = step.result().line();
      for (Name name : listNames(step.result())) {
        int firstLine = requireNonNullElse(firstLines.putIfAbsent(name, line), line);
        if (firstLine != line && reusedNames.add(name) && firstLine < scenario.firstLine()) {
          reusedDeclarations.add(new Declaration(name, firstLine));
        }
      }
    }
    if (reusedNames.size() == firstLines.size()) {
      return;
    }
    // Names that differ in a digit, such as dev1 and dev2, fall into different groups.
    var groups = new HashMap<String, List<Declaration>>();
    firstLines.forEach(
        (name, line) ->
            groups
                .computeIfAbsent(name.kind() + removeLetters(name.text()), key -> new ArrayList<>())
                .add(new Declaration(name, line)));
    groups.values().forEach(group -> compareNames(group, reusedNames, scenario));
  }

  /** Of two names that are each used once, reports the later one, unless one line lists both. */
  private void compareNames(List<Declaration> group, Set<Name> reusedNames, Scenario scenario) {
    for (Declaration candidate : group) {
      if (reusedNames.contains(candidate.name)) {
        continue;
      }
      for (Declaration other : group) {
        if (++comparisonCount > MAX_COMPARISONS) {
          return;
        }
        if (other.line != candidate.line
            && (other.line < candidate.line || reusedNames.contains(other.name))
            && differByOneLetter(candidate.name.text(), other.name.text())) {
          matches.add(new Match(candidate, other.name.text(), scenario));
          break;
        }
      }
    }
  }

  private static List<Name> listNames(StepResult result) {
    var names = new ArrayList<Name>();
    result.results().forEach(event -> names.addAll(Event.of(event.command()).listNames()));
    Expectation expectation =
        switch (result) {
          case StepResult.Passed passed -> passed.expectation();
          case StepResult.Failed failed
              when failed.failure() instanceof ExpectationFailure.Differs ->
              failed.expectation();
          case StepResult other -> null;
        };
    if (expectation != null) {
      Statement.listNames(expectation)
          .forEach(name -> names.add(new Name(name.kind(), name.text())));
    }
    return names;
  }

  private static String removeLetters(String name) {
    var remainder = new StringBuilder();
    name.codePoints().filter(c -> !Character.isLetter(c)).forEach(remainder::appendCodePoint);
    return remainder.toString();
  }

  private static boolean differByOneLetter(String name, String other) {
    if (Math.abs(name.length() - other.length()) > 1
        || SpellingSuggester.computeDistance(name, other) > 1) {
      return false;
    }
    List<String> words = List.of(WORD_BOUNDARY.split(name, -1));
    List<String> otherWords = List.of(WORD_BOUNDARY.split(other, -1));
    return words.size() == otherWords.size()
        && Stream.concat(
                words.stream().filter(word -> !otherWords.contains(word)),
                otherWords.stream().filter(word -> !words.contains(word)))
            .anyMatch(word -> word.length() >= MIN_WORD_LENGTH);
  }

  List<Annotation> createAnnotations(EditorDocument document) {
    var annotations = new ArrayList<Annotation>();
    var reported = new HashSet<>(reusedDeclarations);
    for (Match match : matches) {
      if (reported.add(match.declaration)) {
        Name name = match.declaration.name;
        NameOccurrence.scanLine(
                document, document.findExamplesRow(match.scenario), match.declaration.line)
            .stream()
            .filter(occurrence -> occurrence.refersTo(name))
            .findFirst()
            .ifPresent(occurrence -> annotations.add(createAnnotation(match, occurrence)));
      }
    }
    return annotations;
  }

  private static Annotation createAnnotation(Match match, NameOccurrence occurrence) {
    Name name = match.declaration.name;
    String problem =
        name.kind().getNoun()
            + " "
            + Messages.quoteText(name.text())
            + " is used once, and differs from "
            + Messages.quoteText(match.similarName)
            + " by one letter";
    return new Annotation(
        Annotation.Kind.SIMILAR_NAME,
        occurrence.range(),
        List.of(problem, SpellingSuggester.formatSuggestion(match.similarName)),
        occurrence.isExact() ? List.of(occurrence.createEdit(match.similarName)) : List.of());
  }
}
