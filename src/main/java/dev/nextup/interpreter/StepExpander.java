package dev.nextup.interpreter;

import static java.util.Objects.requireNonNull;

import dev.nextup.interpreter.reference.Discourse;
import dev.nextup.interpreter.reference.Plan;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.interpreter.reference.ShortFormFilter;
import dev.nextup.interpreter.resolver.SymbolTable;
import dev.nextup.interpreter.sentence.Arranger;
import dev.nextup.interpreter.sentence.HistoryValidator;
import dev.nextup.interpreter.sentence.ReadingSelector;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.Step;
import dev.nextup.language.ast.StepKeyword;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.Parser;
import dev.nextup.language.parser.StepParser;
import dev.nextup.language.phrase.PhraseMatch;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.language.sentence.Sentence;
import dev.nextup.model.Checkpoint;
import dev.nextup.model.ModelState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Parses a step as a short statement, a user-defined phrase or a sentence, in that order, and
 * executes its statements. Each clause of a sentence is expanded against the current state.
 */
final class StepExpander {
  private final Interpreter interpreter;
  private final SymbolTable symbols;
  private final Discourse discourse;
  private final ShortFormFilter shortFormFilter;
  private PhraseSet phrases;

  StepExpander(Interpreter interpreter, PhraseSet phrases) {
    this.interpreter = interpreter;
    this.phrases = phrases;
    symbols = interpreter.getSymbolTable();
    discourse = new Discourse(interpreter.getModel().getTransitions());
    shortFormFilter = new ShortFormFilter(symbols, discourse);
  }

  Checkpoint createCheckpoint() {
    return Checkpoint.of(
        discourse.createCheckpoint(), Checkpoint.ofValue(phrases, saved -> phrases = saved));
  }

  PhraseSet getPhrases() {
    return phrases;
  }

  void executeStep(Step step, StepListener listener) {
    if (StepParser.isShortForm(step)) {
      listener.onStep(step, executeStatement(step));
    } else {
      new Expansion(step, listener).executeExpansion();
    }
  }

  @Nullable Diagnostic findSyntaxError(Step step) {
    String text = step.range().getContent();
    try {
      if (step.statement() instanceof Statement.Invalid(InvalidStatementException error)) {
        throw error;
      }
      if (!(step.statement() instanceof Statement.Unparsed)
          || LineKind.startsWithPhraseKeyword(text)
          || !phrases.listMatches(text).isEmpty()
          || StepParser.parseWithoutTrailingPeriod(step) != null) {
        return null;
      }
      Sentence sentence = Sentence.parseText(text, symbols);
      return sentence.hasReading()
          ? null
          : step.createDiagnostic(sentence.createError(symbols, step.keyword().isOutcome()));
    } catch (InvalidStatementException e) {
      return step.createDiagnostic(e);
    }
  }

  private StepResult executeStatement(Step step) {
    StepResult result = interpreter.executeStep(step);
    if (!(result instanceof StepResult.Invalid)) {
      discourse.recordStatement(step.statement(), result.dueEffects());
    }
    return result;
  }

  private Scope createScope(ModelState state) {
    return new Scope(symbols, discourse, interpreter.getResolver(), state);
  }

  /** The expansion of one step. It ends at the first error. */
  private final class Expansion {
    private final Step step;
    private final StepListener listener;
    private final String text;
    private boolean hasStarted;
    private boolean hasError;

    Expansion(Step step, StepListener listener) {
      this.step = step;
      this.listener = listener;
      text = step.range().getContent();
    }

    void executeExpansion() {
      try {
        boolean isUnparsed = step.statement() instanceof Statement.Unparsed;
        ShortFormFilter.MatchKind matchKind =
            isUnparsed ? ShortFormFilter.MatchKind.REFERENCE : shortFormFilter.classifyStep(step);
        if (isUnparsed && LineKind.startsWithPhraseKeyword(text)) {
          phrases = phrases.withDefinition(step.range());
          listener.onStep(
              step,
              new StepResult.Configured(
                  step.range().line(), interpreter.getResolver().getTime(), null));
        } else if (matchKind == ShortFormFilter.MatchKind.EXACT
            || !(executePhrase() || executeWithoutTrailingPeriod() || executeSentence(matchKind))) {
          executeShortForm();
        }
      } catch (InvalidStatementException e) {
        listener.onStep(
            hasStarted ? new Step(step.range(), step.statement(), step.keyword(), true) : step,
            new StepResult.Invalid(
                step.range().line(),
                interpreter.getResolver().getTime(),
                e.toDiagnostic(step.range())));
      }
    }

    private void executeShortForm() {
      if (step.keyword() == StepKeyword.GIVEN
          && step.statement() instanceof Expectation expectation
          && !(expectation instanceof Expectation.OfResult)) {
        reportExpansion(null);
        arrangeState(expectation);
      } else {
        listener.onStep(step, executeStatement(step));
      }
    }

