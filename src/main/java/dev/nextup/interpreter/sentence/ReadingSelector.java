package dev.nextup.interpreter.sentence;

import static java.util.Objects.requireNonNull;

import dev.nextup.interpreter.reference.Mood;
import dev.nextup.interpreter.reference.Plan;
import dev.nextup.interpreter.reference.Scope;
import dev.nextup.interpreter.resolver.SymbolTable;
import dev.nextup.language.ast.StepKeyword;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.sentence.ClauseKind;
import dev.nextup.language.sentence.Label;
import dev.nextup.language.sentence.Sentence;
import dev.nextup.language.sentence.Slot;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Selects the unique valid reading of a clause, or throws if there is none or it is ambiguous. */
public final class ReadingSelector {
  /** The selected plan, and the readings of the rest of the sentence. */
  public record Selection(Plan plan, List<Sentence.Reading> next) {}

  private final SymbolTable symbols;
  private final StepKeyword keyword;
  private final Supplier<Scope> scopes;

  public ReadingSelector(SymbolTable symbols, StepKeyword keyword, Supplier<Scope> scopes) {
    this.symbols = symbols;
    this.keyword = keyword;
    this.scopes = scopes;
  }

  public Selection selectReading(List<Sentence.Reading> readings, @Nullable Plan previous) {
    List<Sentence.Reading> candidates = Sentence.filterByNames(readings, symbols);
    if (keyword == StepKeyword.THEN
        && previous == null
        && candidates.stream().allMatch(ReadingSelector::isLoneTimeShift)) {
      throw new InvalidStatementException(
          ErrorCode.WRONG_KEYWORD,
          Location.STATEMENT,
          "expected an expectation after Then, got only a time",
          "write: When " + candidates.getFirst().clause().getText());
    }
    if (candidates.size() == 1) {
      Sentence.Reading onlyReading = candidates.getFirst();
      return new Selection(
          ClausePlanner.planClause(onlyReading.clause(), scopes.get(), Mood.of(keyword), previous),
          onlyReading.next());
    }
    var selections = new ArrayList<Selection>();
    InvalidStatementException firstError = null;
    boolean isFallback = false;
    for (List<Sentence.Reading> group : groupByPreference(candidates)) {
      for (Sentence.Reading reading : group) {
        try {
          Plan plan =
              ClausePlanner.planClause(reading.clause(), scopes.get(), Mood.of(keyword), previous);
          // A description that cannot be resolved must not turn into an event that checks nothing.
          if (!isFallback || !keyword.isOutcome() || plan.getMood().isCheck()) {
            selections.add(new Selection(plan, reading.next()));
          }
        } catch (InvalidStatementException e) {
          if (e.getCode() == ErrorCode.AMBIGUOUS) {
            throw e;
          }
          firstError = firstError == null || rankError(e) > rankError(firstError) ? e : firstError;
        }
      }
      if (!selections.isEmpty()) {
        return selections.size() == 1 ? selections.getFirst() : mergeSelections(selections);
      }
      isFallback = !group.isEmpty();
    }
    throw requireNonNull(firstError);
  }

  private static boolean isLoneTimeShift(Sentence.Reading reading) {
    return reading.clause().label() == ClauseKind.ClockEvent.TIME_SHIFT && reading.next().isEmpty();
  }

  /** A reading that fails only on a name or a reference is less likely the intended one. */
  private static int rankError(InvalidStatementException error) {
    return error.getCode() == ErrorCode.INAPPLICABLE
        ? -1
        : error.getCode() == ErrorCode.UNRESOLVED_REFERENCE
            ? 0
            : error.getCode() == ErrorCode.UNKNOWN_NAME ? 1 : 2;
  }

  /** An ambiguous clause is an event under When, and otherwise a description. */
  private List<List<Sentence.Reading>> groupByPreference(List<Sentence.Reading> readings) {
    var preferred = new ArrayList<Sentence.Reading>();
    var others = new ArrayList<Sentence.Reading>();
    for (Sentence.Reading reading : readings) {
      Label kind = reading.clause().label();
      boolean prefersAction =
          keyword == StepKeyword.WHEN
              || (!keyword.isOutcome() && readings.stream().anyMatch(ReadingSelector::isSetUp));
      (kind instanceof ClauseKind.Description
                  == (prefersAction && !reading.clause().hasChild(Slot.MODAL))
              ? others
              : preferred)
          .add(reading);
    }
    return List.of(preferred, others);
  }

  /** "There are 2 pixels available" introduces them, unless they are already stocked. */
  private static boolean isSetUp(Sentence.Reading reading) {
    return reading.clause().label() == ClauseKind.HoldEvent.STOCK
        || reading.clause().label() instanceof ClauseKind.Configuration;
  }

  private static Selection mergeSelections(List<Selection> selections) {
    // "Because the queue is full" is a reason if it can be, and otherwise a second expectation.
    if (selections.stream().anyMatch(ReadingSelector::hasReason)) {
      selections.removeIf(selection -> !hasReason(selection));
    }
    Selection first =
        Collections.max(
            selections, Comparator.comparingInt(selection -> selection.plan.getNode().end()));
    var next = new ArrayList<Sentence.Reading>();
    Set<SyntaxNode> seenClauses = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Selection selection : selections) {
      if (isSplitOf(selection, first)) {
        continue;
      }
      if (!selection.plan.getStatements().equals(first.plan.getStatements())
          || selection.next.isEmpty() != first.next.isEmpty()) {
        throw new InvalidStatementException(
            ErrorCode.AMBIGUOUS,
            Location.STATEMENT,
            "this sentence has two readings",
            "write one of:\n  " + formatPlan(first.plan) + "\n  " + formatPlan(selection.plan));
      }
      selection.next.stream()
          .filter(reading -> seenClauses.add(reading.clause()))
          .forEach(next::add);
    }
    return new Selection(first.plan, next);
  }

  private static boolean hasReason(Selection selection) {
    return selection.plan.getNode().hasChild(Slot.REASON);
  }

  /** The longer clause of one kind takes precedence: "the queue is A followed by B" is one list. */
  private static boolean isSplitOf(Selection part, Selection whole) {

    return !part.next.isEmpty()
        && part.plan.getNode().label() == whole.plan.getNode().label()
        && part.plan.getNode().end() < whole.plan.getNode().end();
  }

  private static String formatPlan(Plan plan) {
    return Messages.truncateText(String.join("; ", plan.getStatements()), 200);
  }
}
