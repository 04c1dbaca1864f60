package dev.nextup.language.printer;

import static java.util.Objects.requireNonNull;

import dev.nextup.driver.Command;
import dev.nextup.driver.Verb;
import dev.nextup.holds.OpeningHours;
import dev.nextup.holds.Terms;
import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Expectation.StateList;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.StateListEntry;
import dev.nextup.language.ast.StateListKind;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.ast.TimeLiteral;
import dev.nextup.language.ast.TimeStyle;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.Parser;
import dev.nextup.pool.WorkerPool;
import dev.nextup.rules.Priority;
import dev.nextup.text.Durations;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Prints statements as text that parses to the same statements. */
public final class Printer {
  public static final Printer SHORT = of(StatementForm.SHORT);

  private final boolean isShort;
  private final int maxEntries;

  private Printer(boolean isShort, int maxEntries) {
    this.isShort = isShort;
    this.maxEntries = maxEntries;
  }

  public static Printer of(StatementForm form) {
    return new Printer(form == StatementForm.SHORT, Integer.MAX_VALUE);
  }

  /**
   * Returns a printer that truncates lists after {@code count} entries. Its output may not parse.
   */
  public Printer withMaxEntries(int count) {
    return new Printer(isShort, count);
  }

  public String printStatement(Statement statement) {
    return switch (statement) {
      case Statement.Act act -> printEvent(act.event()) + printOptional(" at ", act.at());
      case Statement.Race race ->
          "race "
              + printList(race.lanes(), " | ", lane -> printList(lane, " then ", this::printEvent))
              + printOptional(" at ", race.at());
      case Statement.Wait(TimeLiteral duration) ->
          isShort ? "wait " + duration : printWaitSentence(duration.millis());
      case Statement.WaitUntil(TimeLiteral time) ->
          (isShort ? "wait until " : "the clock reaches ") + time;
      case Statement.Show show -> "show";
      case Statement.Why(Name subject) -> "why " + subject;
      case Setting setting -> printSetting(setting);
      case Expectation expectation -> (isShort ? "expect " : "") + printCondition(expectation);
      case Statement.Unparsed(String text) -> text;
      case Statement.Invalid invalid -> "# " + invalid.error().getProblem();
    };
  }

  /**
   * Prints {@code statement} as lines of a .scenario file. A stock table has a line for each model.
   */
  public List<String> printLines(Statement statement) {
    if (!(statement instanceof Statement.Act(Event.Stock stock, TimeLiteral at))) {
      return List.of(printStatement(statement));
    }
    var suppliesByModel = new LinkedHashMap<String, Event.Supply>();
    for (Event.Supply supply : stock.supplies()) {
      suppliesByModel
          .computeIfAbsent(
              Names.foldCase(supply.model().text()),
              key -> new Event.Supply(supply.model(), new ArrayList<>()))
          .devices()
          .addAll(supply.devices());
    }
    return suppliesByModel.values().stream()
        .map(supply -> printSupply(supply) + printOptional(" at ", at))
        .toList();
  }

  public String printCommand(Command command) {
    return printEvent(Event.of(command));
  }

  private String printEvent(Event event) {
    Verb verb = event.verb();
    return switch (event) {
      case Event.OfJob ofJob ->
          (isShort
                  ? printVerb(verb, ofJob.job())
                  : "job " + ofJob.job() + " " + verb.getPredicate())
              + printOptional(isShort ? " token " : " with token ", ofJob.token())
              + printPriority(ofJob.priority());
      case Event.Resize(int workers) ->
          isShort
              ? verb.getProtocolName() + " " + workers
              : "the pool " + verb.getPredicate() + " " + Messages.formatCount(workers, "worker");
      case Event.OfPerson ofPerson ->
          printVerb(verb, ofPerson.person())
              + " "
              + (verb.getOperands() == Verb.Operands.PERSON_AND_ITEM
                  ? printWithArticle("the ", ofPerson.item())
                  : printModel(ofPerson.item()))
              + printPriority(ofPerson.priority());
      case Event.OfDevice ofDevice -> printVerb(verb, ofDevice.device());
      case Event.Stock stock -> printList(stock.supplies(), "; ", this::printSupply);
    };
  }

  private String printVerb(Verb verb, Name subject) {
    if (!isShort) {
      return printSubject(subject) + " " + verb.getPredicate();
    }
    // "renew requests pixel" is a request by a person named renew.
    boolean isAmbiguous = verb.isOptional() && Parser.startsWithKeyword(subject.text());
    return verb.getProtocolName() + " " + (isAmbiguous ? Names.quoteName(subject.text()) : subject);
  }

