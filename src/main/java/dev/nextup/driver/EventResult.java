package dev.nextup.driver;

import org.jspecify.annotations.Nullable;

/** A system's response to a {@link Command}. */
public interface EventResult {
  EventResult ACCEPTED = new Reported(true, null);

  boolean accepted();

  /** Returns the reason for a rejection, such as {@code full}, or null if there is none. */
  @Nullable String reason();

  /** Returns a rejection. {@code reason} may be null without {@link Feature#REASON}. */
  static EventResult reject(@Nullable String reason) {
    return new Reported(false, reason);
  }

  /** A result with no rule and no effects, as a real system reports it. */
  record Reported(boolean accepted, @Nullable String reason) implements EventResult {}
}
