package dev.nextup.language.parser;

import static dev.nextup.language.parser.LiteralParser.parseCount;
import static dev.nextup.language.parser.LiteralParser.parseListedName;
import static dev.nextup.language.parser.LiteralParser.parseName;

import dev.nextup.driver.JobStatus;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.StateListEntry;
import dev.nextup.language.ast.StateListKind;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.grammar.NextupParser;
import dev.nextup.language.grammar.NextupParserBaseVisitor;
import dev.nextup.rules.Verdict;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import dev.nextup.text.SpellingSuggester;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/**
 * Builds an {@link Expectation} for each label of the rules {@code expectation} and {@code
 * stateList}.
 */
final class ExpectationBuilder extends NextupParserBaseVisitor<Expectation> {
  private final Function<String, DataTableParser> tableSource;

  /** {@code tableSource} returns the step's table, or throws an error with the given hint. */
  ExpectationBuilder(Function<String, DataTableParser> tableSource) {
    this.tableSource = tableSource;
  }

  @Override
  public Expectation visitAccepted(NextupParser.AcceptedContext context) {
    return new Expectation.Accepted();
  }

  @Override
  public Expectation visitRejected(NextupParser.RejectedContext context) {
    if (context.value == null) {
      return new Expectation.Rejected(null);
    }
    String text = parseName(context.value).text();
    String reason = Names.foldCase(text).replace(' ', '-');
    if (!Verdict.getReasons().contains(reason)) {
      Optional<String> suggestion = SpellingSuggester.findClosest(reason, Verdict.getReasons());
      throw new InvalidStatementException(
          ErrorCode.INVALID_VALUE,
          LiteralParser.getLocation(context.value),
          "unknown rejection reason " + Messages.quoteText(text),
          suggestion.map(SpellingSuggester::formatSuggestion).orElse(TokenRole.REASON.hint),
          suggestion.orElse(null));
    }
    return new Expectation.Rejected(reason);
  }

  @Override
  public Expectation visitAcceptedInRace(NextupParser.AcceptedInRaceContext context) {
    return new Expectation.AcceptedInRace(
        parseCount(context.value, "count", 0, Integer.MAX_VALUE, "for example: expect 1 accepted"));
  }

  @Override
  public Expectation visitJobExpectation(NextupParser.JobExpectationContext context) {
    return new Expectation.OfJob(
        parseName(context.jobName),
        context.not == null,
        LineLexer.toConstant(JobStatus.class, context.status));
  }

  @Override
  public Expectation visitPersonExpectation(NextupParser.PersonExpectationContext context) {
    return new Expectation.OfPerson(
        parseName(context.personName),
        context.not == null,
        LineLexer.toConstant(Expectation.Relation.class, context.relation),
        parseName(context.modelName != null ? context.modelName : context.itemName));
  }

  @Override
  public Expectation visitDeviceExpectation(NextupParser.DeviceExpectationContext context) {
    return new Expectation.OfDevice(
        parseName(context.deviceName),
        context.not == null,
        LineLexer.toConstant(Expectation.DeviceStatus.class, context.status));
  }

  @Override
  public Expectation visitQueuePosition(NextupParser.QueuePositionContext context) {
    return new Expectation.QueuePosition(
        parseName(context.personName),
        parsePosition(context.position),
        parseName(context.modelName));
  }

  @Override
  public Expectation visitWaitingPosition(NextupParser.WaitingPositionContext context) {
    return new Expectation.WaitingPosition(
        parseName(context.jobName), parsePosition(context.position));
  }

  @Override
  public Expectation visitDueTime(NextupParser.DueTimeContext context) {
    return new Expectation.DueTime(
        parseName(context.deviceName), LiteralParser.parseTime(context.at));
  }

  @Override
  public Expectation visitCountExpectation(NextupParser.CountExpectationContext context) {
    return new Expectation.Count(
        LineLexer.toConstant(Expectation.CountKind.class, context.kind),
        parseCount(context.value, "count", 0, Integer.MAX_VALUE, "for example: expect 2 running"),
        LiteralParser.parseOptionalName(
            context.modelName != null ? context.modelName : context.personName));
  }

  private static int parsePosition(NextupParser.CountContext context) {
    return parseCount(context, "position", 1, Integer.MAX_VALUE, "the head of a queue is number 1");
  }

  @Override
  public Expectation visitActive(NextupParser.ActiveContext context) {
    return buildList(
        StateListKind.ACTIVE,
        null,
        context.table,
        context.entries,
        run ->
            new StateListEntry(
                parseListedName(run.jobName), null, LiteralParser.parseToken(run.runToken), null));
  }

  @Override
  public Expectation visitWaiting(NextupParser.WaitingContext context) {
    return buildList(
        StateListKind.WAITING,
        null,
        context.table,
        context.entries,
        ExpectationBuilder::buildNameEntry);
  }

  @Override
  public Expectation visitQueue(NextupParser.QueueContext context) {
    return buildList(
        StateListKind.QUEUE,
        parseName(context.modelName),
        context.table,
        context.entries,
        ExpectationBuilder::buildNameEntry);
  }

  @Override
  public Expectation visitOffers(NextupParser.OffersContext context) {
    return buildList(
        StateListKind.OFFERS,
        null,
        context.table,
        context.entries,
        offer -> buildAssignmentEntry(offer.personName, offer.deviceName, offer.at));
  }

  @Override
  public Expectation visitShelf(NextupParser.ShelfContext context) {
    return buildList(
        StateListKind.SHELF,
        null,
        context.table,
        context.entries,
        ExpectationBuilder::buildNameEntry);
  }

  @Override
  public Expectation visitLoans(NextupParser.LoansContext context) {
    return buildList(
        StateListKind.LOANS,
        null,
        context.table,
        context.entries,
        loan -> buildAssignmentEntry(loan.personName, loan.deviceName, loan.at));
  }

  private static StateListEntry buildNameEntry(ParserRuleContext name) {
    return StateListEntry.of(parseListedName(name));
  }

  private static StateListEntry buildAssignmentEntry(
      ParserRuleContext person, ParserRuleContext device, NextupParser.@Nullable TimeContext time) {
    return new StateListEntry(
        parseListedName(person), parseName(device), null, LiteralParser.parseOptionalTime(time));
  }

  private <T> Expectation buildList(
      StateListKind kind,
      @Nullable Name model,
      @Nullable Token tableColon,
      List<T> contexts,
      Function<T, StateListEntry> entryBuilder) {
    if (tableColon != null) {
      DataTableParser table =
          tableSource.apply(
              "list the entries after the colon, or write none; in Gherkin a table may follow");
      return new Expectation.StateList(kind, model, table.parseEntries(kind));
    }
    var entries = new ArrayList<StateListEntry>(contexts.size());
    for (T context : contexts) {
      entries.add(entryBuilder.apply(context));
    }
    return new Expectation.StateList(kind, model, Collections.unmodifiableList(entries));
  }
}
