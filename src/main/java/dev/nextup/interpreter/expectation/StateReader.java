package dev.nextup.interpreter.expectation;

import static java.util.Objects.requireNonNull;

import dev.nextup.driver.EngineKind;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateView;
import dev.nextup.driver.StateView.Assignment;
import dev.nextup.driver.Verb;
import dev.nextup.holds.Terms;
import dev.nextup.interpreter.resolver.SymbolTable;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Expectation.StateList;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.StateListEntry;
import dev.nextup.language.ast.StateListKind;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.ast.TimeStyle;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lists of a state as expectations that hold. {@code show} prints them, and {@code
 * expect} compares with them.
 *
 * @param time the current time, which times of day are relative to
 */
public record StateReader(StateView state, SymbolTable symbols, long time, TimeStyle timeStyle) {
  /** Returns every list of {@code engines} that the state has, or the pool's if none is given. */
  public List<StateList> readLists(Set<EngineKind> engines) {
    var lists = new ArrayList<StateList>();
    for (StateListKind kind : StateListKind.values()) {
      boolean isRequested =
          engines.isEmpty()
              ? kind.getEngine() == EngineKind.POOL
              : engines.contains(kind.getEngine());
      if (!isRequested || !state.hasField(kind.getField())) {
        continue;
      }
      if (kind == StateListKind.QUEUE) {
        symbols
            .getSymbols(SymbolKind.MODEL)
            .forEach(
                model ->
                    lists.add(
                        readList(kind, new Name(SymbolKind.MODEL, model), Integer.MAX_VALUE)));
      } else {
        lists.add(readList(kind, null, Integer.MAX_VALUE));
      }
    }
    return lists;
  }

  /** Returns the state of the optional rules that the scenario uses, as expectations. */
  public List<Expectation> readOptionalState(Set<Verb> usedVerbs, Terms terms, int workerCount) {
    var expectations = new ArrayList<Expectation>();
    if (usedVerbs.contains(Verb.RESIZE) && state.hasField(StateField.ACTIVE)) {
      expectations.add(
          new Expectation.Count(Expectation.CountKind.IDLE, countIdleWorkers(workerCount), null));
    }
    if (usedVerbs.contains(Verb.SUSPEND) && state.hasField(StateField.SUSPENDED)) {
      state
          .getSuspended()
          .forEach(
              request ->
                  expectations.add(
                      new Expectation.OfPerson(
                          new Name(SymbolKind.PERSON, request.person()),
                          true,
                          Expectation.Relation.SUSPENDED,
                          new Name(SymbolKind.MODEL, request.model()))));
    }
    boolean hasDueDates =
        !terms.autoReturn() || !terms.modelTerms().isEmpty() || usedVerbs.contains(Verb.RENEW);
    if (hasDueDates && state.hasField(StateField.BORROWED)) {
      state.getBorrowed().stream()
          .map(this::readDueTime)
          .filter(Objects::nonNull)
          .forEach(expectations::add);
    }
    return expectations;
  }

  @Nullable Expectation readDueTime(@Nullable Assignment loan) {
    return loan == null || loan.time() == null
        ? null
        : new Expectation.DueTime(
            new Name(SymbolKind.DEVICE, loan.device()), timeStyle.toLiteral(loan.time(), time));
  }

  /** After a resize, more jobs may run than there are workers. */
  int countIdleWorkers(int workerCount) {
    return Math.max(0, workerCount - state.getActive().size());
  }

  /** Returns the first {@code maxCount} entries of a list. */
  StateList readList(StateListKind kind, @Nullable Name model, int maxCount) {
    List<StateListEntry> entries =
        switch (kind) {
          case ACTIVE ->
              readEntries(
                  state.getActive(), maxCount, run -> StateListEntry.ofRun(run.job(), run.token()));
          case WAITING -> readNames(state.getWaiting(), maxCount, SymbolKind.JOB);
          case QUEUE ->
              readNames(state.getQueue(requireNonNull(model).text()), maxCount, SymbolKind.PERSON);
          case OFFERS -> readEntries(state.getOffers(), maxCount, this::toEntry);
          case SHELF -> readNames(state.getShelf(), maxCount, SymbolKind.DEVICE);
          case LOANS -> readEntries(state.getLoans(), maxCount, this::toEntry);
        };
    return new StateList(kind, model, entries);
  }

  private StateListEntry toEntry(Assignment assignment) {
    return StateListEntry.ofAssignment(
        assignment,
        assignment.time() == null ? null : timeStyle.toLiteral(assignment.time(), time));
  }

  private static List<StateListEntry> readNames(
      Iterable<String> names, int maxCount, SymbolKind kind) {
    return readEntries(names, maxCount, text -> StateListEntry.of(new Name(kind, text)));
  }

  private static <T> List<StateListEntry> readEntries(
      Iterable<T> source, int maxCount, Function<T, StateListEntry> mapper) {
    var entries = new ArrayList<StateListEntry>();
    Iterator<T> iterator = source.iterator();
    while (entries.size() < maxCount && iterator.hasNext()) {
      entries.add(mapper.apply(iterator.next()));
    }
    return entries;
  }
}
