package dev.nextup.language.ast;

import dev.nextup.driver.Command;
import dev.nextup.driver.Verb;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Verb} and its operands as written. Name resolution turns it into a {@link Command}. */
public sealed interface Event {
  Verb verb();

  /** Returns the names of the operands, in order. */
  default List<Name> listNames() {
    return switch (this) {
      case OfJob event -> List.of(event.job);
      case OfPerson event -> List.of(event.person, event.item);
      case OfDevice event -> List.of(event.device);
      case Resize resize -> List.of();
      case Stock stock ->
          stock.supplies.stream()
              .flatMap(supply -> Stream.concat(Stream.of(supply.model), supply.devices.stream()))
              .toList();
    };
  }

  /** An event of a job. Without {@code token}, it refers to the job's current run. */
  record OfJob(Verb verb, Name job, @Nullable Integer token, int priority) implements Event {}

  /** A person's event about a model or, if the verb allows it, a device. */
  record OfPerson(Verb verb, Name person, Name item, int priority) implements Event {}

  record Resize(int workers) implements Event {
    @Override
    public Verb verb() {
      return Verb.RESIZE;
    }
  }

  record OfDevice(Verb verb, Name device) implements Event {}

  record Stock(List<Supply> supplies) implements Event {
    @Override
    public Verb verb() {
      return Verb.STOCK;
    }
  }

  /** The devices of one model. An empty list only declares the model. */
  record Supply(Name model, List<Name> devices) {}

  /** Returns the event that resolves to {@code command}. */
  static Event of(Command command) {
    return switch (command) {
      case Command.OfJob ofJob ->
          new OfJob(
              ofJob.verb(), new Name(SymbolKind.JOB, ofJob.job()), ofJob.token(), ofJob.priority());
      case Command.OfPerson ofPerson ->
          new OfPerson(
              ofPerson.verb(),
              new Name(SymbolKind.PERSON, ofPerson.person()),
              new Name(
                  ofPerson.device() == null ? SymbolKind.MODEL : SymbolKind.DEVICE,
                  ofPerson.getItem()),
              ofPerson.priority());
      case Command.Resize(int workers) -> new Resize(workers);
      case Command.OfDevice(Verb verb, String device) ->
          new OfDevice(verb, new Name(SymbolKind.DEVICE, device));
      case Command.Stock stock ->
          new Stock(stock.supplies().stream().map(Event::toSupply).toList());
    };
  }

  private static Supply toSupply(Command.Supply supply) {
    return new Supply(
        new Name(SymbolKind.MODEL, supply.model()),
        supply.devices().stream().map(id -> new Name(SymbolKind.DEVICE, id)).toList());
  }
}
