package dev.nextup.interpreter.resolver;

import dev.nextup.driver.EngineKind;
import dev.nextup.driver.Verb;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.model.Checkpoint;
import dev.nextup.model.Transition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Validates the statements that depend on which events precede or follow them. */
final class StatementOrderValidator {
  private final EnumSet<EngineKind> mentionedEngines = EnumSet.noneOf(EngineKind.class);
  private final Set<EngineKind> usedEngines = EnumSet.noneOf(EngineKind.class);

  private final Set<Verb> usedVerbs = EnumSet.noneOf(Verb.class);

  /** Stock is excluded here and in {@link #hasOwnEvent}: settings may follow it. */
  private final Map<EngineKind, Integer> firstEventLines = new EnumMap<>(EngineKind.class);

  /** For each engine, the first expectation that precedes all of its events. */
  private final Map<EngineKind, Step> earlyExpectations = new EnumMap<>(EngineKind.class);

  private boolean hasOwnEvent;
  private boolean hasOwnRace;
  private boolean hasOwnExpectation;
  private boolean isLastEventInRace;

  Checkpoint createCheckpoint() {
    return Checkpoint.of(
        Checkpoint.ofElements(mentionedEngines),
        Checkpoint.ofElements(usedEngines),
        Checkpoint.ofElements(usedVerbs),
        Checkpoint.ofEntries(firstEventLines, line -> line),
        Checkpoint.ofEntries(earlyExpectations, step -> step),
        Checkpoint.ofValue(hasOwnEvent, value -> hasOwnEvent = value),
        Checkpoint.ofValue(hasOwnRace, value -> hasOwnRace = value),
        Checkpoint.ofValue(hasOwnExpectation, value -> hasOwnExpectation = value),
        Checkpoint.ofValue(isLastEventInRace, value -> isLastEventInRace = value));
  }

  Set<EngineKind> getMentionedEngines() {
    return Collections.unmodifiableSet(EnumSet.copyOf(mentionedEngines));
  }

  Set<Verb> getUsedVerbs() {
    return Collections.unmodifiableSet(usedVerbs);
  }

  boolean mentionsEngine(EngineKind engine) {
    return mentionedEngines.contains(engine);
  }

  boolean hasOwnExpectation() {
    return hasOwnExpectation;
  }

  /** Marks the end of the background, whose events and expectations are not the scenario's own. */
  void endBackground() {
    hasOwnEvent = false;
    hasOwnRace = false;
    hasOwnExpectation = false;
    isLastEventInRace = false;
    earlyExpectations.clear();
  }

  void recordEvent(Verb verb, int line) {
    EngineKind engine = verb.getEngine();
    mentionedEngines.add(engine);
    usedEngines.add(engine);
    usedVerbs.add(verb);
    if (verb != Verb.STOCK) {
      if (!firstEventLines.containsKey(engine)) {
        firstEventLines.put(engine, line);
      }
      hasOwnEvent = true;
      isLastEventInRace = false;
    }
  }

  void recordRace(Transition.Race race) {
    race.lanes().forEach(lane -> lane.forEach(command -> recordEvent(command.verb(), race.line())));
    hasOwnRace = true;
    isLastEventInRace = true;
  }

  void validateSetting(Setting setting) {
    Integer line = firstEventLines.get(setting.getEngine());
    if (line != null) {
      throw createError(
          "this setting must precede the first event of the "
              + setting.getEngine().getDisplayName()
              + ", on line "
              + line,
          "move it above that line");
    }
    mentionedEngines.add(setting.getEngine());
  }

  void validateExpectation(Expectation expectation, boolean isArranged) {
    if (expectation instanceof Expectation.AcceptedInRace) {
      if (!hasOwnRace) {
        throw createError(
            "this expectation requires an earlier race in the scenario",
            "for a single event, write: expect accepted");
      }
    } else if (expectation instanceof Expectation.OfResult) {
      if (isLastEventInRace) {
        throw createError(
            "the last event of a race depends on the order",
            "count its events instead: expect 1 accepted");
      }
      if (!hasOwnEvent) {
        throw createError(
            "this expectation requires an earlier event in the scenario",
            "put one before it, such as submit a; "
                + (firstEventLines.isEmpty()
                    ? "stock and wait"
                    : "background lines, stock and wait")
                + " do not count");
      }
    }
    hasOwnExpectation |= !isArranged;
  }

  void recordExpectation(Step step, @Nullable EngineKind engine) {
    if (engine != null && !usedEngines.contains(engine)) {
      earlyExpectations.putIfAbsent(engine, step);
    }
  }

  /**
   * Returns an invalid step for each engine with expectations but no event, if the other engine has
   * an event.
   */
  List<Step> findUnusedEngineErrors() {
    var errors = new ArrayList<Step>();
    earlyExpectations.forEach(
        (engine, step) -> {
          if (!usedEngines.isEmpty() && !usedEngines.contains(engine)) {
            errors.add(
                Step.createInvalid(
                    ErrorCode.UNUSED_ENGINE,
                    step.range(),
                    "this expectation cannot fail: the scenario has no event of the "
                        + engine.getDisplayName(),
                    engine == EngineKind.POOL
                        ? "running, waiting and idle are about jobs; for people, write for example: expect queue pixel: none"
                        : "offers, shelf and loans are about devices; for jobs, write for example: expect waiting: none"));
          }
        });
    return errors;
  }

  private static InvalidStatementException createError(String problem, String hint) {
    return new InvalidStatementException(
        ErrorCode.STATEMENT_ORDER, Location.STATEMENT, problem, hint);
  }
}
