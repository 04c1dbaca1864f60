package dev.nextup.plan.csv;

import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** The values of a column under every convention that matches all cells added so far. */
final class ColumnValues {

  /** The matching conventions; empty if no cell has depended on one yet. */
  final Set<Convention> candidates = EnumSet.noneOf(Convention.class);

  private final DoubleStream.Builder values = DoubleStream.builder();

  /** For each convention, pairs of a row index and a value that replaces the one in values. */
  private final Map<Convention, DoubleStream.Builder> overrides = new EnumMap<>(Convention.class);

  private int rowCount;

  /** Returns false, and adds nothing, if {@code cell} matches none of the candidates. */
  boolean addCell(ParsedCell cell) {
    Map<Convention, Double> alternatives = cell.alternatives();
    double value = cell.value();
    if (!alternatives.isEmpty()) {
      if (candidates.isEmpty()) {
        candidates.addAll(alternatives.keySet());
      }
      if (!retainCandidates(alternatives.keySet())) {
        return false;
      }
      value = alternatives.getOrDefault(candidates.iterator().next(), value);
      for (Convention convention : candidates) {
        double alternative = alternatives.getOrDefault(convention, value);
        if (alternative != value) {
          overrides
              .computeIfAbsent(convention, key -> DoubleStream.builder())
              .add(rowCount)
              .add(alternative);
        }
      }
    }
    values.add(value);
    rowCount++;
    return true;
  }

  /** Narrows the candidates to {@code conventions}. Returns false if none would remain. */
  boolean retainCandidates(Set<Convention> conventions) {
    return conventions.containsAll(candidates)
        || (!Collections.disjoint(candidates, conventions) && candidates.retainAll(conventions));
  }

  /** Returns the values under each candidate, or under a null key if there is none. Call once. */
  Map<@Nullable Convention, double[]> buildAlternatives() {
    double[] common = values.build().toArray();
    var alternatives = new HashMap<@Nullable Convention, double[]>();
    for (Convention convention : candidates) {
      double[] pairs = overrides.getOrDefault(convention, DoubleStream.builder()).build().toArray();
      double[] patched = pairs.length == 0 ? common : common.clone();
      for (int i = 0; i < pairs.length; i += 2) {
        patched[(int) pairs[i]] = pairs[i + 1];
      }
      alternatives.put(convention, patched);
    }
    return alternatives.isEmpty() ? Collections.singletonMap(null, common) : alternatives;
  }
}
