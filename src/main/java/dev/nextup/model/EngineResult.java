package dev.nextup.model;

import dev.nextup.driver.Command;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateView;
import dev.nextup.rules.Verdict;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The engines' result for a command.
 *
 * @param effects the state changes in order; empty if the command was rejected
 * @param status for a rejection, the job's or person's current status; null if it has none
 */
public record EngineResult(
    Command command, Verdict verdict, List<Effect> effects, @Nullable Status status)
    implements EventResult {
  /** The status of a job or of a person's request, which explains a rejection or a failure. */
  public sealed interface Status {
    record Running(int token) implements Status {}

    record Waiting() implements Status {}

    record Offered(StateView.Assignment offer) implements Status {}

    record Queued(int position) implements Status {}

    record Lapsed() implements Status {}

    /** Returns the status of {@code request}, as far as the fields of {@code state} show one. */
    static @Nullable Status findRequestStatus(
        StateView state, StateView.RequestKey request, Predicate<String> isOfModel) {
      StateView.Assignment offer =
          state.hasField(StateField.OFFERS) ? state.findOffer(request, isOfModel) : null;
      if (offer != null) {
        return new Offered(offer);
      }
      int position =
          state.hasField(StateField.QUEUES)
              ? state.getPosition(request.person(), request.model())
              : 0;
      if (position > 0) {
        return new Queued(position);
      }
      return state.hasField(StateField.LAPSED) && state.getLapsed().contains(request)
          ? new Lapsed()
          : null;
    }
  }

  @Override
  public boolean accepted() {
    return verdict.accepted();
  }

  @Override
  public @Nullable String reason() {
    return verdict.reason();
  }
}