  private String printPriority(int priority) {
    return priority == Priority.DEFAULT
        ? ""
        : (isShort ? " priority " : " with priority ") + priority;
  }

  /** Prints {@code expectation} without the keyword {@code expect}. */
  public String printCondition(Expectation expectation) {
    return switch (expectation) {
      case Expectation.Accepted accepted -> isShort ? "accepted" : "it is accepted";
      case Expectation.Rejected rejected ->
          (isShort ? "rejected" : "it is rejected") + printOptional(" because ", rejected.reason());
      case Expectation.AcceptedInRace(int count) ->
          isShort
              ? count + " accepted"
              : "exactly " + count + (count == 1 ? " is" : " are") + " accepted";
      case Expectation.OfJob ofJob ->
          (isShort ? "" : "job ")
              + ofJob.job()
              + printCopula(ofJob.isPositive())
              + toKeyword(ofJob.status());
      case Expectation.OfPerson ofPerson ->
          printSubject(ofPerson.person()) + printRelation(ofPerson);
      case Expectation.OfDevice ofDevice ->
          printSubject(ofDevice.device())
              + printCopula(ofDevice.isPositive())
              + toKeyword(ofDevice.status());
      case Expectation.QueuePosition(Name person, int position, Name model) ->
          printSubject(person) + " is number " + position + " for " + printModel(model);
      case Expectation.WaitingPosition(Name job, int position) ->
          (isShort ? "" : "job ") + job + " is number " + position;
      case Expectation.DueTime(Name device, TimeLiteral time) ->
          printSubject(device) + " is due at " + time;
      case Expectation.Count count -> printCount(count);
      case StateList list ->
          isShort
              ? toKeyword(list.kind())
                  + printOptional(" ", list.model())
                  + ": "
                  + printEntries(list)
              : printListSentence(list);
    };
  }

  private String printCount(Expectation.Count expectation) {
    int count = expectation.count();
    Name subject = expectation.subject();
    String predicate =
        (isShort ? " " : count == 1 ? " is " : " are ") + toKeyword(expectation.kind());
    return switch (expectation.kind()) {
      case RUNNING, WAITING -> (isShort ? count : Messages.formatCount(count, "job")) + predicate;
      case IDLE -> (isShort ? count : Messages.formatCount(count, "worker")) + predicate;
      case QUEUED ->
          (isShort ? "" : "exactly ")
              + count
              + predicate
              + " for "
              + printModel(requireNonNull(subject));
      case AVAILABLE ->
          isShort
              ? count + predicate + " of " + subject
              : "exactly " + count + " " + subject + predicate;
      case LOANS ->
          printSubject(requireNonNull(subject)) + " has " + Messages.formatCount(count, "loan");
    };
  }

  public String printEntry(StateListKind kind, StateListEntry entry) {
    var names = new StringJoiner(" ");
    if (kind != StateListKind.SHELF) {
      names.add(printListedName(entry.subject()));
    }
    if (kind.getColumns().contains("device")) {
      names.add(printListedName(entry.device()));
    }
    return names
        + printOptional(" token ", entry.token())
        + printOptional(kind == StateListKind.LOANS ? " at " : " until ", entry.time());
  }

  private String printSetting(Setting setting) {
    return switch (setting) {
      case Setting.PoolSize size -> printPoolSize(size.workers(), size.queueLimit());
      case Setting.Attempts(int count) -> "attempts " + count;
      case Setting.OfferDuration(Name model, long duration) ->
          "offers" + printOptional(" of ", model) + " last " + printDuration(duration);
      case Setting.LoanDuration(Name model, long duration, boolean autoReturn) ->
          "loans"
              + printOptional(" of ", model)
              + (autoReturn ? " last " : " are due after ")
              + (duration == Terms.UNTIL_RETURNED ? "until returned" : printDuration(duration));
      case Setting.Renewals(int count) -> "renewals " + count;
      case Setting.LoanLimit(int count) -> "loan limit " + count;
      case Setting.Opening opening ->
          (isShort ? "open " : "opening hours are ") + printHours(opening);
      case Setting.OneLoanEach unused -> "one loan each";
    };
  }

  private static String printHours(Setting.Opening opening) {
    OpeningHours hours = opening.hours();
    TimeStyle style =
        opening.isAmbiguousWithoutMeridiem() ? TimeStyle.TWELVE_HOUR : opening.style();
    return new TimeLiteral(style, TimeLiteral.CURRENT_DAY, hours.opens())
        + " to "
        + new TimeLiteral(style, TimeLiteral.CURRENT_DAY, hours.closes())
        + (hours.weekdaysOnly() ? " on weekdays" : "");
  }

