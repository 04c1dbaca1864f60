package dev.nextup.plan.csv;

import dev.nextup.plan.options.PlanOption;
import dev.nextup.text.Messages;
import java.util.Collection;
import java.util.Locale;

/** A date order or decimal separator, which a single cell may not determine. */
enum Convention {
  DMY("the day first"),
  MDY("the month first"),
  YMD("the year first"),
  POINT("a decimal point"),
  COMMA("a decimal comma");

  final String description;

  Convention(String description) {
    this.description = description;
  }

  boolean isDateOrder() {
    return this != POINT && this != COMMA;
  }

  /** Returns the hint that names the option for choosing one of {@code candidates}. */
  static String formatHint(Collection<Convention> candidates) {
    return "add "
        + Messages.formatSeries(
            candidates.stream().sorted().map(Convention::formatOption).toList(), "or");
  }

  static String describeConventions(Collection<Convention> candidates) {
    return Messages.formatSeries(
        candidates.stream().map(candidate -> candidate.description).toList(), "or");
  }

  private String formatOption() {
    return (isDateOrder() ? PlanOption.DATE_FORMAT : PlanOption.DECIMAL).getFlag()
        + " "
        + name().toLowerCase(Locale.ROOT);
  }
}
