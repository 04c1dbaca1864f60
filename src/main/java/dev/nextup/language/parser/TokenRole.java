package dev.nextup.language.parser;

import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.DiagnosticHints;
import dev.nextup.language.grammar.NextupParser;
import dev.nextup.rules.Verdict;
import dev.nextup.text.Messages;
import org.jspecify.annotations.Nullable;

/** The role of a token at its position in a statement. */
public enum TokenRole {
  KEYWORD("a keyword", ""),
  JOB(SymbolKind.JOB),
  PERSON(SymbolKind.PERSON),
  MODEL(SymbolKind.MODEL),
  DEVICE(SymbolKind.DEVICE),
  ITEM(SymbolKind.ITEM),
  SUBJECT(SymbolKind.SUBJECT),
  REASON("a reason", "the reasons are " + Messages.formatSeries(Verdict.getReasons(), "and")),
  COUNT("an integer", "write it in digits, such as 2"),
  TIME("a time", "a time is minutes (150), has units (2h30m), or is a time of day (9:30, Tue 7pm)"),
  DURATION("a duration", "a duration is minutes (30) or has units (90s, 1h30m, 2 hours, 3 weeks)"),
  TIME_OF_DAY("a time of day", "a time of day is written 9:30, 18:00, 7pm or 7:15 pm"),
  COMMENT("a comment", "");

  final String description;

  /** How to write a value that has this role. */
  final String hint;

  private final @Nullable SymbolKind symbolKind;

  TokenRole(SymbolKind symbolKind) {
    description = "a " + symbolKind.getNoun();
    hint = DiagnosticHints.QUOTE_NAME;
    this.symbolKind = symbolKind;
  }

  TokenRole(String description, String hint) {
    this.description = description;
    this.hint = hint;
    symbolKind = null;
  }

  /** Returns the role of the tokens that the parser rule {@code ruleIndex} matches. */
  static TokenRole ofRule(int ruleIndex) {
    return switch (ruleIndex) {
      case NextupParser.RULE_job -> JOB;
      case NextupParser.RULE_person -> PERSON;
      case NextupParser.RULE_model -> MODEL;
      case NextupParser.RULE_device -> DEVICE;
      case NextupParser.RULE_item -> ITEM;
      case NextupParser.RULE_subject -> SUBJECT;
      case NextupParser.RULE_reason -> REASON;
      case NextupParser.RULE_count -> COUNT;
      case NextupParser.RULE_time -> TIME;
      case NextupParser.RULE_duration -> DURATION;
      case NextupParser.RULE_timeOfDay -> TIME_OF_DAY;
      default -> KEYWORD;
    };
  }

  /** Returns the kind of symbol that a token in this role names, or null if it is not a name. */
  public @Nullable SymbolKind getSymbolKind() {
    return symbolKind;
  }

  /** Returns whether a name in this role may refer to a symbol of {@code kind}. */
  public boolean acceptsKind(@Nullable SymbolKind kind) {
    return symbolKind != null && kind != null && symbolKind.includesKind(kind);
  }

  public boolean isName() {
    return symbolKind != null;
  }

  boolean isTime() {
    return this == TIME || this == DURATION || this == TIME_OF_DAY;
  }
}
