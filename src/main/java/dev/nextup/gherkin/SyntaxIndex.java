package dev.nextup.gherkin;

import static java.util.Objects.requireNonNull;

import io.cucumber.messages.types.Background;
import io.cucumber.messages.types.Examples;
import io.cucumber.messages.types.Feature;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.Location;
import io.cucumber.messages.types.Rule;
import io.cucumber.messages.types.RuleChild;
import io.cucumber.messages.types.Scenario;
import io.cucumber.messages.types.Step;
import io.cucumber.messages.types.TableRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Indexes by node id what pickles omit from a feature's AST: positions and background steps. */
final class SyntaxIndex {
  /**
   * The position of a scenario, or of one row of an outline.
   *
   * @param line the line of the title or the row
   * @param parentLines the lines of the enclosing Feature, Rule and Examples titles
   */
  record ScenarioPosition(int line, int firstLine, int lastLine, List<Integer> parentLines) {}

  private final Map<String, Step> steps = new HashMap<>();
  private final Map<String, ScenarioPosition> positions = new HashMap<>();
  private final List<Step> backgroundSteps = new ArrayList<>();
  private final List<Scenario> scenarios = new ArrayList<>();
  private long expandedStatementCount;
  private long outlineStatementCount;

  void addFeature(Feature feature) {
    List<Integer> parentLines = List.of(getLine(feature.getLocation()));
    long backgroundSize = 0;
    for (FeatureChild child : feature.getChildren()) {
      backgroundSize += child.getBackground().map(this::addBackground).orElse(0L);
      if (child.getScenario().isPresent()) {
        addScenario(child.getScenario().get(), parentLines, backgroundSize);
      } else if (child.getRule().isPresent()) {
        addRule(child.getRule().get(), parentLines, backgroundSize);
      }
    }
  }

  private void addRule(Rule rule, List<Integer> featureLines, long featureBackgroundSize) {
    List<Integer> parentLines = appendLine(featureLines, rule.getLocation());
    long backgroundSize = featureBackgroundSize;
    for (RuleChild child : rule.getChildren()) {
      backgroundSize += child.getBackground().map(this::addBackground).orElse(0L);
      if (child.getScenario().isPresent()) {
        addScenario(child.getScenario().get(), parentLines, backgroundSize);
      }
    }
  }

  private long addBackground(Background background) {
    backgroundSteps.addAll(background.getSteps());
    return addSteps(background.getSteps());
  }

  /** Returns the statement count of {@code newSteps}, in which each doc string line counts. */
  private long addSteps(List<Step> newSteps) {
    long statementCount = 0;
    for (Step step : newSteps) {
      steps.put(step.getId(), step);
      statementCount += step.getDocString().map(doc -> doc.getContent().lines().count()).orElse(1L);
    }
    return statementCount;
  }

  private void addScenario(Scenario scenario, List<Integer> parentLines, long backgroundSize) {
    scenarios.add(scenario);
    long statementCount = backgroundSize + addSteps(scenario.getSteps());
    int firstLine = getLine(scenario.getLocation());
    if (scenario.getExamples().isEmpty()) {
      int lastLine =
          scenario.getSteps().isEmpty() ? firstLine : findLastLine(scenario.getSteps().getLast());
      positions.put(
          scenario.getId(), new ScenarioPosition(firstLine, firstLine, lastLine, parentLines));
      expandedStatementCount += statementCount;
      return;
    }
    int lastLine =
        scenario.getExamples().stream()
            .flatMap(examples -> examples.getTableBody().stream())
            .mapToInt(row -> getLine(row.getLocation()))
            .max()
            .orElse(firstLine);
    for (Examples examples : scenario.getExamples()) {
      List<Integer> rowParentLines = appendLine(parentLines, examples.getLocation());
      for (TableRow row : examples.getTableBody()) {
        positions.put(
            row.getId(),
            new ScenarioPosition(getLine(row.getLocation()), firstLine, lastLine, rowParentLines));
        expandedStatementCount += statementCount;
        outlineStatementCount += statementCount - backgroundSize;
      }
    }
  }

  /** Returns the last line of {@code step}, including its table or doc string. */
  static int findLastLine(Step step) {
    if (step.getDataTable().isPresent()) {
      return getLine(step.getDataTable().get().getRows().getLast().getLocation());
    }
    return step.getDocString()
        .map(doc -> getLine(doc.getLocation()) + (int) doc.getContent().lines().count() + 1)
        .orElse(getLine(step.getLocation()));
  }

  private static List<Integer> appendLine(List<Integer> lines, Location location) {
    return Stream.concat(lines.stream(), Stream.of(getLine(location))).toList();
  }

  private static int getLine(Location location) {
    return location.getLine().intValue();
  }

  Step getStep(String id) {
    return requireNonNull(steps.get(id));
  }

  ScenarioPosition getPosition(String id) {
    return requireNonNull(positions.get(id));
  }

  List<Step> getBackgroundSteps() {
    return backgroundSteps;
  }

  List<Scenario> getScenarios() {
    return scenarios;
  }

  /** Returns the statement count of all Examples rows, without the backgrounds that they share. */
  long getOutlineStatementCount() {
    return outlineStatementCount;
  }

  long getExpandedStatementCount() {
    return expandedStatementCount;
  }
}
