package dev.nextup.language.ast;

import static java.util.Objects.requireNonNullElse;

import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.holds.OpeningHours;
import dev.nextup.holds.Terms;
import dev.nextup.rules.Millis;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A statement that configures an engine before its first event. Durations are in milliseconds. */
public sealed interface Setting extends Statement {
  default EngineKind getEngine() {
    return this instanceof PoolSize || this instanceof Attempts
        ? EngineKind.POOL
        : EngineKind.HOLDS;
  }

  /**
   * Returns {@code config} with this setting applied. {@code resolver} gives a model's canonical
   * name.
   */
  default EngineConfig applyTo(EngineConfig config, Function<Name, String> resolver) {
    Terms terms = config.terms();
    return switch (this) {
      case PoolSize size ->
          config
              .withWorkers(requireNonNullElse(size.workers, config.workers()))
              .withQueueLimit(requireNonNullElse(size.queueLimit, config.queueLimit()));
      case Attempts(int count) -> config.withAttempts(count);
      case OfferDuration(Name model, long duration) ->
          config.withTerms(
              model == null
                  ? terms.withOfferLength(duration)
                  : terms.withOfferLength(resolver.apply(model), duration));
      case LoanDuration(Name model, long duration, boolean autoReturn) when model == null ->
          config.withTerms(
              autoReturn ? terms.withLoanLength(duration) : terms.withLoansDueAfter(duration));
      case LoanDuration(Name model, long duration, boolean autoReturn) ->
          config.withTerms(
              autoReturn
                  ? terms.withLoanLength(resolver.apply(model), duration)
                  : terms.withLoansDueAfter(resolver.apply(model), duration));
      case Renewals(int count) -> config.withTerms(terms.withRenewals(count));
      case LoanLimit(int count) -> config.withTerms(terms.withLoanLimit(count));
      case Opening opening -> config.withTerms(terms.withHours(opening.hours));
      case OneLoanEach unused -> config.withTerms(terms.withOneLoanEach());
    };
  }

  /**
   * Returns the settings that produce the part of {@code config} that belongs to {@code engine}.
   */
  static List<Setting> listSettings(
      EngineConfig config, EngineKind engine, @Nullable TimeStyle hoursStyle) {
    if (engine == EngineKind.POOL) {
      var size = new PoolSize(config.workers(), config.queueLimit());
      return config.attempts() == 1
          ? List.of(size)
          : List.of(size, new Attempts(config.attempts()));
    }
    Terms terms = config.terms();
    var settings =
        new ArrayList<Setting>(
            List.of(
                new OfferDuration(null, terms.offerLength()),
                new LoanDuration(null, terms.loanLength(), terms.autoReturn())));
    new TreeMap<>(terms.modelTerms())
        .forEach(
            (text, overrides) -> {
              var model = new Name(SymbolKind.MODEL, text);
              if (overrides.offerLength() != null) {
                settings.add(new OfferDuration(model, overrides.offerLength()));
              }
              if (overrides.loanLength() != null) {
                settings.add(
                    new LoanDuration(model, overrides.loanLength(), overrides.autoReturn()));
              }
            });
    if (hoursStyle != null || !terms.hours().equals(OpeningHours.ALWAYS)) {
      settings.add(new Opening(terms.hours(), requireNonNullElse(hoursStyle, TimeStyle.CLOCK)));
    }
    if (terms.oneLoanEach()) {
      settings.add(new OneLoanEach());
    }
    if (terms.renewals() != Terms.UNLIMITED) {
      settings.add(new Renewals(terms.renewals()));
    }
    if (terms.loanLimit() != Terms.UNLIMITED) {
      settings.add(new LoanLimit(terms.loanLimit()));
    }
    return settings;
  }

  /** The worker count, the queue limit, or both. */
  record PoolSize(@Nullable Integer workers, @Nullable Integer queueLimit) implements Setting {}

  record Attempts(int count) implements Setting {}

  /** The duration of offers of {@code model} or, if that is null, the default duration. */
  record OfferDuration(@Nullable Name model, long duration) implements Setting {}

  /**
   * The duration of loans. Without {@code autoReturn}, a loan becomes overdue instead of ending.
   */
  record LoanDuration(@Nullable Name model, long duration, boolean autoReturn) implements Setting {}

  record Renewals(int count) implements Setting {}

  record LoanLimit(int count) implements Setting {}

  record Opening(OpeningHours hours, TimeStyle style) implements Setting {
    /**
     * Returns whether these hours, written as {@code 9:00 to 5:00}, could close in the afternoon.
     */
    public boolean isAmbiguousWithoutMeridiem() {
      return Millis.HOUR <= hours.closes()
          && hours.closes() < hours.opens()
          && hours.opens() < 13 * Millis.HOUR;
    }
  }

  record OneLoanEach() implements Setting {}
}
