package dev.nextup.conformance.stateful;

import dev.nextup.conformance.diagnosis.StepOutcome;
import dev.nextup.driver.Command;
import dev.nextup.driver.Feature;
import dev.nextup.driver.Verb;
import dev.nextup.driver.session.DriverSession;
import dev.nextup.holds.Device;
import dev.nextup.protocol.CaseStep;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import dev.nextup.rules.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Removes from a case every step that the driver cannot send, that a scenario cannot express, or
 * that uses an excluded rule. Generators and the shrinker therefore need not enforce these limits.
 */
final class CaseFilter {
  private final DriverSession session;
  private final Set<Rule> excludedRules;
  private final Map<String, String> modelsByDevice = new HashMap<>();
  private final List<Command> acceptedCommands = new ArrayList<>();
  private final List<TimedCommand> retainedEvents = new ArrayList<>();
  private List<StepOutcome> outcomes;

  private CaseFilter(DriverSession session, Set<Rule> excludedRules, ConformanceCase base) {
    this.session = session;
    this.excludedRules = excludedRules;
    base.stock().forEach(device -> modelsByDevice.put(device.id(), device.model()));
    outcomes = List.of(StepOutcome.ofInitialState(base));
  }

  static ConformanceCase restrictCase(
      ConformanceCase testCase, DriverSession session, Set<Rule> excludedRules) {
    boolean allowsStock =
        session.getCapabilities().contains(Verb.STOCK) && !excludedRules.contains(Rule.H2);
    ConformanceCase base = allowsStock ? testCase : testCase.withStock(List.of());
    var filter = new CaseFilter(session, excludedRules, base);
    for (CaseStep step : testCase.listSteps()) {
      CaseStep.groupEvents(filter.listValidEvents(step)).forEach(filter::addStep);
    }
    // Removing the steps between two races would merge them into one that was never validated.
    ConformanceCase restricted = base.withEvents(filter.retainedEvents);
    return restricted.getEventCount() < testCase.getEventCount() && restricted.hasRace()
        ? restrictCase(restricted, session, excludedRules)
        : restricted;
  }

  private List<TimedCommand> listValidEvents(CaseStep step) {
    var stockedDevices = new HashSet<String>();
    return step.listEvents().stream()
        .filter(event -> event.time() == 0 || session.getCapabilities().contains(Feature.ADVANCE))
        .filter(
            event ->
                session.canSend(event.command(), acceptedCommands)
                    && isValidCommand(event.command()))
        .filter(event -> !step.isRace() || canRace(event, stockedDevices))
        .toList();
  }

  private boolean isValidCommand(Command command) {
    return switch (command) {
      case Command.OfJob ofJob -> ofJob.token() == null || !excludedRules.contains(Rule.P4);
      case Command.Resize resize -> true;
      case Command.OfPerson ofPerson ->
          ofPerson.device() == null
              || ofPerson.model().equals(modelsByDevice.get(ofPerson.device()));
      case Command.OfDevice ofDevice -> modelsByDevice.containsKey(ofDevice.device());
      case Command.Stock stock -> stock.getDevices().stream().allMatch(this::canStock);
    };
  }

  private boolean canStock(Device device) {
    String model = modelsByDevice.get(device.id());
    return model == null
        || (model.equals(device.model())
            && outcomes.stream()
                .allMatch(
                    outcome -> outcome.model().readState().getRetired().contains(device.id())));
  }

  /** A racing command needs an explicit token, and stock is atomic only for one device. */
  private static boolean canRace(TimedCommand event, Set<String> stockedDevices) {
    if (event.command() instanceof Command.Stock stock) {
      return stock.getDevices().size() == 1
          && stockedDevices.add(stock.getDevices().getFirst().id());
    }
    return event.command().verb().getOperands() != Verb.Operands.JOB_AND_TOKEN
        || event.getToken() >= 0;
  }

  private void addStep(CaseStep step) {
    List<StepOutcome> next = StepOutcome.applyStep(outcomes, step);
    if (next.stream().anyMatch(outcome -> !Collections.disjoint(outcome.rules(), excludedRules))) {
      return;
    }
    outcomes = next;
    List<TimedCommand> events = step.listEvents();
    retainedEvents.addAll(events);
    for (int i = 0; i < events.size(); i++) {
      int index = i;
      Command command = events.get(index).command();
      if (next.stream().allMatch(outcome -> outcome.results().get(index).accepted())) {
        acceptedCommands.add(command);
      }
      if (command instanceof Command.Stock stock) {
        stock.getDevices().forEach(device -> modelsByDevice.put(device.id(), device.model()));
      }
    }
  }
}
