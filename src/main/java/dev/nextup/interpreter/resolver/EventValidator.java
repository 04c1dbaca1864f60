package dev.nextup.interpreter.resolver;

import static java.util.Objects.requireNonNull;

import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.model.Interleaving;
import dev.nextup.model.ModelStateSet;
import dev.nextup.rules.Limit;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Validates all events of a step before any is executed, so that an invalid step changes nothing.
 */
final class EventValidator {
  private final SymbolTable symbols;
  private final ModelStateSet model;

  // The case-folded names that this step stocks.
  private final Set<String> stockedModels = new HashSet<>();
  private final Set<String> stockedDevices = new HashSet<>();

  /** Whether the current lane last stocked or retired a device. Other lanes may run later. */
  private final Map<String, Boolean> inServiceInLane = new HashMap<>();

  private int newDeviceCount;

  EventValidator(SymbolTable symbols, ModelStateSet model) {
    this.symbols = symbols;
    this.model = model;
  }

  void validateRace(List<List<Event>> lanes) {
    long orderCount =
        Interleaving.countOrders(lanes, Limit.RACE_ORDERS.getMax()) * model.getStates().size();
    long eventCount = lanes.stream().mapToLong(List::size).sum();
    String hint = "race fewer events at once, or give each race its own scenario";
    if (Limit.RACE_ORDERS.isExceededBy(orderCount)) {
      throw InvalidStatementException.createLimitError(
          Limit.RACE_ORDERS, "this race", Location.STATEMENT, hint);
    }
    if (Limit.STATEMENTS.isExceededBy(orderCount * eventCount)) {
      throw InvalidStatementException.createLimitError(
          Limit.STATEMENTS, "this race", Location.STATEMENT, hint);
    }
    if (orderCount * model.estimateStateBytes(eventCount) > Runtime.getRuntime().maxMemory()) {
      throw new InvalidStatementException(
          ErrorCode.LIMIT_EXCEEDED,
          Location.STATEMENT,
          "this race requires "
              + orderCount
              + " copies of the state, which exceeds the limit of the Java heap",
          hint);
    }
    for (List<Event> lane : lanes) {
      inServiceInLane.clear();
      lane.forEach(this::validateEvent);
    }
  }

  void validateEvent(Event event) {
    switch (event) {
      case Event.OfJob ignored -> {}
      case Event.Resize ignored -> {}
      case Event.OfPerson ofPerson -> validateItem(ofPerson.item());
      case Event.OfDevice ofDevice -> validateRetirement(ofDevice.device());
      case Event.Stock stock -> stock.supplies().forEach(this::validateSupply);
    }
  }

  private void validateItem(Name item) {
    boolean allowsDevice = item.kind().includesKind(SymbolKind.DEVICE);
    String key = Names.foldCase(item.text());
    if (symbols.isDevice(item.text())) {
      if (!allowsDevice) {
        throw createDeviceAsModelError(item);
      }
    } else if (symbols.hasStock()
        && symbols.findSymbol(SymbolKind.MODEL, item.text()) == null
        && !stockedModels.contains(key)
        && !(allowsDevice && stockedDevices.contains(key))) {
      throw symbols.createUnknownNameError(
          item, "To add a model with no devices, write: stock " + item + ": none");
    }
  }

  private InvalidStatementException createDeviceAsModelError(Name name) {
    String deviceModel =
        symbols.getModel(requireNonNull(symbols.findSymbol(SymbolKind.DEVICE, name.text())));
    return new InvalidStatementException(
        ErrorCode.NAME_CONFLICT,
        name.location(),
        "expected a model, got the device " + Messages.quoteText(name.text()),
        "people queue for a model, whichever device they then get; its model is "
            + Messages.quoteText(deviceModel),
        Names.formatName(deviceModel));
  }

  private void validateSupply(Event.Supply supply) {
    if (symbols.isDevice(supply.model().text())) {
      throw createDeviceAsModelError(supply.model());
    }
    String modelKey = Names.foldCase(supply.model().text());
    stockedModels.add(modelKey);
    supply.devices().forEach(device -> validateNewDevice(device, modelKey));
    if (Limit.DEVICES.isExceededBy(symbols.getSymbols(SymbolKind.DEVICE).size() + newDeviceCount)) {
      throw InvalidStatementException.createLimitError(
          Limit.DEVICES, "the stock", Location.STATEMENT, "use fewer devices");
    }
  }

  private void validateNewDevice(Name device, String modelKey) {
    String key = Names.foldCase(device.text());
    String symbol = symbols.findSymbol(SymbolKind.DEVICE, device.text());
    if (symbol != null && !Names.foldCase(symbols.getModel(symbol)).equals(modelKey)) {
      throw new InvalidStatementException(
          ErrorCode.NAME_CONFLICT,
          device.location(),
          "device "
              + Messages.quoteText(device.text())
              + " already has the model "
              + Messages.quoteText(symbols.getModel(symbol)),
          "give the new device its own id");
    }
    boolean isInService =
        symbol != null
            && inServiceInLane.getOrDefault(key, true)
            && model.getStates().stream()
                .anyMatch(state -> !state.getState().getRetired().contains(symbol));
    if (isInService || !stockedDevices.add(key)) {
      throw new InvalidStatementException(
          ErrorCode.NAME_CONFLICT,
          device.location(),
          "device " + Messages.quoteText(device.text()) + " is stocked twice",
          "device ids are unique, ignoring letter case; only a retired device can be stocked again");
    }
    inServiceInLane.put(key, true);
    newDeviceCount += symbol == null ? 1 : 0;
  }

  private void validateRetirement(Name device) {
    if (inServiceInLane.put(Names.foldCase(device.text()), false) == null
        && symbols.findSymbol(SymbolKind.DEVICE, device.text()) == null) {
      throw symbols.createUnknownNameError(device, "");
    }
  }
}
