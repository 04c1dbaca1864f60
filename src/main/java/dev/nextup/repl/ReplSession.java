package dev.nextup.repl;

import dev.nextup.driver.DriverException;
import dev.nextup.driver.EngineConfig;
import dev.nextup.interpreter.Interpreter;
import dev.nextup.interpreter.ScenarioExecution;
import dev.nextup.interpreter.StepListener;
import dev.nextup.interpreter.StepResult;
import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.StepParser;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.model.Checkpoint;
import dev.nextup.report.SystemExplainer;
import dev.nextup.whatif.OutcomeChange;
import dev.nextup.whatif.SettingOverride;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The execution state that results from the accepted lines. */
final class ReplSession {
  /** A rebuild saves a checkpoint this many lines before the end, and at each doubled distance. */
  private static final int MIN_CHECKPOINT_DISTANCE = 16;

  final LineHistory history = new LineHistory(this::invalidateFrom);
  private final @Nullable SystemUnderTest system;
  private final PhraseSet phrases;

  /** Keyed by executed line count. Empty with a real system, whose state cannot be restored. */
  private final NavigableMap<Integer, Checkpoint> checkpoints = new TreeMap<>();

  private ScenarioExecution execution;

  /**
   * Whether {@link #execution} must be rebuilt. Rebuilding is lazy, so consecutive undos replay
   * once.
   */
  private boolean isStale;

  /** The step that the system did not execute when {@link #execution} was rebuilt, if any. */
  private StepResult.@Nullable NotExecuted replayFailure;

  /** Whether the last rebuild sent any step to the system. */
  private boolean hasReplayedStep;

  ReplSession(@Nullable SystemUnderTest system, PhraseSet phrases) {
    this.system = system;
    this.phrases = phrases;
    execution = new ScenarioExecution(system, phrases);
  }

  /** Returns the phrases that the phrase file defines. */
  PhraseSet getFilePhrases() {
    return phrases;
  }

  Interpreter getInterpreter() {
    return getExecution().getInterpreter();
  }

  /**
   * Appends {@code line} unless it is invalid or a query. Passes its results to {@code listener}.
   */
  void executeLine(SourceRange line, StepListener listener) {
    if (LineKind.of(line.lineText()) != LineKind.STATEMENT) {
      history.appendLine(line);
      return;
    }
    Step step = StepParser.parseStep(line);
    ScenarioExecution current = getExecution();
    int index = history.getLines().size();
    StepListener recordingListener =
        (part, result) -> {
          if (!(part.isGenerated()
              || result instanceof StepResult.Invalid
              || result instanceof StepResult.Shown
              || result instanceof StepResult.Explained)) {
            history.appendLine(line);
          }
          listener.onStep(part, result);
          if (result instanceof StepResult.NotExecuted
              || (result instanceof StepResult.Invalid && history.getLines().size() > index)) {
            // The engines have executed all or part of the line, so their state is rebuilt without
            // it.
            history.discardLines(index);
          }
        };
    if (replayFailure == null) {
      current.executeStep(step, recordingListener);
    } else {
      recordingListener.onStep(step, replayFailure);
    }
  }

  /** Inserts a setting into the current scenario, and returns the outcomes that it changes. */
  List<OutcomeChange> applyOverride(SettingOverride override) {
    List<Integer> indexes =
        IntStream.concat(
                IntStream.range(0, history.getBackgroundEnd()),
                IntStream.range(history.getScenarioStart(), history.getLines().size()))
            .filter(this::isStatement)
            .boxed()
            .toList();
    var scenario =
        new Scenario(
            "",
            override.range(),
            1,
            Integer.MAX_VALUE,
            List.of(),
            List.of(),
            parseSteps(0, history.getBackgroundEnd()),
            parseSteps(history.getScenarioStart(), history.getLines().size()));
    List<OutcomeChange> changes =
        OutcomeChange.compareScenarios(scenario, override.applyTo(scenario, phrases), phrases);
    int stepIndex = override.findInsertionIndex(scenario, phrases);
    history.insertLine(
        stepIndex < indexes.size() ? indexes.get(stepIndex) : history.getLines().size(),
        override.range());
    return changes;
  }

  /** Resets a real system and replays the accepted lines now, rather than with the next line. */
  void synchronizeSystem() {
    if (system == null) {
      return;
    }
    try {
      // A replay with no event would send no reset.
      EngineConfig config = getInterpreter().getContext().config();
      if (!hasReplayedStep && replayFailure == null) {
        system.session().resetSystem(config);
      }
    } catch (DriverException e) {
      throw new InvalidInputException(
          "the reset failed: " + e.getMessage(), String.join("\n", e.getDetails()));
    }
    if (replayFailure != null) {
      isStale = true;
      throw createSystemError("the lines were changed, but the replay failed", replayFailure);
    }
  }

  static InvalidInputException createSystemError(String outcome, StepResult.NotExecuted step) {
    return new InvalidInputException(
        outcome + "; line " + step.line() + ": " + SystemExplainer.formatProblem(step),
        step instanceof StepResult.SystemFailed failure
            ? String.join("\n", failure.error().getDetails())
            : "");
  }

  private void invalidateFrom(int index) {
    checkpoints.tailMap(index, false).clear();
    isStale = true;
  }

  ScenarioExecution getExecution() {
    if (isStale) {
      isStale = false;
      rebuildExecution();
    }
    return execution;
  }

  private void rebuildExecution() {
    replayFailure = null;
    hasReplayedStep = false;
    int start = checkpoints.isEmpty() ? history.getScenarioStart() : checkpoints.lastKey();
    if (checkpoints.isEmpty()) {
      execution = new ScenarioExecution(system, phrases);
      execution.executeSteps(
          parseSteps(0, history.getBackgroundEnd()), List.of(), this::recordReplay);
    } else {
      checkpoints.lastEntry().getValue().restore();
    }
    int end = history.getLines().size();
    for (int distance = Integer.highestOneBit((end - start) / 2);
        distance >= MIN_CHECKPOINT_DISTANCE && system == null;
        distance /= 2) {
      replayLines(start, end - distance);
      start = end - distance;
      checkpoints.put(start, execution.createCheckpoint());
    }
    replayLines(start, end);
    pruneCheckpoints(end);
  }

  /** Keeps O(log n) checkpoints: the gap between two is at most their distance to {@code end}. */
  private void pruneCheckpoints(int end) {
    for (int index : List.copyOf(checkpoints.keySet())) {
      Integer lower = checkpoints.lowerKey(index);
      Integer higher = checkpoints.higherKey(index);
      if (lower != null && higher != null && higher - lower < end - higher) {
        checkpoints.remove(index);
      }
    }
  }

  private void replayLines(int start, int end) {
    parseSteps(start, end).forEach(step -> execution.executeStep(step, this::recordReplay));
  }

  private void recordReplay(Step step, StepResult result) {
    hasReplayedStep |= result.system() != null;
    if (result instanceof StepResult.NotExecuted problem && replayFailure == null) {
      replayFailure = problem;
    }
  }

  private boolean isStatement(int index) {
    return LineKind.of(history.getLines().get(index).lineText()) == LineKind.STATEMENT;
  }

  private List<Step> parseSteps(int start, int end) {
    return IntStream.range(start, end)
        .filter(this::isStatement)
        .mapToObj(index -> StepParser.parseStep(history.getLines().get(index)))
        .toList();
  }
}
