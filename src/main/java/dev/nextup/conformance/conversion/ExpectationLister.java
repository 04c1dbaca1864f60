package dev.nextup.conformance.conversion;

import dev.nextup.conformance.generator.NameKind;
import dev.nextup.driver.Capability;
import dev.nextup.driver.EventResult;
import dev.nextup.driver.Feature;
import dev.nextup.driver.JobStatus;
import dev.nextup.driver.StateField;
import dev.nextup.driver.StateView;
import dev.nextup.driver.StateView.Assignment;
import dev.nextup.driver.StateView.RequestKey;
import dev.nextup.driver.Verb;
import dev.nextup.driver.session.Requirements;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Expectation.Count;
import dev.nextup.language.ast.Expectation.CountKind;
import dev.nextup.language.ast.Expectation.DeviceStatus;
import dev.nextup.language.ast.Expectation.Relation;
import dev.nextup.language.ast.Expectation.StateList;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.StateListEntry;
import dev.nextup.language.ast.StateListKind;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.protocol.CaseStep;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists the expectations that hold after the last step of a case, over the names in that case. An
 * expectation that holds for every order of the model, but not for a system, demonstrates a defect.
 */
public final class ExpectationLister {
  private final ConformanceCase testCase;
  private final Set<Capability> capabilities;
  private final StateView state;
  private final Set<Expectation> expectations = new LinkedHashSet<>();

  private ExpectationLister(
      ConformanceCase testCase, Set<Capability> capabilities, StateView state) {
    this.testCase = testCase;
    this.capabilities = capabilities;
    this.state = state;
  }

  /**
   * Returns the expectations that {@code results} and {@code state} satisfy and that a system with
   * {@code capabilities} can evaluate, the most informative first.
   */
  public static Set<Expectation> listExpectations(
      ConformanceCase testCase,
      Set<Capability> capabilities,
      List<? extends EventResult> results,
      StateView state) {
    var lister = new ExpectationLister(testCase, capabilities, state);
    if (testCase.getEventCount() > 0) {
      lister.addResults(testCase.listSteps().getLast(), results);
    }
    for (StateField field : Requirements.listFields(testCase.engine())) {
      if (capabilities.contains(field)) {
        lister.readField(field).forEach(lister.expectations::add);
      }
    }
    return lister.expectations;
  }

  private void addResults(CaseStep step, List<? extends EventResult> results) {
    List<TimedCommand> events = step.listEvents();
    List<? extends EventResult> verdicts =
        IntStream.range(0, results.size())
            .filter(index -> events.get(index).command().verb() != Verb.STOCK)
            .mapToObj(results::get)
            .toList();
    if (step.isRace()) {
      expectations.add(
          new Expectation.AcceptedInRace(
              (int) verdicts.stream().filter(EventResult::accepted).count()));
    } else if (!verdicts.isEmpty()) {
      String reason = capabilities.contains(Feature.REASON) ? verdicts.getFirst().reason() : null;
      expectations.add(
          verdicts.getFirst().accepted()
              ? new Expectation.Accepted()
              : new Expectation.Rejected(reason));
    }
  }

  /**
   * Returns the field's whole list first, and then weaker expectations that hold for more orders.
   */
  private Stream<Expectation> readField(StateField field) {
    boolean hasTimes = capabilities.contains(Feature.TIMES);
    return switch (field) {
      case ACTIVE ->
          Stream.concat(
              Stream.of(
                  toActiveList(state.getActive(), capabilities.contains(Feature.TOKEN)),
                  new Count(CountKind.RUNNING, state.getActive().size(), null)),
              readJobStatuses(field));
      case WAITING ->
          Stream.concat(
              Stream.of(
                  toWaitingList(state.getWaiting()),
                  new Count(CountKind.WAITING, state.getWaiting().size(), null)),
              readJobStatuses(field));
      case ENDED -> readJobStatuses(field);
      case QUEUES -> streamNames(NameKind.MODEL).flatMap(this::readQueue);
      case OFFERS -> {
        var offers = state.getOffers().stream().sorted(Comparator.comparing(Assignment::device));
        yield Stream.concat(
            Stream.of(toAssignmentList(StateListKind.OFFERS, offers.toList(), hasTimes)),
            readRelations(Relation.OFFERED, NameKind.DEVICE, state::isOffered));
      }
      case SHELF ->
          Stream.of(
              toNameList(
                  StateListKind.SHELF,
                  null,
                  SymbolKind.DEVICE,
                  state.getShelf().stream().sorted().toList()));
      case RETIRED ->
          streamNames(NameKind.DEVICE)
              .map(
                  device ->
                      new Expectation.OfDevice(
                          device,
                          state.getRetired().contains(device.text()),
                          DeviceStatus.RETIRED));
      case BORROWED -> readRunningLoans(hasTimes);
      case LOANS -> Stream.of(toAssignmentList(StateListKind.LOANS, state.getLoans(), hasTimes));
      case LAPSED ->
          readRelations(
              Relation.LAPSED,
              NameKind.MODEL,
              (person, model) -> state.getLapsed().contains(new RequestKey(person, model)));
      case SUSPENDED ->
          readRelations(
              Relation.SUSPENDED,
              NameKind.MODEL,
              (person, model) -> state.isSuspended(new RequestKey(person, model)));
    };
  }

