package dev.nextup.protocol;

import dev.nextup.driver.Command;
import dev.nextup.driver.EngineConfig;
import dev.nextup.driver.EngineKind;
import dev.nextup.holds.Device;
import dev.nextup.holds.Terms;
import dev.nextup.model.EngineDriver;
import dev.nextup.model.EngineResult;
import java.util.ArrayList;
import java.util.List;

/**
 * A test case for one engine.
 *
 * @param stock the devices that are in service before the first event, in the order of the request
 * @param events in time order
 */
public record ConformanceCase(
    EngineKind engine, EngineConfig config, List<Device> stock, List<TimedCommand> events) {
  /** Returns a pool case with no events. */
  public static ConformanceCase ofPool(int workers, int queueLimit) {
    EngineConfig config = EngineConfig.DEFAULT.withWorkers(workers).withQueueLimit(queueLimit);
    return new ConformanceCase(EngineKind.POOL, config, List.of(), List.of());
  }

  /** Returns a hold queue case with no events. */
  public static ConformanceCase ofHoldQueue(Terms terms, List<Device> stock) {
    EngineConfig config = EngineConfig.DEFAULT.withTerms(terms);
    return new ConformanceCase(EngineKind.HOLDS, config, stock, List.of());
  }

  public ConformanceCase withConfig(EngineConfig newConfig) {
    return new ConformanceCase(engine, newConfig, stock, events);
  }

  public ConformanceCase withStock(List<Device> newStock) {
    return new ConformanceCase(engine, config, newStock, events);
  }

  public ConformanceCase withEvents(List<TimedCommand> newEvents) {
    return new ConformanceCase(engine, config, stock, newEvents);
  }

  /** Returns this case with only its first {@code eventCount} events. */
  public ConformanceCase getPrefix(int eventCount) {
    return withEvents(events.subList(0, eventCount));
  }

  public int getEventCount() {
    return events.size();
  }

  public List<CaseStep> listSteps() {
    return CaseStep.groupEvents(events);
  }

  public boolean hasRace() {
    return events.stream().anyMatch(event -> event.lane() > 0);
  }

  /**
   * Returns the command that stocks {@link #stock}, with a supply for each group of adjacent
   * devices of one model.
   */
  public Command.Stock getStockCommand() {
    var supplies = new ArrayList<Command.Supply>();
    for (Device device : stock) {
      if (supplies.isEmpty() || !supplies.getLast().model().equals(device.model())) {
        supplies.add(new Command.Supply(device.model(), new ArrayList<>()));
      }
      supplies.getLast().devices().add(device.id());
    }
    return new Command.Stock(supplies);
  }

  /** Returns the reference model in its state before the first event. */
  public EngineDriver createModel() {
    var model = new EngineDriver(config);
    if (!stock.isEmpty()) {
      model.apply(getStockCommand());
    }
    return model;
  }

  /** Returns the reference model's result for each event. */
  public List<EngineResult> computeResults() {
    EngineDriver model = createModel();
    return events.stream().map(event -> event.applyTo(model)).toList();
  }
}
