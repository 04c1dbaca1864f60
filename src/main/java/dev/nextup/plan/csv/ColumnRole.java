package dev.nextup.plan.csv;

import dev.nextup.plan.options.PlanOption;
import java.util.Locale;

/** The role of a log column, with the header stems that identify it. */
enum ColumnRole {
  ARRIVAL(
      PlanOption.ARRIVAL_COLUMN,
      "arrivals?|arrive[ds]?|submit(ted)?|submission|created|creation|queued|enqueued?|requested|received|asked",
      "request"),
  START(PlanOption.START_COLUMN, "start(ed|s)?|begins?|began", "(?!)"),
  DURATION(
      PlanOption.DURATION_COLUMN,
      "duration|dur|runtime|elapsed|stay|took",
      "run|service|work|length|use|usage|processing|handling|execution"),
  END(
      PlanOption.END_COLUMN,
      "end(ed|s)?|finish(ed)?|completed?|completion|depart(ure|ed)?|done|stop(ped)?|return(ed)?",
      "(?!)");

  final PlanOption option;
  private final String stems;

  /** Stems that also name other data: "Run time" is a duration, and "Run" may be a count. */
  private final String ambiguousStems;

  ColumnRole(PlanOption option, String stems, String ambiguousStems) {
    this.option = option;
    this.stems = stems;
    this.ambiguousStems = ambiguousStems;
  }

  String getName() {
    return name().toLowerCase(Locale.ROOT);
  }

  boolean matchesHeader(ColumnHeader header) {
    String stem = header.stem().replaceFirst("^(run|build|service|work|request|call) ", "");
    boolean isUnitOnly =
        stem.isEmpty() && !header.units().isEmpty() && !header.isGenericTimestamp();
    return stem.matches(stems)
        || (stem.matches(ambiguousStems) && header.refersToTime())
        || (this == DURATION && isUnitOnly);
  }

  /** Returns whether {@code header} is acceptable if no header matches. */
  boolean matchesAsFallback(ColumnHeader header) {
    return this == ARRIVAL
        ? header.isGenericTimestamp()
        : header.stem().matches(ambiguousStems) && !header.stem().equals("run");
  }
}
