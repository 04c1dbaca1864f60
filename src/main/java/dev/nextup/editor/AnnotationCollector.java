package dev.nextup.editor;

import dev.nextup.editor.Annotation.Kind;
import dev.nextup.editor.DocumentAnalysis.ExecutedStep;
import dev.nextup.gherkin.ExamplesRow;
import dev.nextup.interpreter.ExpectationFailure;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.interpreter.StepResult;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.report.EffectFormatter;
import dev.nextup.report.FailurePrinter;
import dev.nextup.report.TraceRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Converts the results of scenarios to annotations, deduplicating those of shared lines. */
final class AnnotationCollector {
  private static final int MAX_ANNOTATIONS = 200;

  private final EditorDocument document;
  private final Set<Annotation> annotations = new LinkedHashSet<>();
  private final SimilarNameDetector similarNames = new SimilarNameDetector();

  /** The errors of outline steps that do not map to one Examples cell, by line and code. */
  private final Map<String, OutlineError> outlineErrors = new LinkedHashMap<>();

  private final Map<Integer, Integer> rowCountsByOutlineLine = new HashMap<>();

  /** An error that is reported on its step if all rows have it, and otherwise on those rows. */
  private record OutlineError(
      int outlineLine, Annotation stepAnnotation, List<Annotation> rowAnnotations) {}

  AnnotationCollector(EditorDocument document) {
    this.document = document;
  }

  void addFileError(Diagnostic diagnostic) {
    annotations.add(Annotation.of(Kind.ERROR, diagnostic));
  }

  void addScenario(ScenarioResult result, List<ExecutedStep> steps, EffectFormatter formatter) {
    Scenario scenario = result.scenario();
    if (scenario.isExamplesRow() && !steps.isEmpty()) {
      rowCountsByOutlineLine.merge(scenario.firstLine(), 1, Integer::sum);
    }
    // An invalid step is skipped, so a later failure may be only its consequence.
    boolean followsError = false;
    for (ExecutedStep step : steps) {
      if (step.result() instanceof StepResult.Invalid invalid) {
        followsError = true;
        addStepAnnotation(Annotation.of(Kind.ERROR, invalid.diagnostic()), scenario, step.range());
      } else if (step.result() instanceof StepResult.Failed failed
          && !followsError
          && annotations.size() < MAX_ANNOTATIONS) {
        addStepAnnotation(annotateFailure(failed, formatter), scenario, step.range());
      }
    }
    if (result.status() == ScenarioResult.Status.NO_EXPECTATION) {
      annotations.add(
          new Annotation(
              Kind.NO_EXPECTATION,
              scenario.isExamplesRow() ? document.getLine(scenario.firstLine()) : scenario.range(),
              List.of(FailurePrinter.NO_EXPECTATION_MESSAGE),
              List.of()));
    }
    // An invalid step may contain the second use of a name.
    if (!followsError) {
      similarNames.addScenario(scenario, steps);
    }
  }

  private static Annotation annotateFailure(StepResult.Failed failed, EffectFormatter formatter) {
    if (failed.failure() instanceof ExpectationFailure.UnknownName(Diagnostic diagnostic)) {
      return Annotation.of(Kind.FAILED_EXPECTATION, diagnostic);
    }
    List<String> messages =
        FailurePrinter.explainFailure(failed, formatter).stream()
            .map(TraceRow.Detail::formatWithLabel)
            .toList();
    return new Annotation(Kind.FAILED_EXPECTATION, failed.range(), messages, List.of());
  }

  private void addStepAnnotation(Annotation annotation, Scenario scenario, SourceRange step) {
    ExamplesRow row =
        step.line() < scenario.firstLine() ? null : document.findExamplesRow(scenario);
    if (row == null) {
      annotations.add(annotation);
      return;
    }
    Annotation sourceAnnotation = annotation.mapToSource(row);
    boolean isOnStep = sourceAnnotation.range().line() != scenario.range().line();
    boolean isInCell = !isOnStep && !annotation.range().equals(step);
    Annotation rowAnnotation =
        sourceAnnotation.withRange(isInCell ? sourceAnnotation.range() : scenario.range(), step);
    if (annotation.kind() != Kind.ERROR || isInCell) {
      annotations.add(rowAnnotation);
      return;
    }
    Annotation stepAnnotation =
        isOnStep
            ? sourceAnnotation
            : sourceAnnotation.withRange(document.getLine(step.line()), step);
    outlineErrors
        .computeIfAbsent(
            step.line() + annotation.code(),
            key -> new OutlineError(scenario.firstLine(), stepAnnotation, new ArrayList<>()))
        .rowAnnotations
        .add(rowAnnotation);
  }

  List<Annotation> listAnnotations() {
    var allAnnotations = new LinkedHashSet<>(annotations);
    outlineErrors
        .values()
        .forEach(
            error -> {
              int rowCount = rowCountsByOutlineLine.getOrDefault(error.outlineLine, 0);
              allAnnotations.addAll(
                  error.rowAnnotations.size() >= rowCount
                      ? List.of(error.stepAnnotation)
                      : error.rowAnnotations);
            });
    allAnnotations.addAll(similarNames.createAnnotations(document));
    return allAnnotations.stream()
        .sorted(Comparator.comparing(Annotation::kind))
        .limit(MAX_ANNOTATIONS)
        .sorted(Comparator.comparingInt(annotation -> annotation.range().line()))
        .toList();
  }
}