    private boolean executePhrase() {
      PhraseMatch match = phrases.findMatch(text);
      if (match == null) {
        return false;
      }
      List<Statement> statements =
          match.formatStatements(shortFormFilter::resolvePerson).stream()
              .map(Parser::parseStatement)
              .toList();
      boolean hasCheck =
          statements.stream()
              .anyMatch(
                  statement ->
                      statement instanceof Expectation || statement instanceof Statement.Invalid);
      boolean hasAction = statements.stream().anyMatch(Statement.Action.class::isInstance);
      if (!hasCheck
          && (step.keyword() == StepKeyword.THEN || (step.keyword().isOutcome() && !hasAction))) {
        throw new InvalidStatementException(
            ErrorCode.WRONG_KEYWORD,
            Location.STATEMENT,
            "expected an expectation after Then, got a phrase that has none",
            hasAction ? "write: When " + text : "add an expect statement to the phrase");
      }
      reportExpansion(match.phrase().getRange());
      statements.forEach(
          statement -> executeGeneratedStep(statement, step.keyword() == StepKeyword.GIVEN));
      return true;
    }

    /** The short grammar also has sentences, which may end with a period. */
    private boolean executeWithoutTrailingPeriod() {
      Step trimmedStep = StepParser.parseWithoutTrailingPeriod(step);
      if (trimmedStep == null) {
        return false;
      }
      executeStep(trimmedStep, listener);
      return true;
    }

    /** Returns false if the short-form parse produces the more specific error. */
    private boolean executeSentence(ShortFormFilter.MatchKind matchKind) {
      Sentence sentence = Sentence.parseText(text, symbols);
      if (!sentence.hasReading()) {
        if (matchKind == ShortFormFilter.MatchKind.UNKNOWN_ITEM) {
          return false;
        }
        throw sentence.createError(symbols, step.keyword().isOutcome());
      }
      Plan previous = null;
      for (List<Sentence.Reading> readings = sentence.getFirstClauses();
          !readings.isEmpty() && !hasError; ) {
        ReadingSelector.Selection selection;
        try {
          selection = selectReading(readings, previous);
        } catch (InvalidStatementException e) {
          if (matchKind == ShortFormFilter.MatchKind.UNKNOWN_ITEM
              && !hasStarted
              && (e.getCode() == ErrorCode.UNKNOWN_NAME || e.getCode() == ErrorCode.INAPPLICABLE)) {
            return false;
          }
          throw e;
        }
        executePlan(selection.plan());
        previous = selection.plan();
        readings = selection.next();
      }
      return true;
    }

    /** After a race, a reference must resolve identically in every outcome. */
    private ReadingSelector.Selection selectReading(
        List<Sentence.Reading> readings, @Nullable Plan previous) {
      ReadingSelector.Selection firstSelection = null;
      for (ModelState state : interpreter.getModel().getStates()) {
        ReadingSelector.Selection selection =
            new ReadingSelector(symbols, step.keyword(), () -> createScope(state))
                .selectReading(readings, previous);
        if (firstSelection != null
            && !firstSelection.plan().getStatements().equals(selection.plan().getStatements())) {
          throw new InvalidStatementException(
              ErrorCode.AMBIGUOUS,
              Location.STATEMENT,
              "the meaning of this sentence depends on the order of an earlier race",
              "name its people, devices and jobs, or write it in the short form");
        }
        firstSelection = firstSelection == null ? selection : firstSelection;
      }
      return requireNonNull(firstSelection);
    }

    private void executePlan(Plan plan) {
      new HistoryValidator(interpreter.getHistory(), symbols)
          .validatePlan(plan, interpreter::isSatisfied);
      reportExpansion(null);
      for (String line : plan.getStatements()) {
        Statement statement = Parser.parseStatement(line);
        if (plan.isArranged() && statement instanceof Expectation expectation) {
          arrangeState(expectation);
        } else {
          executeGeneratedStep(statement, false);
        }
      }
      discourse.recordPlan(plan);
    }

    private void arrangeState(Expectation expectation) {
      if (!interpreter.isSatisfied(expectation)) {
        new Arranger(
                () -> createScope(interpreter.getModel().getWrittenOrderState()),
                line -> executeGeneratedStep(Parser.parseStatement(line), false))
            .arrangeState(expectation);
      }
      executeGeneratedStep(expectation, true);
    }

    private void reportExpansion(@Nullable SourceRange phrase) {
      if (!hasStarted) {
        hasStarted = true;
        listener.onStep(
            step,
            new StepResult.Expanded(
                step.range().line(), interpreter.getResolver().getTime(), text, phrase));
      }
    }

    private void executeGeneratedStep(Statement statement, boolean isArranged) {
      if (!hasError && !listener.isCancelled()) {
        var generated =
            new Step(
                step.range(), statement, isArranged ? StepKeyword.GIVEN : StepKeyword.NONE, true);
        StepResult result = executeStatement(generated);
        hasError = result instanceof StepResult.Invalid;
        listener.onStep(generated, result);
      }
    }
  }
}
