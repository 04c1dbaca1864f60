package dev.nextup.driver;

import java.util.Set;

/**
 * A system that executes commands and reports its state: the built-in engines, or a real system.
 *
 * <p>Times are milliseconds since the start of the scenario. The lanes of a race call {@link
 * #apply} concurrently; no other calls overlap.
 */
public interface SystemDriver extends AutoCloseable {
  /** Returns the verbs, state fields and features that this driver supports. */
  Set<Capability> getCapabilities();

  /** Discards all state, sets the clock to 0 and applies {@code config}. */
  void reset(EngineConfig config);

  /** Moves the clock forward to {@code time}. Requires {@link Feature#ADVANCE}. */
  default void advanceTo(long time) {}

  /** Executes {@code command} and returns whether the system accepted it. */
  EventResult apply(Command command);

  /** Returns the current state. It is read before the next call to this driver. */
  StateView readState();

  /** Releases processes, connections and threads. */
  @Override
  default void close() {}
}
