package dev.nextup.conformance.generator;

import dev.nextup.driver.Command;
import dev.nextup.driver.StateView.Assignment;
import dev.nextup.driver.StateView.RequestKey;
import dev.nextup.driver.Verb;
import dev.nextup.holds.Device;
import dev.nextup.model.Effect;
import dev.nextup.model.EngineDriver;
import dev.nextup.model.EngineResult;
import dev.nextup.model.EngineState;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import dev.nextup.rules.Limit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds a case while executing it on the reference model, so that events can depend on state. */
public final class CaseBuilder {
  private final ConformanceCase base;
  private final EngineDriver model;
  private final List<TimedCommand> events = new ArrayList<>();
  private final List<Effect> effects = new ArrayList<>();
  private final Map<String, String> modelsByDevice = new LinkedHashMap<>();

  /** Creates a builder in the state after the last event of {@code base}. */
  public CaseBuilder(ConformanceCase base) {
    this.base = base;
    model = base.createModel();
    base.stock().forEach(device -> modelsByDevice.put(device.id(), device.model()));
    base.events().forEach(this::addEvent);
  }

  public EngineResult addEvent(TimedCommand event) {
    advanceTo(event.time());
    events.add(event);
    if (event.command() instanceof Command.Stock stock) {
      stock.getDevices().forEach(device -> modelsByDevice.put(device.id(), device.model()));
    }
    EngineResult result = model.apply(event.command());
    effects.addAll(result.effects());
    return result;
  }

  /** Adds {@code command} at the current time. */
  public void addCommand(Command command) {
    addEvent(new TimedCommand(getTime(), command));
  }

  void addCommand(Verb verb, RequestKey request) {
    addCommand(new Command.OfPerson(verb, request.person(), request.model()));
  }

  public void advanceTo(long time) {
    effects.addAll(model.advanceClock(time));
  }

  public void advanceWhileQueued(String person, String deviceModel) {
    while (getState().getPosition(person, deviceModel) > 0 && findNextDeadline().isPresent()) {
      advanceTo(findNextDeadline().getAsLong());
    }
  }

  /** Returns the time of the next lapse or loan end, unless it is past {@link Limit#TIME}. */
  public OptionalLong findNextDeadline() {
    return Stream.concat(getState().getOffers().stream(), getState().getBorrowed().stream())
        .mapToLong(hold -> Objects.requireNonNullElse(hold.time(), Long.MAX_VALUE))
        .filter(time -> time > getTime() && !Limit.TIME.isExceededBy(time))
        .min();
  }

  public long getTime() {
    return model.getTime();
  }

  public EngineState getState() {
    return model.readState();
  }

  /** Returns the effects of all events and clock advances so far. */
  public List<Effect> getEffects() {
    return effects;
  }

  public int getEventCount() {
    return events.size();
  }

  public @Nullable Assignment findOffer(RequestKey key) {
    return getState().findOffer(key, device -> key.model().equals(modelsByDevice.get(device)));
  }

  /** Returns the person and the device's model of an offer or a loan. */
  public RequestKey toRequestKey(Assignment hold) {
    return new RequestKey(hold.person(), Objects.requireNonNull(modelsByDevice.get(hold.device())));
  }

  /** Returns every device that has been stocked, including retired ones. */
  List<Device> listDevices() {
    return modelsByDevice.entrySet().stream()
        .map(entry -> new Device(entry.getKey(), entry.getValue()))
        .toList();
  }

  /** Returns the distinct pairs of person and model in the events so far. */
  List<RequestKey> listRequestKeys() {
    var keys = new LinkedHashSet<RequestKey>();
    for (TimedCommand event : events) {
      if (event.command() instanceof Command.OfPerson command) {
        keys.add(new RequestKey(command.person(), command.model()));
      }
    }
    return List.copyOf(keys);
  }

  public ConformanceCase buildCase() {
    return base.withEvents(List.copyOf(events));
  }
}
