package dev.nextup.language.parser;

import static dev.nextup.language.parser.LiteralParser.parseName;
import static java.util.Objects.requireNonNull;

import dev.nextup.driver.Verb;
import dev.nextup.language.ast.Event;
import dev.nextup.language.ast.Name;
import dev.nextup.language.grammar.NextupParser;
import dev.nextup.language.grammar.NextupParserBaseVisitor;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Priority;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;

/** Builds an {@link Event} for each label of the grammar's {@code event} rule. */
final class EventBuilder extends NextupParserBaseVisitor<Event> {
  static final EventBuilder INSTANCE = new EventBuilder();

  /** Each verb by the symbolic name of its keyword, and of the last word of its predicate. */
  private final Map<String, Verb> verbsByTokenName = new HashMap<>();

  private EventBuilder() {
    for (Verb verb : Verb.values()) {
      String predicate = verb.getPredicate().toUpperCase(Locale.ROOT);
      verbsByTokenName.put(verb.name(), verb);
      verbsByTokenName.put(predicate.substring(predicate.lastIndexOf(' ') + 1), verb);
    }
  }

  @Override
  public Event visitJobEvent(NextupParser.JobEventContext context) {
    return new Event.OfJob(
        getVerb(context.verb),
        parseName(context.jobName),
        LiteralParser.parseToken(context.runToken),
        parsePriority(context.priority));
  }

  @Override
  public Event visitPersonEvent(NextupParser.PersonEventContext context) {
    return new Event.OfPerson(
        getVerb(context.verb),
        parseName(context.personName),
        parseName(context.itemName != null ? context.itemName : context.modelName),
        parsePriority(context.priority));
  }

  @Override
  public Event visitResizeEvent(NextupParser.ResizeEventContext context) {
    return new Event.Resize(
        LiteralParser.parseCount(
            context.workerCount, "workers", 0, Limit.WORKERS.getMax(), "resize 0 pauses the pool"));
  }

  @Override
  public Event visitDeviceEvent(NextupParser.DeviceEventContext context) {
    return new Event.OfDevice(getVerb(context.verb), parseName(context.deviceName));
  }

  @Override
  public Event visitStockEvent(NextupParser.StockEventContext context) {
    List<Name> devices =
        context.deviceName != null
            ? List.of(parseName(context.deviceName))
            : context.deviceNames.stream().map(LiteralParser::parseListedName).toList();
    return new Event.Stock(List.of(new Event.Supply(parseName(context.modelName), devices)));
  }

  private static int parsePriority(NextupParser.@Nullable CountContext context) {
    return context == null
        ? Priority.DEFAULT
        : LiteralParser.parseCount(
            context,
            "priority",
            Priority.DEFAULT,
            Priority.MAX,
            "a higher priority is served first, and the default is 0");
  }

  private Verb getVerb(Token token) {
    return requireNonNull(
        verbsByTokenName.get(LineLexer.VOCABULARY.getSymbolicName(token.getType())));
  }
}
