package dev.nextup.driver.protocol;

import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.DriverException;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.SystemDriver;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * A transport to a real system. Its methods correspond to those of {@link SystemDriver}, but each
 * has a timeout, validates the response, and reports a failure as a {@link DriverException}.
 */
public interface DriverConnection extends AutoCloseable {
  /** The limit on one response, or on all pages of one. */
  int MAX_RESPONSE_BYTES = 64 << 20;

  /** The length at which a request or response is truncated in an error. */
  int MAX_EXCERPT_LENGTH = 500;

  Set<Capability> getCapabilities();

  /** Returns the settings of {@code config} that have no capability and cannot be sent. */
  default List<String> listUnmappedSettings(EngineConfig config) {
    return List.of();
  }

  /** Returns whether a supported {@code command} can be sent after {@code acceptedCommands}. */
  default boolean canSend(Command command, Collection<Command> acceptedCommands) {
    return true;
  }

  void resetSystem(EngineConfig config);

  void advanceTo(long time);

  EventResult applyCommand(Command command);

  /** Reads {@code fields}, including at least the queues of {@code models}. */
  StateSnapshot readState(Set<StateField> fields, Collection<String> models);

  @Override
  void close();
}
