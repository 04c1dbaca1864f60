package dev.nextup.editor;

import dev.nextup.interpreter.Recording;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.interpreter.ScenarioRunner;
import dev.nextup.interpreter.StepListener;
import dev.nextup.interpreter.StepResult;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.report.EffectFormatter;
import dev.nextup.report.FileResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The results of executing every scenario of a document once, on the built-in engines. */
public final class DocumentAnalysis {
  private final AnnotationCollector annotationCollector;
  private final LineOutcomes lineOutcomes = new LineOutcomes();
  private final FileResult fileResult;

  /** Executes {@code document}. {@code recording} specifies what {@link #getFileResult} stores. */
  public DocumentAnalysis(EditorDocument document, Recording recording) {
    annotationCollector = new AnnotationCollector(document);
    ScenarioDocument syntax = document.getSyntax();
    var steps = new ArrayList<ExecutedStep>();
    StepListener listener =
        new StepListener() {
          @Override
          public void onStep(Step step, StepResult result) {
            Cancellation.throwIfCancelled();
            steps.add(new ExecutedStep(step.range(), result));
          }

          @Override
          public void onFileError(Diagnostic diagnostic) {
            annotationCollector.addFileError(diagnostic);
          }
        };
    var runner = new ScenarioRunner(syntax, syntax.scenarios(), recording, listener);
    var results = new ArrayList<ScenarioResult>();
    for (Scenario scenario : syntax.scenarios()) {
      ScenarioResult result = runner.runScenario(scenario);
      results.add(result);
      var formatter = new EffectFormatter(result.context().timeStyle(), syntax.form());
      annotationCollector.addScenario(result, steps, formatter);
      lineOutcomes.addScenario(result, steps, formatter);
      steps.clear();
    }
    fileResult = new FileResult(syntax, results, runner.getDiagnostics(), null);
  }

  /** The result of a step, and its text with any placeholders expanded. */
  record ExecutedStep(SourceRange range, StepResult result) {}

  public FileResult getFileResult() {
    return fileResult;
  }

  /** Returns the annotations in source order. */
  public List<Annotation> listAnnotations() {
    return annotationCollector.listAnnotations();
  }

  /** Returns a one-line outcome for each event and Examples row in the inclusive line range. */
  public Map<Integer, String> formatOutcomes(int firstLine, int lastLine) {
    return lineOutcomes.formatOutcomes(firstLine, lastLine);
  }
}
