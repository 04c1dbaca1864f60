package dev.nextup.plan.csv;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;

/**
 * The value of a cell, in milliseconds unless it is a {@link Kind#NUMBER}.
 *
 * @param value the value, if it depends on no convention
 * @param alternatives otherwise, the value under each convention that matches the cell
 */
record ParsedCell(Kind kind, double value, Map<Convention, Double> alternatives) {
  /** Timestamps are comparable only if they have the same kind. */
  enum Kind {
    NUMBER("a number"),
    DURATION("an elapsed time"),
    TIME_OF_DAY("a time without a date"),
    DATE("a date without a time zone"),
    ZONED_DATE("a date with a time zone");

    final String description;

    Kind(String description) {
      this.description = description;
    }
  }

  static ParsedCell of(Kind kind, double value) {
    return new ParsedCell(kind, value, Map.of());
  }

  static ParsedCell of(Kind kind, Map<Convention, Double> alternatives) {
    return new ParsedCell(kind, alternatives.values().iterator().next(), alternatives);
  }

  ParsedCell mapValues(Kind newKind, DoubleUnaryOperator mapper) {
    if (alternatives.isEmpty()) {
      return of(newKind, mapper.applyAsDouble(value));
    }

    var mapped = new EnumMap<Convention, Double>(Convention.class);
    alternatives.forEach(
        (convention, other) -> mapped.put(convention, mapper.applyAsDouble(other)));
    return new ParsedCell(newKind, mapper.applyAsDouble(value), mapped);
  }
}
