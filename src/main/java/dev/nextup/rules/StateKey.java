package dev.nextup.rules;

import java.util.List;

/**
 * An opaque snapshot of one job, request or device in an engine, for comparing two copies of it.
 */
public record StateKey(List<Object> components) {
  public StateKey {
    components = List.copyOf(components);
  }
}
