package dev.nextup.language.parser;

import static dev.nextup.language.parser.LiteralParser.createError;
import static dev.nextup.language.parser.LiteralParser.parseCount;
import static dev.nextup.language.parser.LiteralParser.parseOptionalName;
import static dev.nextup.language.parser.LiteralParser.parseOptionalTime;

import dev.nextup.driver.Verb;
import dev.nextup.holds.Terms;
import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Expectation;
import dev.nextup.language.ast.Name;
import dev.nextup.language.ast.Setting;
import dev.nextup.language.ast.Statement;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.grammar.NextupParser;
import dev.nextup.language.grammar.NextupParserBaseVisitor;
import dev.nextup.pool.WorkerPool;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Preconditions;
import org.antlr.v4.runtime.ParserRuleContext;
import org.jspecify.annotations.Nullable;

/**
 * Builds one statement: a method for each label of the rules {@code setting} and {@code action}.
 */
final class StatementBuilder extends NextupParserBaseVisitor<Statement> {
  private @Nullable DataTableParser unreadTable;

  /** Creates a builder for a statement that is followed by {@code table}, if that is not null. */
  StatementBuilder(@Nullable DataTableParser table) {
    unreadTable = table;
  }

  Statement buildStatement(NextupParser.StatementContext context) {
    Statement statement;
    if (context.actionPart != null || context.settingPart != null) {
      statement = visit(context.actionPart != null ? context.actionPart : context.settingPart);
    } else {
      statement =
          buildExpectation(
              context.expectationPart != null ? context.expectationPart : context.listPart);
    }
    if (unreadTable != null) {
      throw new InvalidStatementException(
          ErrorCode.INVALID_TABLE,
          Location.STATEMENT,
          "this step does not take a table",
          "a table follows a list sentence that ends in a colon, such as: the running jobs are:");
    }
    return statement;
  }

  Expectation buildExpectation(ParserRuleContext context) {
    return new ExpectationBuilder(this::consumeTable).visit(context);
  }

  private DataTableParser consumeTable(String hintIfMissing) {
    DataTableParser table = unreadTable;
    if (table == null) {
      throw new InvalidStatementException(
          ErrorCode.SYNTAX, Location.STATEMENT, "nothing follows the colon", hintIfMissing);
    }
    unreadTable = null;
    return table;
  }

  @Override
  public Statement visitPoolSize(NextupParser.PoolSizeContext context) {
    return new Setting.PoolSize(
        context.workerCount == null
            ? null
            : parseCount(
                context.workerCount,
                "workers",
                1,
                Limit.WORKERS.getMax(),
                "for example: workers 2"),
        context.limit == null ? null : parseQueueLimit(context.limit));
  }

  private static int parseQueueLimit(NextupParser.QueueLimitContext context) {
    if (context.value == null) {
      return context.start.getType() == LineLexer.NO ? 0 : WorkerPool.UNLIMITED;
    }
    return parseCount(
        context.value, "queue limit", 0, Integer.MAX_VALUE, "for no limit, write: queue unlimited");
  }

  @Override
  public Statement visitOfferDuration(NextupParser.OfferDurationContext context) {
    return new Setting.OfferDuration(
        parseOptionalName(context.modelName),
        parsePositiveDuration(context.value, "offer", "offers last 2h"));
  }

  @Override
  public Statement visitLoanDuration(NextupParser.LoanDurationContext context) {
    long duration =
        context.value == null
            ? Terms.UNTIL_RETURNED
            : parsePositiveDuration(
                context.value, "loan", "loans last 8h, or loans last until returned");
    return new Setting.LoanDuration(
        parseOptionalName(context.modelName), duration, context.due == null);
  }

  @Override
  public Statement visitAttempts(NextupParser.AttemptsContext context) {
    return new Setting.Attempts(
        parseCount(
            context.value,
            "attempts",
            1,
            Preconditions.MAX_COUNT,
            "the first start counts as an attempt"));
  }

  @Override
  public Statement visitRenewals(NextupParser.RenewalsContext context) {
    return new Setting.Renewals(
        parseCount(
            context.value,
            "renewals",
            0,
            Preconditions.MAX_COUNT,
            "for no limit, omit this setting"));
  }

  @Override
  public Statement visitLoanLimit(NextupParser.LoanLimitContext context) {
    return new Setting.LoanLimit(
        parseCount(
            context.value,
            "loan limit",
            1,
            Preconditions.MAX_COUNT,
            "for no limit, omit this setting"));
  }

  private static long parsePositiveDuration(
      NextupParser.DurationContext context, String subject, String example) {
    long millis = LiteralParser.parseDuration(context).millis();
    if (millis == 0) {
      throw createError(
          context,
          subject + " duration must be from 1ms to 1,000 years, got 0",
          "for example: " + example);
    }
    return millis;
  }

  @Override
  public Statement visitOpening(NextupParser.OpeningContext context) {
    return LiteralParser.parseHours(context.value);
  }

  @Override
  public Statement visitOneLoanEach(NextupParser.OneLoanEachContext context) {
    return new Setting.OneLoanEach();
  }

  @Override
  public Statement visitAct(NextupParser.ActContext context) {
    return new Statement.Act(
        EventBuilder.INSTANCE.visit(context.value), parseOptionalTime(context.at));
  }

  @Override
  public Statement visitRace(NextupParser.RaceContext context) {
    if (context.lanes.size() == 1) {
      throw createError(
          context.lanes.getFirst(),
          "a race requires at least 2 lanes, got 1",
          "separate the lanes with a pipe: race cancel a | complete a token 1");
    }
    var lanes =
        context.lanes.stream()
            .map(lane -> lane.events.stream().map(StatementBuilder::buildRaceEvent).toList())
            .toList();
    return new Statement.Race(lanes, parseOptionalTime(context.at));
  }

  private static Event buildRaceEvent(NextupParser.EventContext context) {
    Event event = EventBuilder.INSTANCE.visit(context);
    if (event instanceof Event.OfJob(Verb verb, Name job, Integer token, int priority)
        && verb.getOperands() == Verb.Operands.JOB_AND_TOKEN
        && token == null) {
      throw createError(
          context,
          verb.getProtocolName()
              + " requires a token in a race, because the current run depends on the order",
          "specify the run: " + verb.getProtocolName() + " " + job + " token 1");
    }
    return event;
  }

  @Override
  public Statement visitWait(NextupParser.WaitContext context) {
    return new Statement.Wait(LiteralParser.parseDuration(context.value));
  }

  @Override
  public Statement visitWaitUntil(NextupParser.WaitUntilContext context) {
    return new Statement.WaitUntil(LiteralParser.parseTime(context.at));
  }

  @Override
  public Statement visitShow(NextupParser.ShowContext context) {
    return new Statement.Show();
  }

  @Override
  public Statement visitWhy(NextupParser.WhyContext context) {
    return new Statement.Why(LiteralParser.parseName(context.value));
  }

  @Override
  public Statement visitStockTable(NextupParser.StockTableContext context) {
    return new Statement.Act(
        consumeTable("in Gherkin, add a table of device and model; or write: stock pixel: dev1")
            .parseStock(),
        null);
  }

  @Override
  public Statement visitScript(NextupParser.ScriptContext context) {
    throw new InvalidStatementException(
        ErrorCode.SYNTAX,
        Location.STATEMENT,
        "no doc string follows this step",
        "in a Gherkin step, put the statements below it, between two lines of \"\"\"");
  }
}
