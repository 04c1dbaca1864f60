package dev.nextup.interpreter;

import dev.nextup.interpreter.expectation.Mismatch;
import dev.nextup.interpreter.history.HistoryEntry;
import dev.nextup.interpreter.system.Divergence;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.model.Interleaving;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Why an expectation does not hold. */
public sealed interface ExpectationFailure {
  /**
   * The state or result differs.
   *
   * @param causes the events and rules that led to the actual state
   * @param orders the race orders in which the expectation does not hold
   */
  record Differs(Mismatch mismatch, List<HistoryEntry> causes, List<Interleaving> orders)
      implements ExpectationFailure {}

  /**
   * A real system's state or result differs.
   *
   * @param divergence the first step at which the system diverged from the rules, if known
   * @param followsRules whether the system is known to have followed the rules
   * @param causes if {@code followsRules}, the events and rules that led to the actual state
   */
  record SystemDiffers(
      Mismatch mismatch,
      @Nullable Divergence divergence,
      boolean followsRules,
      List<HistoryEntry> causes)
      implements ExpectationFailure {}

  /** The expectation names a symbol that no earlier event declared. */
  record UnknownName(Diagnostic diagnostic) implements ExpectationFailure {}
}
