package dev.nextup.conformance;

import dev.nextup.driver.Capability;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.Feature;
import dev.nextup.driver.JobStatus;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateView;
import dev.nextup.driver.SystemDriver;
import dev.nextup.driver.Verb;
import dev.nextup.protocol.CaseReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The base of test implementations. It reports its own fields, which are empty by default. */
abstract class FakeSystem implements SystemDriver, StateView {
  final List<ActiveJob> active = new ArrayList<>();
  final List<String> waiting = new ArrayList<>();
  final Map<String, JobStatus> ended = new HashMap<>();
  final List<String> retired = new ArrayList<>();
  final List<Assignment> loans = new ArrayList<>();
  final Set<RequestKey> lapsed = new HashSet<>();
  EngineConfig config = EngineConfig.DEFAULT;

  @Override
  public Set<Capability> getCapabilities() {
    var capabilities = new HashSet<Capability>(CaseReader.VERBS);
    capabilities.addAll(
        List.of(
            Verb.STOCK,
            Feature.ADVANCE,
            Feature.REASON,
            Feature.TOKEN,
            Feature.TIMES,
            Feature.DEVICE));
    capabilities.addAll(List.of(StateField.values()));
    return capabilities;
  }

  @Override
  public void reset(EngineConfig newConfig) {
    config = newConfig;
    List.of(active, waiting, ended.keySet(), retired, loans, lapsed).forEach(Collection::clear);
  }

  @Override
  public StateView readState() {
    return this;
  }

  @Override
  public boolean hasField(StateField field) {
    return true;
  }

  @Override
  public Collection<ActiveJob> getActive() {
    return active;
  }

  @Override
  public Collection<String> getWaiting() {
    return waiting;
  }

  @Override
  public Map<String, JobStatus> getEnded() {
    return ended;
  }

  @Override
  public List<String> getQueue(String model) {
    return List.of();
  }

  @Override
  public Collection<Assignment> getOffers() {
    return List.of();
  }

  @Override
  public Collection<String> getShelf() {
    return List.of();
  }

  @Override
  public Collection<String> getRetired() {
    return retired;
  }

  @Override
  public Collection<Assignment> getBorrowed() {
    return List.of();
  }

  @Override
  public Collection<Assignment> getLoans() {
    return loans;
  }

  @Override
  public Collection<RequestKey> getLapsed() {
    return lapsed;
  }

  @Override
  public Collection<RequestKey> getSuspended() {
    return List.of();
  }
}
