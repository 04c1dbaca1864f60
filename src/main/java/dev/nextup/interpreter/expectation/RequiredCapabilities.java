package dev.nextup.interpreter.expectation;

import dev.nextup.driver.Capability;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateField;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.StateListEntry;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The state fields and features that each expectation reads. */
final class RequiredCapabilities {
  private RequiredCapabilities() {}

  static Set<Capability> listCapabilities(Expectation expectation) {
    return switch (expectation) {
      case Expectation.OfResult result ->
          result instanceof Expectation.Rejected(String reason) && reason != null
              ? Set.of(Feature.REASON)
              : Set.of();
      case Expectation.OfJob ofJob -> Set.of(ofJob.status().getField());
      case Expectation.OfPerson ofPerson -> Set.of(getField(ofPerson.relation()));
      case Expectation.OfDevice ofDevice ->
          switch (ofDevice.status()) {
            case AVAILABLE -> Set.of(StateField.SHELF);
            case RETIRED -> Set.of(StateField.RETIRED);
            case OVERDUE -> Set.of(StateField.BORROWED, Feature.TIMES);
          };
      case Expectation.DueTime dueTime -> Set.of(StateField.BORROWED, Feature.TIMES);
      case Expectation.QueuePosition position -> Set.of(StateField.QUEUES);
      case Expectation.WaitingPosition position -> Set.of(StateField.WAITING);
      case Expectation.Count count -> Set.of(getField(count.kind()));
      case Expectation.StateList list -> {
        var required = new HashSet<Capability>(List.of(list.kind().getField()));
        for (StateListEntry entry : list.entries()) {
          if (entry.token() != null || entry.time() != null) {
            required.add(entry.token() != null ? Feature.TOKEN : Feature.TIMES);
          }
        }
        yield required;
      }
    };
  }

  private static StateField getField(Expectation.Relation relation) {
    return switch (relation) {
      case QUEUED -> StateField.QUEUES;
      case LAPSED -> StateField.LAPSED;
      case SUSPENDED -> StateField.SUSPENDED;
      case OFFERED -> StateField.OFFERS;
      case BORROWING -> StateField.BORROWED;
    };
  }

  private static StateField getField(Expectation.CountKind kind) {
    return switch (kind) {
      case RUNNING, IDLE -> StateField.ACTIVE;
      case WAITING -> StateField.WAITING;
      case QUEUED -> StateField.QUEUES;
      case AVAILABLE -> StateField.SHELF;
      case LOANS -> StateField.BORROWED;
    };
  }
}