  private String printPoolSize(@Nullable Integer workers, @Nullable Integer queueLimit) {
    boolean isUnlimited = queueLimit != null && queueLimit == WorkerPool.UNLIMITED;
    if (workers == null) {
      return "queue " + (isUnlimited ? "unlimited" : queueLimit);
    }
    String pool = "a pool with " + Messages.formatCount(workers, "worker");
    if (queueLimit == null) {
      return isShort ? "workers " + workers : pool;
    }
    String limit = isUnlimited ? "unlimited" : queueLimit == 0 ? "no" : queueLimit.toString();
    return pool + " and " + limit + (queueLimit == 1 ? " waiting place" : " waiting places");
  }

  private String printSupply(Event.Supply supply) {
    if (!isShort && supply.devices().size() == 1) {
      return printVerb(Verb.STOCK, supply.devices().getFirst())
          + " as "
          + printModel(supply.model());
    }
    return "stock "
        + supply.model()
        + ": "
        + printList(supply.devices(), ", ", Printer::printListedName);
  }

  private String printRelation(Expectation.OfPerson expectation) {
    String relation = toKeyword(expectation.relation());
    return switch (expectation.relation()) {
      case QUEUED, SUSPENDED ->
          printCopula(expectation.isPositive())
              + relation
              + " for "
              + printModel(expectation.item());
      case LAPSED ->
          (expectation.isPositive() ? " has " : " has not ")
              + relation
              + " for "
              + printModel(expectation.item());
      case OFFERED, BORROWING ->
          printCopula(expectation.isPositive()) + relation + " " + expectation.item();
    };
  }

  private String printListSentence(StateList list) {
    boolean isEmpty = list.entries().isEmpty();
    String entries = printEntries(list);
    return switch (list.kind()) {
      case ACTIVE -> isEmpty ? "no jobs are running" : "the running jobs are " + entries;
      case WAITING -> isEmpty ? "no jobs are waiting" : "the waiting jobs are " + entries;
      case QUEUE -> "the " + list.model() + " queue is " + (isEmpty ? "empty" : entries);
      case OFFERS -> isEmpty ? "there are no offers" : "the offers are " + entries;
      case SHELF -> isEmpty ? "the shelf is empty" : "the shelf holds " + entries;
      case LOANS -> isEmpty ? "there are no loans" : "the loans are " + entries;
    };
  }

  private String printEntries(StateList list) {
    return printList(list.entries(), ", ", entry -> printEntry(list.kind(), entry));
  }

  private <T> String printList(
      List<T> elements, String separator, Function<T, String> elementPrinter) {
    var text = new StringJoiner(separator).setEmptyValue("none");
    for (T element : elements.subList(0, Math.min(elements.size(), maxEntries))) {
      text.add(elementPrinter.apply(element));
    }
    return elements.size() > maxEntries
        ? text + " … and " + (elements.size() - maxEntries) + " more"
        : text.toString();
  }

  /** Quotes the first name of a sentence if it would parse as a keyword, a comment or a title. */
  private String printSubject(Name name) {
    boolean isAmbiguous =
        !isShort
            && (LineKind.of(name.text()) != LineKind.STATEMENT
                || Parser.startsWithKeyword(name.text()));
    return isAmbiguous ? Names.quoteName(name.text()) : name.toString();
  }

  private String printModel(Name model) {
    return printWithArticle("aeiouAEIOU".indexOf(model.text().charAt(0)) < 0 ? "a " : "an ", model);
  }

  /** Only a name of letters gets an article: "the pixel", but not "the dev1". */
  private String printWithArticle(String article, Name name) {
    return (!isShort && name.text().chars().allMatch(Character::isLetter) ? article : "") + name;
  }

  private String printDuration(long millis) {
    return isShort ? Durations.formatDuration(millis) : Durations.formatWords(millis);
  }

  private static String printWaitSentence(long millis) {
    String duration = Durations.formatWords(millis);
    return duration + (duration.matches("1 \\w+") ? " passes" : " pass");
  }

  private static String printListedName(@Nullable Name name) {
    return name == null ? "(any)" : Names.formatListEntry(name.text());
  }

  private static String printCopula(boolean isPositive) {
    return isPositive ? " is " : " is not ";
  }

  private static String printOptional(String prefix, @Nullable Object value) {
    return value == null ? "" : prefix + value;
  }

  private static String toKeyword(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
