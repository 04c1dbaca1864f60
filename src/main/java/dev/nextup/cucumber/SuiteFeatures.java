package dev.nextup.cucumber;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.nextup.gherkin.FeatureFileParser;
import dev.nextup.interpreter.ScenarioExecution;
import dev.nextup.interpreter.StepListener;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.parser.Parser;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.loader.ScenarioLoader;
import io.cucumber.core.gherkin.Feature;
import io.cucumber.core.gherkin.Pickle;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The features that Cucumber has read, parsed again by nextup. Cucumber gives its glue no step
 * keywords or background boundaries, and does not report text that Gherkin discards.
 */
final class SuiteFeatures {
  /**
   * A Gherkin step.
   *
   * @param argument its table or doc string, if it has one
   * @param statements its statement, or those of its script
   * @param syntaxError the parse error, or null if nextup can parse the step
   */
  record SuiteStep(
      String text,
      io.cucumber.core.gherkin.@Nullable Argument argument,
      List<Step> statements,
      boolean isInBackground,
      @Nullable Diagnostic syntaxError) {}

  /**
   * The errors of a feature and its phrase file, and its scenarios by the line that Cucumber
   * reports.
   */
  record ParsedFeature(
      List<Diagnostic> diagnostics,
      PhraseSet phrases,
      Map<Integer, List<SuiteStep>> scenariosByLine) {
    /** A feature that has only user-defined steps is validated only by Cucumber. */
    boolean usesNextup() {
      return scenariosByLine.values().stream()
          .anyMatch(
              steps ->
                  steps.isEmpty() || steps.stream().anyMatch(step -> step.syntaxError == null));
    }
  }

  private static final Map<URI, Feature> FEATURES = new ConcurrentHashMap<>();
  private static final Map<URI, ParsedFeature> PARSED_FEATURES = new ConcurrentHashMap<>();

  private SuiteFeatures() {}

  static Feature addFeature(Feature feature) {
    FEATURES.put(feature.getUri(), feature);
    PARSED_FEATURES.remove(feature.getUri());
    return feature;
  }

  static ParsedFeature getFeature(URI uri) {
    return PARSED_FEATURES.computeIfAbsent(
        uri,
        key ->
            parseFeature(
                requireNonNull(
                    FEATURES.get(key), "FeatureObserver is not registered as a service")));
  }

  static List<SuiteStep> listSteps() {
    return FEATURES.keySet().stream()
        .flatMap(uri -> getFeature(uri).scenariosByLine.values().stream())
        .flatMap(List::stream)
        .toList();
  }

  private static ParsedFeature parseFeature(Feature feature) {
    String path = feature.getUri().getSchemeSpecificPart();
    ScenarioDocument document =
        FeatureFileParser.parseDocument(
            path.substring(path.lastIndexOf('/') + 1), feature.getSource());
    var diagnostics = new ArrayList<>(document.diagnostics());
    PhraseSet phrases = loadPhrases(feature.getUri(), diagnostics);
    var scenarios = new HashMap<Integer, Scenario>();
    document.scenarios().forEach(scenario -> scenarios.put(scenario.range().line(), scenario));
    var stepsByLine = new HashMap<Integer, List<SuiteStep>>();
    for (Pickle pickle : feature.getPickles()) {
      Scenario scenario = scenarios.get(pickle.getLocation().getLine());
      stepsByLine.put(
          pickle.getLocation().getLine(),
          scenario == null ? List.of() : classifySteps(pickle, scenario, phrases));
    }
    return new ParsedFeature(diagnostics, phrases, stepsByLine);
  }

  /** Executes the scenario on the engines, because its names and phrases determine what parses. */
  private static List<SuiteStep> classifySteps(
      Pickle pickle, Scenario scenario, PhraseSet phrases) {
    var execution = new ScenarioExecution(null, phrases);
    var remaining = new ArrayDeque<>(scenario.background());
    remaining.addAll(scenario.steps());
    var steps = new ArrayList<SuiteStep>();
    for (io.cucumber.core.gherkin.Step step : pickle.getSteps()) {
      boolean isInBackground = remaining.size() > scenario.steps().size();
      int nextLine =
          steps.size() + 1 < pickle.getSteps().size()
              ? pickle.getSteps().get(steps.size() + 1).getLine()
              : Integer.MAX_VALUE;
      var statements = new ArrayList<Step>();
      while (!remaining.isEmpty() && remaining.getFirst().range().line() < nextLine) {
        statements.add(remaining.removeFirst());
      }
      Diagnostic error =
          statements.isEmpty() || Parser.isStatement(step.getText())
              ? null
              : execution.findSyntaxError(statements.getFirst());
      statements.forEach(statement -> execution.executeStep(statement, StepListener.NONE));
      steps.add(
          new SuiteStep(step.getText(), step.getArgument(), statements, isInBackground, error));
    }
    return steps;
  }

  /**
   * Reads the nearest phrase file, from the class path or the file system, according to the scheme
   * of {@code feature}.
   */
  private static PhraseSet loadPhrases(URI feature, List<Diagnostic> diagnostics) {
    if ("file".equals(feature.getScheme())) {
      Path file = feature.isOpaque() ? Path.of(feature.getSchemeSpecificPart()) : Path.of(feature);
      return ScenarioLoader.loadPhrases(
          ScenarioLoader.findPhraseFile(file.resolveSibling(".")), diagnostics);
    }
    String path = "/" + feature.getSchemeSpecificPart();
    for (int slash = path.lastIndexOf('/'); slash >= 0; slash = path.lastIndexOf('/', slash - 1)) {
      String resource =
          (path.substring(0, slash + 1) + PhraseSet.FILE_NAME).replaceFirst("^/+", "");
      try (InputStream in =
          Thread.currentThread().getContextClassLoader().getResourceAsStream(resource)) {
        if (in != null) {
          return PhraseSet.parseFile(resource, new String(in.readAllBytes(), UTF_8), diagnostics);
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return PhraseSet.EMPTY;
  }
}
