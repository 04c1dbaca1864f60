package dev.nextup.driver;

import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A verb, state field or feature that a {@link SystemDriver} may support. */
public sealed interface Capability permits Verb, StateField, Feature {
  /** Returns the name of this capability in the driver protocol. */
  String getProtocolName();

  /** Returns every capability. */
  static Set<Capability> getAll() {
    var all = new LinkedHashSet<Capability>(List.of(Verb.values()));
    all.addAll(List.of(StateField.values()));
    all.addAll(List.of(Feature.values()));
    return Collections.unmodifiableSet(all);
  }
}
