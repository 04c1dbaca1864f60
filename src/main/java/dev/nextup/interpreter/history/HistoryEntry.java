package dev.nextup.interpreter.history;

import dev.nextup.driver.Command;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineResult;
import dev.nextup.rules.Rule;
import org.jspecify.annotations.Nullable;

/** An entry in the history of a job, person, model or device. */
public sealed interface HistoryEntry {
  /** The index of this entry in the history of the whole scenario. */
  int index();

  /** The line of the step that produced this entry. */
  int line();

  long time();

  Rule rule();

  /** The command that caused it, or null if a deadline did. */
  @Nullable Command command();

  record OfEffect(int index, int line, @Nullable Command command, Effect effect)
      implements HistoryEntry {
    @Override
    public long time() {
      return effect.time();
    }

    @Override
    public Rule rule() {
      return effect.rule();
    }
  }

  record OfResult(int index, int line, long time, EngineResult result) implements HistoryEntry {
    @Override
    public Rule rule() {
      return result.verdict().rule();
    }

    @Override
    public Command command() {
      return result.command();
    }
  }
}
