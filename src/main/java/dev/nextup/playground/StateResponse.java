package dev.nextup.playground;

import static java.util.Objects.requireNonNull;

import dev.nextup.editor.EditorCursor;
import dev.nextup.editor.InsertionPoint;
import dev.nextup.interpreter.StepResult.Outcome;
import dev.nextup.language.ast.Expectation;
import dev.nextup.report.EffectFormatter;
import dev.nextup.report.html.TemplateRenderer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The response of {@code /api/state}: the state after the cursor line.
 *
 * @param scenario the index of the selected scenario
 * @param line the last executed line
 * @param insertionPoint the insertion point for a statement, if any
 * @param expectations the lines to insert, which hold in every race outcome
 * @param disabledReason why {@code expectations} is empty, if it is
 */
record StateResponse(
    int scenario,
    int line,
    int outcomeCount,
    String html,
    @Nullable InsertionPoint insertionPoint,
    List<String> expectations,
    String disabledReason) {
  /** The template's model: one state for each distinct race outcome. */
  record ViewModel(List<Outcome> outcomes, EffectFormatter formatter) {
    static final int MAX_OUTCOMES = 6;
    static final int MAX_ITEMS = 24;

    static String formatHeading(Expectation.StateList list) {
      return switch (list.kind()) {
        case ACTIVE -> "Running";
        case WAITING -> "Waiting";
        case QUEUE -> "Queue for " + requireNonNull(list.model()).text();
        case OFFERS -> "Offers";
        case SHELF -> "On the shelf";
        case LOANS -> "Loans so far";
      };
    }
  }

  static StateResponse of(EditorCursor cursor) {
    EditorCursor.State state = cursor.readState();
    var viewModel = new ViewModel(state.outcomes(), state.formatter());
    return new StateResponse(
        cursor.getScenarioIndex(),
        state.line(),
        state.outcomes().size(),
        TemplateRenderer.renderTemplate("playground/state.jte", viewModel),
        cursor.getDocument().findNearestInsertionPoint(cursor.getLine()).orElse(null),
        state.expectationLines(),
        state.disabledReason());
  }
}
