package dev.nextup.interpreter.sentence;

import dev.nextup.driver.JobStatus;
import dev.nextup.interpreter.history.HistoryEntry;
import dev.nextup.interpreter.history.HistoryQueries;
import dev.nextup.interpreter.reference.Plan;
import dev.nextup.interpreter.resolver.SymbolTable;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.parser.Parser;
import dev.nextup.language.sentence.SyntaxNode;
import dev.nextup.model.Effect;
import dev.nextup.text.Messages;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An expectation checks only the current state. This rejects a clause that the history contradicts:
 * "A has not started" after a cancelled run, or "Ana has declined it" after she has claimed it.
 */
public final class HistoryValidator {
  private static final Pattern PAST_TENSE =
      Pattern.compile(
          "(?:\\bhave|\\bhas|['’]ve)(?:n['’]t| not| yet| already| just)* (?:been|run|[a-z]+ed|taken|given|brought|left|had)\\b"
              + "|\\b(?:was|were|did)(?:n['’]t)?\\b");
  private static final Pattern NEGATIVE =
      Pattern.compile("(?i)\\b(?:not|no(?! longer)|nobody|nothing|neither|none)\\b|n['’]t\\b");

  private final HistoryQueries history;
  private final SymbolTable symbols;

  public HistoryValidator(HistoryQueries history, SymbolTable symbols) {
    this.history = history;
    this.symbols = symbols;
  }

  /**
   * Validates {@code plan}, unless {@code isSatisfied} is false for one of its expectations.
   *
   * @throws InvalidStatementException if the plan would pass although its clause is false
   */
  public void validatePlan(Plan plan, Predicate<Expectation> isSatisfied) {
    SyntaxNode node = plan.getNode();
    boolean isPastDenial = hasDenial(plan) && PAST_TENSE.matcher(node.getText()).find();
    if (plan.isArranged() || (!isPastDenial && plan.getImplications().isEmpty())) {
      return;
    }
    var earlierStates = new HashSet<Boolean>();
    for (String line : plan.getStatements()) {
      if (!(Parser.parseStatement(line) instanceof Expectation expectation)
          || !isSatisfied.test(expectation)) {
        return;
      }
      if (isPastDenial) {
        findEarlierState(expectation).ifPresent(earlierStates::add);
      }
    }
    boolean contradictsTense =
        !earlierStates.isEmpty()
            && earlierStates.contains(true) == NEGATIVE.matcher(node.getText()).find();
    if (contradictsTense
        || plan.getImplications().stream()
            .anyMatch(
                implication ->
                    !implication.predicate().test(listEffects(implication.subjects())))) {
      throw new InvalidStatementException(
          ErrorCode.AMBIGUOUS,
          node.getLocation(),
          Messages.quoteText(node.getText())
              + " fits the current state, but not the events that led to it",
          "to check only the current state, write:\n  "
              + String.join("\n  ", plan.getStatements()));
    }
  }

  private List<Effect> listEffects(List<Name> subjects) {
    return history.listHistory(subjects).stream()
        .flatMap(
            entry ->
                entry instanceof HistoryEntry.OfEffect ofEffect
                    ? Stream.of(ofEffect.effect())
                    : Stream.empty())
        .toList();
  }

  /** Few plans deny anything, and this test is much faster than that of the tense. */
  private static boolean hasDenial(Plan plan) {
    for (String line : plan.getStatements()) {
      if (line.contains(" not ") || line.contains(" 0 ") || line.endsWith(" none")) {
        return true;
      }
    }
    return false;
  }

  /** If {@code expectation} denies a temporary state, returns whether that state has ever held. */
  private Optional<Boolean> findEarlierState(Expectation expectation) {
    if (expectation instanceof Expectation.OfJob(Name job, boolean isPositive, JobStatus status)
        && !isPositive) {
      return switch (status) {
        case RUNNING -> findEffect(List.of(job), Effect.RunKind.STARTED, null);
        case WAITING -> findEffect(List.of(job), Effect.WaitingJobKind.WAITS, null);
        case FAILED -> findEffect(List.of(job), Effect.RunKind.RETRIED, null);
        case COMPLETED, CANCELLED -> Optional.empty();
      };
    }
    if (expectation instanceof Expectation.OfPerson state && !state.isPositive()) {
      List<Name> person = List.of(state.person());
      return switch (state.relation()) {
        case QUEUED -> findEffect(person, Effect.RequestKind.QUEUED, state.item());
        case SUSPENDED -> findEffect(person, Effect.RequestKind.SUSPENDED, state.item());
        case OFFERED -> findEffect(person, Effect.HoldKind.OFFERED, state.item());
        case BORROWING -> findEffect(person, Effect.HoldKind.LENT, state.item());
        case LAPSED -> Optional.empty();
      };
    }
    if (expectation instanceof Expectation.OfDevice state
        && !state.isPositive()
        && state.status() == Expectation.DeviceStatus.OVERDUE) {
      return findEffect(List.of(state.device()), Effect.HoldKind.OVERDUE, null);
    }
    if (expectation instanceof Expectation.Count(Expectation.CountKind kind, int count, Name person)
        && kind == Expectation.CountKind.LOANS
        && count == 0
        && person != null) {
      return findEffect(List.of(person), Effect.HoldKind.LENT, null);
    }
    if (expectation instanceof Expectation.StateList list && list.entries().isEmpty()) {
      return switch (list.kind()) {
        case ACTIVE -> findEffect(listNames(SymbolKind.JOB), Effect.RunKind.STARTED, null);
        case WAITING -> findEffect(listNames(SymbolKind.JOB), Effect.WaitingJobKind.WAITS, null);
        case QUEUE ->
            findEffect(listNames(SymbolKind.MODEL), Effect.RequestKind.QUEUED, list.model());
        case OFFERS -> findEffect(listNames(SymbolKind.MODEL), Effect.HoldKind.OFFERED, null);
        case SHELF, LOANS -> Optional.empty();
      };
    }
    return Optional.empty();
  }

  private List<Name> listNames(SymbolKind kind) {
    return symbols.getSymbols(kind).stream().map(symbol -> new Name(kind, symbol)).toList();
  }

  private Optional<Boolean> findEffect(List<Name> subjects, Effect.Kind kind, @Nullable Name item) {
    return Optional.of(
        listEffects(subjects).stream()
            .anyMatch(
                effect ->
                    effect.kind().equals(kind)
                        && (item == null
                            || item.text().equals(effect.findSymbol(SymbolKind.MODEL))
                            || item.text().equals(effect.findSymbol(SymbolKind.DEVICE)))));
  }
}
