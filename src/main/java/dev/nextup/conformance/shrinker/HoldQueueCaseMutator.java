package dev.nextup.conformance.shrinker;

import static dev.nextup.conformance.shrinker.ListMutations.concatStreams;
import static dev.nextup.conformance.shrinker.ListMutations.removeEachSublist;
import static dev.nextup.conformance.shrinker.ListMutations.streamIndexes;
import static dev.nextup.rules.Millis.MINUTE;

import dev.nextup.conformance.generator.CaseBuilder;
import dev.nextup.conformance.generator.CaseDomain;
import dev.nextup.conformance.generator.HoldQueueCaseGenerator;
import dev.nextup.conformance.generator.NameKind;
import dev.nextup.conformance.generator.RandomChoices;
import dev.nextup.driver.Command;
import dev.nextup.driver.Verb;
import dev.nextup.holds.Device;
import dev.nextup.holds.Loan;
import dev.nextup.holds.OpeningHours;
import dev.nextup.holds.Terms;
import dev.nextup.protocol.BatchResponse;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import dev.nextup.rules.Limit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Mutates the events, stock, terms and times of a hold queue case. */
final class HoldQueueCaseMutator extends CaseMutator {
  private final List<Device> stock;
  private final Terms terms;

  HoldQueueCaseMutator(ConformanceCase original) {
    super(original, NameKind.PERSON);
    stock = original.stock();
    terms = original.config().terms();
  }

  @Override
  long[] computeCost() {
    return new long[] {
      NameKind.DEVICE.listNames(original).size(),
      countEvents(
          command -> command instanceof Command.OfPerson ofPerson && ofPerson.device() != null),
      countEvents(command -> command.verb() != Verb.REQUEST && command.verb() != Verb.CLAIM),
      streamSimplerTerms().count(),
      NameKind.MODEL.listNames(original).size(),
      countRepeatedSubjects(Verb.REQUEST),
      sortStock().equals(original) ? 0 : 1,
      NameKind.DEVICE.countNonCanonical(original),
      NameKind.MODEL.countNonCanonical(original),
      NameKind.PERSON.countNonCanonical(original),
      events.stream().mapToLong(event -> event.time() / MINUTE).sum()
    };
  }

  @Override
  Stream<ConformanceCase> streamCandidates(CaseDomain domain) {
    List<String> models = NameKind.MODEL.listNames(original);
    return concatStreams(
        List.of(
            removeEvents(),
            removeEachSublist(stock).map(original::withStock),
            ListMutations.removeEachPair(events).map(original::withEvents),
            streamIndexes(stock).map(this::removeDeviceAndBorrowers),
            removeEachSublist(events)
                .map(original::withEvents)
                .map(HoldQueueCaseMutator::retimeLastEvent),
            removeEachSublist(stock)
                .map(original::withStock)
                .map(HoldQueueCaseMutator::retimeLastEvent),
            Stream.concat(Stream.of(Terms.DEFAULT), streamSimplerTerms())
                .map(simpler -> original.withConfig(original.config().withTerms(simpler)))
                .flatMap(simpler -> Stream.of(simpler, moveLastEventToDeadline(simpler))),
            Stream.of(sortStock()),
            streamIndexes(events).flatMap(index -> simplifyCommand(index, domain)),
            models.stream()
                .map(
                    model ->
                        NameKind.MODEL.replaceNames(
                            original, name -> name.equals(model) ? models.getFirst() : name)),
            simplifyNames(),
            streamIndexes(events).flatMap(this::reduceDelay)));
  }

  /** Returns the terms with one of their non-default settings reset. */
  private Stream<Terms> streamSimplerTerms() {
    Stream<Terms> withoutOneModel =
        new TreeSet<>(terms.modelTerms().keySet())
            .stream()
                .map(
                    model -> {
                      var remaining = new HashMap<>(terms.modelTerms());
                      remaining.remove(model);
                      return NameKind.withModelTerms(terms, remaining);
                    });
    return Stream.concat(
            withoutOneModel,
            Stream.of(
                terms.withOfferLength(Terms.DEFAULT.offerLength()),
                terms.withLoanLength(Terms.DEFAULT.loanLength()),
                terms.withHours(OpeningHours.ALWAYS),
                terms.withRenewals(Terms.UNLIMITED),
                terms.withLoanLimit(Terms.UNLIMITED),
                new Terms(
                    terms.offerLength(),
                    terms.loanLength(),
                    terms.hours(),
                    false,
                    terms.renewals(),
                    terms.autoReturn(),
                    terms.loanLimit(),
                    terms.modelTerms())))
        .filter(simpler -> !simpler.equals(terms));
  }

  /** Replaces an event with a wait, a device with its model, or later stock with initial stock. */
  private Stream<ConformanceCase> simplifyCommand(int index, CaseDomain domain) {
    if (domain.isBatchForm()) {
      return Stream.empty();
    }
    TimedCommand event = events.get(index);
    var candidates = new ArrayList<ConformanceCase>();
    candidates.add(
        original.withEvents(
            ListMutations.replaceElement(events, index, TimedCommand.ofWait(event.time()))));
    if (event.command() instanceof Command.OfPerson command && command.device() != null) {
      candidates.add(replaceCommand(index, withVerb(command, command.verb())));
    } else if (event.command() instanceof Command.Stock later) {
      for (Device device : later.getDevices()) {
        candidates.add(
            replaceCommand(
                index,
                new Command.Stock(
                    List.of(new Command.Supply(device.model(), List.of(device.id()))))));
      }
      List<Device> merged =
          Stream.concat(stock.stream(), later.getDevices().stream()).distinct().toList();
      if (merged.stream().map(Device::id).distinct().count() == merged.size()) {
        candidates.add(
            original.withStock(merged).withEvents(ListMutations.removeElement(events, index)));
      }
    }
    return candidates.stream();
  }

