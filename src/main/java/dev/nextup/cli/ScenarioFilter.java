package dev.nextup.cli;

import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import dev.nextup.text.Whitespace;
import io.cucumber.tagexpressions.Expression;
import io.cucumber.tagexpressions.TagExpressionException;
import io.cucumber.tagexpressions.TagExpressionParser;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * Selects the scenarios that match any {@code --name} and all {@code --tags}. It is thread-safe.
 */
public final class ScenarioFilter implements Predicate<Scenario> {
  private final List<String> names;
  private final List<Expression> tagExpressions = new ArrayList<>();
  private final Set<String> matchedNames = ConcurrentHashMap.newKeySet();

  public ScenarioFilter(Arguments arguments) {
    names = arguments.getValues("name");
    for (String text : arguments.getValues("tags")) {
      tagExpressions.add(parseTagExpression(text));
    }
  }

  @Override
  public boolean test(Scenario scenario) {
    for (Expression expression : tagExpressions) {
      if (!expression.evaluate(scenario.tags())) {
        return false;
      }
    }
    boolean isMatch = names.isEmpty();
    for (String name : names) {
      if (Names.foldCase(scenario.title())
          .contains(Names.foldCase(Whitespace.collapseWhitespace(name)))) {
        matchedNames.add(name);
        isMatch = true;
      }
    }
    return isMatch;
  }

  public List<Scenario> selectScenarios(ScenarioDocument unusedDocument, List<Scenario> scenarios) {
    return scenarios.stream().filter(this).toList();
  }

  /** Returns an error for the first {@code --name} value that has matched no scenario. */
  public Optional<InvalidInputException> findUnmatchedName() {
    return names.stream()
        .filter(name -> !matchedNames.contains(name))
        .findFirst()
        .map(
            name ->
                new InvalidInputException(
                    "--name " + Messages.quoteText(name) + " matches no scenario",
                    "it must be part of the title of a scenario that the paths and --tags select"));
  }

  private static Expression parseTagExpression(String text) {
    var error =
        new InvalidInputException(
            "--tags: expected a tag expression, got " + Messages.quoteText(text),
            "tags start with @, and are combined with and, or, not and parentheses: '@P1 or (@H4 and not @slow)'");
    // A tag without its @ matches nothing, so "not slow" would select every scenario.
    if (!text.replaceAll("@(?:\\\\.|[^\\s()\\\\])++|\\b(and|or|not)\\b|[\\s()]", "").isEmpty()) {
      throw error;
    }
    try {
      return TagExpressionParser.parse(text);
    } catch (TagExpressionException e) {
      throw error;
    }
  }
}