  private Stream<Expectation> readJobStatuses(StateField field) {
    return Stream.of(JobStatus.values())
        .filter(status -> status.getField() == field)
        .flatMap(
            status ->
                streamNames(NameKind.JOB)
                    .map(
                        job ->
                            new Expectation.OfJob(
                                job, state.hasStatus(job.text(), status), status)));
  }

  private Stream<Expectation> readQueue(Name model) {
    List<String> queue = state.getQueue(model.text());
    return Stream.concat(
        Stream.of(
            toNameList(StateListKind.QUEUE, model, SymbolKind.PERSON, queue),
            new Count(CountKind.QUEUED, queue.size(), model)),
        streamNames(NameKind.PERSON)
            .map(
                person ->
                    new Expectation.OfPerson(
                        person, queue.contains(person.text()), Relation.QUEUED, model)));
  }

  private Stream<Expectation> readRunningLoans(boolean hasTimes) {
    var loans =
        new ArrayList<>(
            readRelations(Relation.BORROWING, NameKind.DEVICE, state::isBorrowing).toList());
    streamNames(NameKind.PERSON)
        .forEach(
            person ->
                loans.add(new Count(CountKind.LOANS, state.countLoans(person.text()), person)));
    for (Assignment loan : state.getBorrowed()) {
      if (hasTimes && loan.time() != null) {
        loans.add(
            new Expectation.DueTime(
                new Name(SymbolKind.DEVICE, loan.device()),
                ScenarioFormatter.toLiteral(loan.time())));
      }
    }
    return loans.stream();
  }

  private Stream<Expectation> readRelations(
      Relation relation, NameKind itemKind, BiPredicate<String, String> relationPredicate) {
    return streamNames(NameKind.PERSON)
        .flatMap(
            person ->
                streamNames(itemKind)
                    .map(
                        item ->
                            new Expectation.OfPerson(
                                person,
                                relationPredicate.test(person.text(), item.text()),
                                relation,
                                item)));
  }

  private Stream<Name> streamNames(NameKind kind) {
    return kind.listNames(testCase).stream()
        .map(text -> new Name(SymbolKind.valueOf(kind.name()), text));
  }

  static StateList toWaitingList(Collection<String> jobs) {
    return toNameList(StateListKind.WAITING, null, SymbolKind.JOB, jobs);
  }

  static StateList toActiveList(Collection<StateView.ActiveJob> runs, boolean hasTokens) {
    return new StateList(
        StateListKind.ACTIVE,
        null,
        runs.stream()
            .map(run -> StateListEntry.ofRun(run.job(), hasTokens ? run.token() : null))
            .toList());
  }

  private static StateList toNameList(
      StateListKind kind, @Nullable Name model, SymbolKind symbolKind, Collection<String> names) {
    return new StateList(
        kind,
        model,
        names.stream().map(text -> StateListEntry.of(new Name(symbolKind, text))).toList());
  }

  static StateList toAssignmentList(
      StateListKind kind, Collection<Assignment> assignments, boolean hasTimes) {
    var entries = new ArrayList<StateListEntry>();
    for (Assignment entry : assignments) {
      TimeLiteral time =
          hasTimes && entry.time() != null ? ScenarioFormatter.toLiteral(entry.time()) : null;
      entries.add(StateListEntry.ofAssignment(entry, time));
    }
    return new StateList(kind, null, entries);
  }
}
