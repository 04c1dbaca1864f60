package dev.nextup.plan.options;

import static dev.nextup.plan.options.OptionValueParser.parseChoice;

import dev.nextup.io.InvalidInputException;
import dev.nextup.plan.options.PlanOption.Scope;
import dev.nextup.text.Whitespace;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * The unparsed option values of a plan.
 *
 * @param isForm whether they come from the playground's form, where a duration requires a unit
 */
public record PlanOptions(PlanKind kind, Map<PlanOption, String> values, boolean isForm) {
  private static final String HELP_HINT = "see: nextup help plan";

  /** Validates the kind and the option names, which have no leading dashes. */
  public static PlanOptions of(String kindName, Map<String, String> valuesByName, boolean isForm) {
    var values = new LinkedHashMap<PlanOption, String>();
    valuesByName.forEach(
        (name, value) -> values.put(parseChoice(name, PlanOption.values()), value));
    var options = new PlanOptions(parseChoice(kindName, PlanKind.values()), values, isForm);
    values.keySet().forEach(options::validateScope);
    options.rejectConflicts(PlanOption.DEMAND, options.kind.rateOption, PlanOption.DAYS);
    if (!options.replaysDurations()) {
      return options;
    }
    options.rejectConflicts(PlanOption.DEMAND, PlanOption.RUNS);
    // Truncating recorded loans at the default loan duration would understate the waits.
    return options.withDefault(PlanOption.LOANS, "until returned");
  }

  /** Returns whether a log supplies the durations as well as the arrivals. */
  public boolean replaysDurations() {
    return hasOption(PlanOption.DEMAND) && !hasOption(kind.durationOption);
  }

  private void validateScope(PlanOption option) {
    Scope scope = option.scope;
    if (scope == Scope.LOG && !hasOption(PlanOption.DEMAND)) {
      throw new InvalidInputException(option.getFlag() + " requires --demand", HELP_HINT);
    }
    if (scope != Scope.LOG && scope != Scope.COMMON && scope != kind.scope) {
      throw new InvalidInputException(
          option.getFlag() + " does not apply to plan " + kind.getName(), HELP_HINT);
    }
  }

  public boolean hasOption(PlanOption option) {
    return values.containsKey(option);
  }

  /** Returns the value or default of {@code option}, with normalized whitespace. */
  public String getText(PlanOption option) {
    return Whitespace.collapseWhitespace(
        Whitespace.stripWhitespace(values.getOrDefault(option, option.defaultValue)));
  }

  public PlanOptions withValue(PlanOption option, String value) {
    return withValues(Map.of(option, value));
  }

  public PlanOptions withDefault(PlanOption option, String value) {
    return hasOption(option) ? this : withValue(option, value);
  }

  public PlanOptions withValues(Map<PlanOption, String> overrides) {
    var copy = new LinkedHashMap<>(values);
    copy.putAll(overrides);
    return new PlanOptions(kind, copy, isForm);
  }

  public PlanOptions withoutOption(PlanOption option) {
    PlanOptions copy = withValues(Map.of());
    copy.values.remove(option);
    return copy;
  }

  public long parseInteger(PlanOption option, long min, long max) {
    return parseValue(option, text -> OptionValueParser.parseInteger(text, min, max));
  }

  /** Parses the value or default of {@code option}, and adds the option's name to any error. */
  public <T> T parseValue(PlanOption option, Function<String, T> parser) {
    try {
      return parser.apply(getText(option));
    } catch (InvalidInputException e) {
      throw new InvalidInputException(option.getFlag() + ": " + e.getProblem(), e.getHint());
    }
  }

  public void requireOption(PlanOption option, String hint) {
    if (!hasOption(option)) {
      throw new InvalidInputException(option.getFlag() + " is required", hint);
    }
  }

  /** Rejects each of {@code others} if {@code option} is present. */
  public void rejectConflicts(PlanOption option, PlanOption... others) {
    for (PlanOption other : others) {
      if (hasOption(option) && hasOption(other)) {
        throw new InvalidInputException(
            other.getFlag() + " cannot be combined with " + option.getFlag(), HELP_HINT);
      }
    }
  }
}
