package dev.nextup.conformance.stateful;

import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.conformance.ModelBug;
import dev.nextup.driver.Capability;
import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.StateView;
import dev.nextup.driver.SystemDriver;
import dev.nextup.driver.session.Requirements;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A correct driver that lacks some capabilities, and throws for a command that needs one. */
class DelegatingDriver implements SystemDriver {
  private final SystemDriver delegate = ModelBug.createCorrectDriver();
  private final Set<Capability> capabilities = new HashSet<>(Capability.getAll());

  DelegatingDriver(Capability... missing) {
    capabilities.removeAll(List.of(missing));
  }

  @Override
  public Set<Capability> getCapabilities() {
    return capabilities;
  }

  @Override
  public void reset(EngineConfig config) {
    delegate.reset(config);
  }

  @Override
  public void advanceTo(long time) {
    delegate.advanceTo(time);
  }

  @Override
  public EventResult apply(Command command) {
    assertThat(capabilities).containsAll(Requirements.listCapabilities(command));
    return delegate.apply(command);
  }

  @Override
  public StateView readState() {
    return delegate.readState();
  }
}
