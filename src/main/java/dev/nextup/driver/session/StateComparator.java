package dev.nextup.driver.session;

import dev.nextup.driver.Capability;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateSnapshot;
import dev.nextup.driver.StateView;
import dev.nextup.driver.StateView.ActiveJob;
import dev.nextup.driver.StateView.Assignment;
import dev.nextup.driver.StateView.RequestKey;
import dev.nextup.text.Durations;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares a system's results and state with the engines', in the fields that it supports. */
public final class StateComparator {
  private static final int MAX_LIST_LENGTH = 200;

  /**
   * The first field in which two states differ, with its entries as text.
   *
   * @param model the model whose queue differs; null for other fields
   */
  public record Difference(
      StateField field, @Nullable String model, List<String> expected, List<String> actual) {
    /** For example {@code offers}, or {@code queue pixel}. */
    public String formatSubject() {
      return model == null ? field.getProtocolName() : "queue " + Names.formatName(model);
    }

    /** For example {@code waiting: expected a, b; got b, a}. */
    public String formatDifference() {
      return "%s: expected %s; got %s"
          .formatted(formatSubject(), formatEntries(expected), formatEntries(actual));
    }

    public static String formatEntries(List<String> entries) {
      return entries.isEmpty()
          ? "none"
          : Messages.truncateText(String.join(", ", entries), MAX_LIST_LENGTH);
    }
  }

  private final Set<Capability> capabilities;
  private final LongFunction<String> timeFormatter;

  /** Creates a comparator that formats times as minutes. */
  public StateComparator(Set<Capability> capabilities) {
    this(capabilities, Durations::formatMinutes);
  }

  /** {@code timeFormatter} must map distinct times to distinct strings. */
  public StateComparator(Set<Capability> capabilities, LongFunction<String> timeFormatter) {
    this.capabilities = capabilities;
    this.timeFormatter = timeFormatter;
  }

  public boolean matchesResult(EventResult expected, EventResult actual) {
    return expected.accepted() == actual.accepted()
        && (!capabilities.contains(Feature.REASON)
            || Objects.equals(expected.reason(), actual.reason()));
  }

  /** For example {@code accepted}, or {@code rejected because full}. */
  public static String formatResult(EventResult result) {
    if (result.accepted()) {
      return "accepted";
    }
    return result.reason() == null ? "rejected" : "rejected because " + result.reason();
  }

  /** Compares the fields that {@code actual} has. Returns null if all of them are equal. */
  public @Nullable Difference findDifference(StateView expected, StateSnapshot actual) {
    for (StateField field : StateField.values()) {
      if (!actual.hasField(field)) {
        continue;
      }
      Collection<@Nullable String> models =
          field == StateField.QUEUES
              ? Collections.<@Nullable String>unmodifiableSet(actual.getQueues().keySet())
              : Collections.<@Nullable String>singleton(null);
      for (String model : models) {
        List<String> expectedEntries = formatField(expected, field, model).toList();
        List<String> actualEntries = formatField(actual, field, model).toList();
        if (!expectedEntries.equals(actualEntries)) {
          return new Difference(field, model, expectedEntries, actualEntries);
        }
      }
    }
    return null;
  }

  /** Formats the entries of {@code field} unambiguously, and sorts those that have no order. */
  private Stream<String> formatField(StateView state, StateField field, @Nullable String model) {
    return switch (field) {
      case ACTIVE -> state.getActive().stream().map(this::formatActiveJob);
      case WAITING -> formatNames(state.getWaiting());
      case ENDED ->
          state.getEnded().entrySet().stream()
              .map(
                  ending ->
                      Names.formatListEntry(ending.getKey())
                          + " "
                          + ending.getValue().name().toLowerCase(Locale.ROOT))
              .sorted();
      case QUEUES -> formatNames(state.getQueue(Objects.requireNonNull(model)));
      case OFFERS -> formatAssignments(state.getOffers(), "until").sorted();
      case SHELF -> formatNames(state.getShelf()).sorted();
      case RETIRED -> formatNames(state.getRetired()).sorted();
      case BORROWED -> formatAssignments(state.getBorrowed(), "due").sorted();
      case LOANS -> formatAssignments(state.getLoans(), "at");
      case LAPSED -> formatRequests(state.getLapsed());
      case SUSPENDED -> formatRequests(state.getSuspended());
    };
  }

  private String formatActiveJob(ActiveJob run) {
    return Names.formatListEntry(run.job())
        + (capabilities.contains(Feature.TOKEN) ? " token " + run.token() : "");
  }

  private static Stream<String> formatNames(Collection<String> names) {
    return names.stream().map(Names::formatListEntry);
  }

  private static Stream<String> formatRequests(Collection<RequestKey> requests) {
    return requests.stream()
        .map(
            request -> Names.formatName(request.person()) + " " + Names.formatName(request.model()))
        .sorted();
  }

  private Stream<String> formatAssignments(Collection<Assignment> assignments, String keyword) {
    return assignments.stream()
        .map(
            entry ->
                Names.formatName(entry.person())
                    + " "
                    + Names.formatName(entry.device())
                    + (capabilities.contains(Feature.TIMES) && entry.time() != null
                        ? " " + keyword + " " + timeFormatter.apply(entry.time())
                        : ""));
  }
}
