package dev.nextup.language;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.nextup.driver.JobStatus;
import dev.nextup.driver.Verb;
import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Expectation.StateList;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.StateListEntry;
import dev.nextup.language.ast.StateListKind;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.Statement.Act;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.ast.StepKeyword;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.Parser;
import dev.nextup.language.parser.StatementCatalog;
import dev.nextup.language.parser.StepParser;
import dev.nextup.language.printer.Printer;
import dev.nextup.rules.Millis;
import dev.nextup.rules.Priority;
import dev.nextup.text.Durations;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Parsing a printed statement returns an equal statement, in both forms and with any names. */
class RoundTripTest {
  private static final String ID_CHARACTERS = "ABCXYZabcdhmpsw0123456789_-";

  /** Ids that are also keywords, numbers or times. */
  private static final List<String> AMBIGUOUS_IDS =
      Stream.concat(
              Stream.of(
                  "007",
                  "2h",
                  "1h30m",
                  "7pm",
                  "pm",
                  "-",
                  "-1",
                  "--",
                  "_",
                  "0",
                  "Mon",
                  "min",
                  "an",
                  "scenario",
                  "ignored",
                  "canceled",
                  "empty",
                  "are",
                  "AT",
                  "None"),
              StatementCatalog.EXAMPLES.stream()
                  .flatMap(
                      example ->
                          Stream.of(
                              (example.shortForm() + " " + example.sentence())
                                  .split("[^A-Za-z0-9_-]+"))))
          .distinct()
          .toList();

  private final SplittableRandom random = new SplittableRandom(3);

  @Test
  void anyIdRoundTripsAsAJob() {
    var ids = new ArrayList<>(AMBIGUOUS_IDS);
    for (int i = 0; i < 1000; i++) {
      ids.add(
          random
              .ints(1 + random.nextInt(8), 0, ID_CHARACTERS.length())
              .mapToObj(index -> "" + ID_CHARACTERS.charAt(index))
              .collect(joining()));
    }
    for (String id : ids) {
      var job = new Name(SymbolKind.JOB, id);
      createJobStatements(id, AMBIGUOUS_IDS.get(random.nextInt(AMBIGUOUS_IDS.size())))
          .forEach(RoundTripTest::assertRoundTrip);
      assertParsesTo(
          "submit " + id, new Act(new Event.OfJob(Verb.SUBMIT, job, null, Priority.DEFAULT), null));
      assertParsesTo(
          "job " + id + " is submitted",
          new Act(new Event.OfJob(Verb.SUBMIT, job, null, Priority.DEFAULT), null));
      assertParsesTo(
          "complete " + id + " 3",
          new Act(new Event.OfJob(Verb.COMPLETE, job, 3, Priority.DEFAULT), null));
    }
  }