  private ConformanceCase sortStock() {
    return original.withStock(
        stock.stream().sorted(Comparator.comparing(Device::id, Device::compareIds)).toList());
  }

  /** A removal shifts later offers, so this moves the last event to its person's next offer. */
  private static ConformanceCase retimeLastEvent(ConformanceCase reduced) {
    // After a removal, the model may throw for a command that names a device.
    if (reduced.events().isEmpty()
        || reduced.hasRace()
        || !NameKind.DEVICE.listNames(reduced.withStock(List.of())).isEmpty()
        || !(reduced.events().getLast().command() instanceof Command.OfPerson last)) {
      return reduced;
    }
    var builder = new CaseBuilder(reduced.getPrefix(reduced.getEventCount() - 1));
    builder.advanceWhileQueued(last.person(), last.model());
    builder.addCommand(last);
    return builder.buildCase();
  }

  /** Moves the last event to the next deadline, because changing the terms changes deadlines. */
  private static ConformanceCase moveLastEventToDeadline(ConformanceCase testCase) {
    int lastIndex = testCase.getEventCount() - 1;
    if (lastIndex < 0 || testCase.hasRace()) {
      return testCase;
    }
    TimedCommand last = testCase.events().getLast();
    long time =
        new CaseBuilder(testCase.getPrefix(lastIndex)).findNextDeadline().orElse(last.time());
    return testCase.withEvents(
        ListMutations.replaceElement(testCase.events(), lastIndex, last.withTime(time)));
  }

  private ConformanceCase removeDeviceAndBorrowers(int index) {
    List<String> borrowers =
        BatchResponse.computeLoans(original).stream()
            .filter(loan -> loan.device().equals(stock.get(index).id()))
            .map(Loan::person)
            .toList();
    return removeSubjects(borrowers).withStock(ListMutations.removeElement(stock, index));
  }

  /** Moves the event at {@code index} earlier, both with and without all later events. */
  private Stream<ConformanceCase> reduceDelay(int index) {
    long delay = getDelay(index) / MINUTE;
    long offerMinutes = terms.offerLength() / MINUTE;
    long loanMinutes = terms.loanLength() / MINUTE;
    return Stream.of(
            delay, delay - 1, loanMinutes, offerMinutes, delay / 2, delay % offerMinutes, 10L, 1L)
        .filter(minutes -> minutes > 0 && minutes <= delay)
        .distinct()
        .flatMap(
            minutes ->
                Stream.of(events.size(), index + 1)
                    .map(end -> shiftEvents(index, end, -minutes * MINUTE)));
  }

  private long getDelay(int index) {
    return events.get(index).time() - (index == 0 ? 0 : events.get(index - 1).time());
  }

  private ConformanceCase shiftEvents(int fromIndex, int toIndex, long offset) {
    return original.withEvents(
        ListMutations.mapRange(
            events, fromIndex, toIndex, event -> event.withTime(event.time() + offset)));
  }

  @Override
  ConformanceCase mutateCase(CaseDomain domain, RandomChoices random) {
    int index = random.isOneIn(3) ? events.size() - 1 : random.nextInt(events.size());
    TimedCommand event = events.get(index);
    TimedCommand other = random.pickOne(events);
    long time = HoldQueueCaseGenerator.pickTimeNearDeadline(other.time(), terms, random);
    ConformanceCase mutated =
        switch (random.nextInt(10)) {
          case 0, 1 -> original.withEvents(ListMutations.removeElement(events, index));
          case 2 -> pickCase(removeEachSubject(), random);
          case 3 ->
              pickCase(
                  streamIndexes(stock)
                      .map(i -> original.withStock(ListMutations.removeElement(stock, i))),
                  random);
          case 4 ->
              shiftEvents(index, events.size(), Math.max(time - event.time(), -getDelay(index)));
          case 5, 6 -> replaceEvent(index, event.withTime(time));
          case 7 -> replaceCommand(index, withVerb(other.command(), event.command().verb()));
          case 8 -> replaceCommand(index, withVerb(event.command(), other.command().verb()));
          default ->
              replaceEvent(
                  events.size() - 1, new TimedCommand(time, withVerb(event.command(), Verb.CLAIM)));
        };
    boolean exceedsLimit =
        mutated.events().stream().map(TimedCommand::time).anyMatch(Limit.TIME::isExceededBy);
    return exceedsLimit ? original : mutated;
  }

  private ConformanceCase pickCase(Stream<ConformanceCase> candidates, RandomChoices random) {
    return random.pickOrDefault(candidates.toList(), original);
  }

  /** Returns {@code command} with {@code verb}, or unchanged unless both take a person operand. */
  private static Command withVerb(Command command, Verb verb) {
    boolean isOfPerson =
        verb.getOperands() == Verb.Operands.PERSON_AND_MODEL
            || verb.getOperands() == Verb.Operands.PERSON_AND_ITEM;
    return isOfPerson && command instanceof Command.OfPerson ofPerson
        ? new Command.OfPerson(verb, ofPerson.person(), ofPerson.model())
        : command;
  }

  private ConformanceCase replaceEvent(int index, TimedCommand event) {
    List<TimedCommand> replaced = ListMutations.replaceElement(events, index, event);
    return original.withEvents(
        replaced.stream().sorted(Comparator.comparing(TimedCommand::time)).toList());
  }
}
