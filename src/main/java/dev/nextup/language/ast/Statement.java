package dev.nextup.language.ast;

import dev.nextup.language.diagnostic.InvalidStatementException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One line of a scenario, in either form. */
public sealed interface Statement
    permits Setting,
        Expectation,
        Statement.Action,
        Statement.Show,
        Statement.Why,
        Statement.Unparsed,
        Statement.Invalid {
  /** A statement that executes events or moves the clock. */
  sealed interface Action extends Statement {}

  /** An event, at the current time unless {@code at} is given. */
  record Act(Event event, @Nullable TimeLiteral at) implements Action {}

  /** Concurrent events. The events of one lane keep their order. */
  record Race(List<List<Event>> lanes, @Nullable TimeLiteral at) implements Action {}

  record Wait(TimeLiteral duration) implements Action {}

  record WaitUntil(TimeLiteral time) implements Action {}

  record Show() implements Statement {}

  record Why(Name subject) implements Statement {}

  /** A line that the short grammar does not match. Its meaning depends on the steps before it. */
  record Unparsed(String text) implements Statement {}

  /** Returns the names of an event or an expectation, in order. */
  static List<Name> listNames(Statement statement) {
    if (statement instanceof Expectation expectation) {
      var names = new ArrayList<Name>();
      expectation.mapNames(
          name -> {
            names.add(name);
            return name;
          });
      return names;
    }
    if (statement instanceof Race race) {
      return race.lanes.stream()
          .flatMap(List::stream)
          .flatMap(event -> event.listNames().stream())
          .toList();
    }
    return statement instanceof Act act ? act.event.listNames() : List.of();
  }

  /** An error node, so that parsing continues with the next line. */
  record Invalid(InvalidStatementException error) implements Statement {}
}