  @Test
  void anyNameRoundTripsInAnyRole() {
    var names = new ArrayList<>(AMBIGUOUS_IDS);
    names.addAll(
        List.of(
            "#", "#1", "a b", "a\"b", "a\\", "“q”", "x:y", "a,b", "|", "Zoë", "設計", "😀", "o’neil",
            "हिन्दी", " x", "\u0007"));
    for (String name : names) {
      for (int i = 0; i < 4; i++) {
        String other = names.get(random.nextInt(names.size()));
        Stream.of(
                createJobStatements(name, other),
                createHoldStatements(name, other),
                createHoldStatements(other, name))
            .flatMap(List::stream)
            .forEach(RoundTripTest::assertRoundTrip);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void timeRoundTripsInEveryStyle(TimeStyle style) {
    for (int i = 0; i < 2000; i++) {
      long granularity =
          List.of(1L, Millis.SECOND, Millis.MINUTE, Millis.HOUR, Millis.DAY).get(random.nextInt(5));
      long time = random.nextLong(20 * Millis.DAY) / granularity * granularity;
      long currentTime = random.nextLong(10 * Millis.DAY);

      assertThat(
              Parser.parseTime(style.toLiteral(time, currentTime).toString())
                  .resolveTime(currentTime))
          .isEqualTo(time);
      assertThat(Parser.parseDuration(Durations.formatWords(time))).isEqualTo(time);
    }
  }

  @Test
  void catalogFormsAreEquivalent() {
    for (StatementCatalog.Example example : StatementCatalog.EXAMPLES) {
      Statement expected = Parser.parseStatement(example.shortForm());
      if (expected instanceof Setting.PoolSize size && size.queueLimit() != null) {
        expected = new Setting.PoolSize(2, size.queueLimit());
      }
      assertThat(expected).as(example.shortForm()).isNotInstanceOf(Statement.Invalid.class);
      assertParsesTo(example.sentence(), expected);
      assertRoundTrip(expected);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '=',
      value = {
        "claim requests pixel = claim requests pixel",
        "request is retired = request is retired",
        "renew requests pixel = request renew pixel",
        "resume is retired = retire resume",
        "fail claims 1 = claim fail 1",
        "complete claims 1 = complete claims token 1",
        "complete at 5 = complete at token 5",
        "ana requests a at 5 = request ana a at 5",
        "ana requests the at = request ana at",
        "expect queue is running = expect queue is running",
        "expect loans is waiting = expect loans is waiting",
        "expect waiting t, u = expect waiting: t, u",
        "stock 9:30 = stock 9: 30",
        "submit #1 # a comment = submit #1",
        "it is IGNORED because \"Full\" = expect rejected because full"
      })
  void ambiguousLineParsesAsShortFormOrSingleExpectation(String line, String expectedShortForm) {
    assertThat(Printer.SHORT.printStatement(Parser.parseStatement(line)))
        .isEqualTo(expectedShortForm);
  }

  private static List<Statement> createJobStatements(String id, String otherId) {
    var job = new Name(SymbolKind.JOB, id);
    var otherJob = new Name(SymbolKind.JOB, otherId);
    var time = new TimeLiteral(TimeStyle.MINUTES, TimeLiteral.CURRENT_DAY, 5 * Millis.MINUTE);
    var events = new ArrayList<Event>();
    var statements =
        new ArrayList<Statement>(List.of(new Statement.Why(new Name(SymbolKind.SUBJECT, id))));
    for (Verb verb : Verb.values()) {
      if (verb.getOperands() == Verb.Operands.JOB
          || verb.getOperands() == Verb.Operands.JOB_AND_TOKEN) {
        events.add(
            new Event.OfJob(
                verb, job, verb.getOperands() == Verb.Operands.JOB ? null : 7, Priority.DEFAULT));
        statements.addAll(
            List.of(
                new Act(events.getLast(), null),
                new Act(events.getLast(), time),
                new Act(new Event.OfJob(verb, job, null, Priority.DEFAULT), time)));
      }
    }
    statements.add(
        new Statement.Race(
            List.of(
                events,
                List.of(
                    new Event.OfJob(Verb.SUBMIT, otherJob, null, Priority.DEFAULT),
                    new Event.OfJob(Verb.CANCEL, job, null, Priority.DEFAULT))),
            time));
    statements.addAll(
        List.of(
            new Act(new Event.OfJob(Verb.SUBMIT, job, null, 5), time),
            new Expectation.WaitingPosition(job, 2)));
    for (JobStatus status : JobStatus.values()) {
      statements.addAll(
          List.of(
              new Expectation.OfJob(job, true, status), new Expectation.OfJob(job, false, status)));
    }
    statements.add(new StateList(StateListKind.WAITING, null, List.of(StateListEntry.of(job))));
    statements.add(
        new StateList(
            StateListKind.ACTIVE,
            null,
            List.of(
                new StateListEntry(job, null, 1, null),
                StateListEntry.of(otherJob),
                StateListEntry.of(job))));
    return statements;
  }

  private static List<Statement> createHoldStatements(String personText, String itemText) {
    var person = new Name(SymbolKind.PERSON, personText);
    var model = new Name(SymbolKind.MODEL, itemText);
    var device = new Name(SymbolKind.DEVICE, itemText);
    var item = new Name(SymbolKind.ITEM, itemText);
    var time = new TimeLiteral(TimeStyle.CLOCK, 2, 9 * Millis.HOUR);
    var statements = new ArrayList<Statement>();
    for (Verb verb : Verb.values()) {
      if (verb.getOperands() == Verb.Operands.PERSON_AND_MODEL
          || verb.getOperands() == Verb.Operands.PERSON_AND_ITEM) {
        var event =
            new Event.OfPerson(
                verb,
                person,
                verb.getOperands() == Verb.Operands.PERSON_AND_ITEM ? item : model,
                Priority.DEFAULT);
        statements.addAll(List.of(new Act(event, null), new Act(event, time)));
      }
    }
    for (Expectation.Relation relation : Expectation.Relation.values()) {
      Name object =
          relation == Expectation.Relation.OFFERED || relation == Expectation.Relation.BORROWING
              ? item
              : model;
      statements.addAll(
          List.of(
              new Expectation.OfPerson(person, true, relation, object),
              new Expectation.OfPerson(person, false, relation, object)));
    }
    for (Expectation.DeviceStatus status : Expectation.DeviceStatus.values()) {
      statements.addAll(
          List.of(
              new Expectation.OfDevice(device, true, status),
              new Expectation.OfDevice(device, false, status)));
    }
    statements.add(new Act(new Event.OfDevice(Verb.RETIRE, device), null));
    statements.add(
        new Act(
            new Event.Stock(
                List.of(new Event.Supply(model, List.of(new Name(SymbolKind.DEVICE, personText))))),
            time));
    statements.add(new Expectation.QueuePosition(person, 2, model));
    statements.add(new Act(new Event.OfPerson(Verb.REQUEST, person, model, 5), time));
    statements.add(new Expectation.DueTime(device, time));
    statements.add(new Expectation.Count(Expectation.CountKind.QUEUED, 2, model));
    statements.add(new Expectation.Count(Expectation.CountKind.AVAILABLE, 1, model));
    statements.add(new Expectation.Count(Expectation.CountKind.LOANS, 0, person));
    statements.add(new Setting.OfferDuration(model, Millis.HOUR));
    statements.add(new Setting.LoanDuration(model, Millis.WEEK, false));
    statements.add(new StateList(StateListKind.QUEUE, model, List.of(StateListEntry.of(person))));
    statements.add(new StateList(StateListKind.SHELF, null, List.of(StateListEntry.of(device))));
    statements.add(
        new StateList(
            StateListKind.OFFERS, null, List.of(new StateListEntry(person, device, null, time))));
    statements.add(
        new StateList(
            StateListKind.LOANS, null, List.of(new StateListEntry(person, device, null, null))));
    return statements;
  }

  private static void assertRoundTrip(Statement statement) {
    for (StatementForm form : StatementForm.values()) {
      String text = Printer.of(form).printStatement(statement);
      assertThat(LineKind.of(text)).as(text).isEqualTo(LineKind.STATEMENT);
      assertParsesTo(text, statement);
    }
  }

  private static void assertParsesTo(String text, Statement expected) {
    StepKeyword keyword = expected instanceof Expectation ? StepKeyword.THEN : StepKeyword.NONE;
    Statement actual =
        StepParser.parseStep(SourceRange.ofLine("test", 1, text), keyword).statement();
    assertThat(describeStructure(actual)).as(text).isEqualTo(describeStructure(expected));
  }

  /** Returns the nested components of {@code node}, without source locations. */
  private static Object describeStructure(Object node) {
    if (node instanceof List<?> list) {
      return list.stream().map(RoundTripTest::describeStructure).toList();
    }
    if (!(node instanceof Record)) {
      return Optional.ofNullable(node);
    }
    var components = new ArrayList<Object>(List.of(node.getClass()));
    for (var component : node.getClass().getRecordComponents()) {
      try {
        components.add(
            component.getType() == Location.class
                ? ""
                : describeStructure(component.getAccessor().invoke(node)));
      } catch (ReflectiveOperationException e) {
        throw new AssertionError(e);
      }
    }
    return components;
  }
}
