package dev.nextup.language.sentence;

import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.grammar.SentenceParser;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import dev.nextup.text.SpellingSuggester;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Builds the error for a line that is neither a short statement nor a sentence. */
final class SentenceErrorAnalyzer {
  /** A grammar rule that matches an unsupported construct, and the error to report for it. */
  private record UnsupportedConstruct(int rule, ErrorCode code, String problem, String hint) {}

  private static final List<UnsupportedConstruct> UNSUPPORTED_CONSTRUCTS =
      List.of(
          new UnsupportedConstruct(
              SentenceParser.RULE_condition,
              ErrorCode.CONDITIONAL,
              "this sentence is conditional",
              "a scenario is one case: write a scenario for each outcome, with the condition as a Given step"),
          new UnsupportedConstruct(
              SentenceParser.RULE_hedge,
              ErrorCode.HEDGED,
              "this sentence is hedged",
              "state what happens, or what should be the case"),
          new UnsupportedConstruct(
              SentenceParser.RULE_alternative,
              ErrorCode.AMBIGUOUS,
              "this sentence has two readings",
              "choose one, or write a scenario for each"),
          new UnsupportedConstruct(
              SentenceParser.RULE_vagueQuantity,
              ErrorCode.HEDGED,
              "this sentence is hedged",
              "give an exact number or time"),
          new UnsupportedConstruct(
              SentenceParser.RULE_urgency,
              ErrorCode.AMBIGUOUS,
              "this sentence gives no exact priority",
              "give a number after the job or the model, as in: with priority 5"),
          new UnsupportedConstruct(
              SentenceParser.RULE_unmodelled,
              ErrorCode.NOT_MODELLED,
              "this sentence is about something that is not modelled",
              "only queues, offers, loans and jobs are; in a Cucumber suite, your own step definition can handle it"),
          new UnsupportedConstruct(
              SentenceParser.RULE_negative,
              ErrorCode.NEGATED,
              "this sentence is negated",
              "an event that does not happen is not a step; to check a state, write \"should not\" after Then"));

  /** A number with a decimal comma, digit groups or a word for a power of ten. */
  private static final Pattern COMPOUND_NUMBER =
      Pattern.compile(
          "(?i)(?<![\\w:])\\d++(?:,\\d++|\\h\\d{3}\\b)++|\\b\\w++\\h++(?:thousand|million|billion|(?<!\\ba\\h)hundred)\\b");

  /** A statement to suggest if the subject is directly followed by a verb of {@code rule}. */
  private record Suggestion(int subjectRule, int rule, String template) {}

  private static final List<Suggestion> SUGGESTIONS =
      List.of(
          new Suggestion(
              SentenceParser.RULE_personDoes,
              SentenceParser.RULE_requestVerb,
              "request {person} {model}"),
          new Suggestion(
              SentenceParser.RULE_personDoes,
              SentenceParser.RULE_desireVerb,
              "request {person} {model}"),
          new Suggestion(
              SentenceParser.RULE_personDoes,
              SentenceParser.RULE_claimVerb,
              "claim {person} {model}"),
          new Suggestion(
              SentenceParser.RULE_personDoes,
              SentenceParser.RULE_returnVerb,
              "return {person} {model}"),
          new Suggestion(
              SentenceParser.RULE_personDoes,
              SentenceParser.RULE_cancelVerb,
              "withdraw {person} {model}"),
          new Suggestion(
              SentenceParser.RULE_personDoes,
              SentenceParser.RULE_leaving,
              "withdraw {person} {model}"),
          new Suggestion(
              SentenceParser.RULE_personDoes,
              SentenceParser.RULE_declineVerb,
              "withdraw {person} {model}"),
          new Suggestion(
              SentenceParser.RULE_personDoes,
              SentenceParser.RULE_renewVerb,
              "renew {person} {model}"),
          new Suggestion(
              SentenceParser.RULE_personDoes,
              SentenceParser.RULE_suspendVerb,
              "suspend {person} {model}"),
          new Suggestion(
              SentenceParser.RULE_personDoes,
              SentenceParser.RULE_resumeVerb,
              "resume {person} {model}"),
          new Suggestion(
              SentenceParser.RULE_personIs,
              SentenceParser.RULE_waits,
              "expect {person} is queued for {model}"),
          new Suggestion(
              SentenceParser.RULE_personIs,
              SentenceParser.RULE_inQueue,
              "expect {person} is queued for {model}"),
          new Suggestion(SentenceParser.RULE_jobIs, SentenceParser.RULE_submitted, "submit {job}"),
          new Suggestion(
              SentenceParser.RULE_jobIs, SentenceParser.RULE_runs, "expect {job} is running"),
          new Suggestion(
              SentenceParser.RULE_jobIs, SentenceParser.RULE_jobWaits, "expect {job} is waiting"),
          new Suggestion(
              SentenceParser.RULE_jobDoes, SentenceParser.RULE_completeVerb, "complete {job}"),
          new Suggestion(SentenceParser.RULE_jobDoes, SentenceParser.RULE_failVerb, "fail {job}"));

  private final Words words;
  private final ChartParser parser;
  private final int errorIndex;
  private final DeclaredNames names;
  private final boolean isOutcome;

  /** The first name of each kind in the sentence. */
  private final Map<SymbolKind, SyntaxNode> arguments = new EnumMap<>(SymbolKind.class);

  /**
   * Creates an analyzer for a {@code sentence} with no reading. {@code isOutcome} is true after
   * Then.
   */
  SentenceErrorAnalyzer(Sentence sentence, DeclaredNames names, boolean isOutcome) {
    words = sentence.getWords();
    parser = new ChartParser(sentence.createLattice());
    errorIndex = sentence.getErrorIndex();
    this.names = names;
    this.isOutcome = isOutcome;
  }

  /**
   * Returns the error for a sentence that is negated, hedged, conditional or not modelled, if it
   * is.
   */
  @Nullable InvalidStatementException findUnsupportedConstructError() {
    for (UnsupportedConstruct construct : UNSUPPORTED_CONSTRUCTS) {
      for (int start = 0; start < words.getWordCount(); start++) {
        List<ChartParser.Match> matches = parser.matchRule(construct.rule, start);
        // A match that ends before errorIndex was consumed by a supported rule.
        if (!matches.isEmpty()
            && matches.getLast().end() > errorIndex - 1
            && (construct.code != ErrorCode.NEGATED || !isOutcome || start >= errorIndex)) {
          int end = matches.getLast().end();
          return new InvalidStatementException(
              construct.code,
              words.getLocation(start, end),
              construct.problem + ": " + Messages.quoteText(words.getText(start, end)),
              construct.hint);
        }
      }
    }
    return findNumberError();
  }

  private @Nullable InvalidStatementException findNumberError() {
    Matcher number = COMPOUND_NUMBER.matcher(words.getSource());
    while (errorIndex < words.getWordCount() && number.find()) {
      // A number further from the error is part of a name, or was parsed.
      if (number.start() <= words.getWord(errorIndex).start()
          && number.end() >= words.getWord(Math.max(0, errorIndex - 1)).end()) {
        return new InvalidStatementException(
            ErrorCode.INVALID_VALUE,
            Location.Span.ofChars(words.getSource(), number.start(), number.end()),
            "the number " + Messages.quoteText(number.group()) + " is not understood",
            "write it in digits with no grouping, such as 1000 or 1.5");
      }
    }
    return null;
  }

  /** Finds an unknown word near the error that one edit turns into a word that makes it parse. */
  Optional<InvalidStatementException> findMisspelling() {
    // An unknown word is read as a name, so the parser may fail only after it.
    for (int i = Math.min(errorIndex, words.getWordCount() - 1);
        i >= Math.max(0, errorIndex - 2);
        i--) {
      Words.Word word = words.getWord(i);
      String text = words.getText(i, i + 1);
      if (!text.matches("[a-z]{4,}") || Lexicon.containsWord(text) || names.isDeclared(text)) {
        continue;
      }
      String source = words.getSource();
      for (String candidate : Lexicon.listSimilarWords(text)) {
        if (Sentence.parseText(
                source.substring(0, word.start()) + candidate + source.substring(word.end()), names)
            .hasReading()) {
          return Optional.of(
              new InvalidStatementException(
                  ErrorCode.SYNTAX,
                  words.getLocation(i, i + 1),
                  "unknown word " + Messages.quoteText(text),
                  SpellingSuggester.formatSuggestion(candidate),
                  candidate));
        }
      }
    }
    return Optional.empty();
  }

  /** Returns the error at the first word that no rule consumes. */
  InvalidStatementException createError() {
    collectDeclaredNames();
    List<String> templates = listNearestTemplates();
    var hint = new StringBuilder();
    for (String template : templates) {
      hint.append(hint.isEmpty() ? "the nearest statement is: " : "or: ")
          .append(fillTemplate(template))
          .append('\n');
    }
    hint.append(
            templates.isEmpty()
                ? "to define it, replace show with its statements in: "
                : "to define it, start from: ")
        .append("phrase ")
        .append(formatExpression())
        .append(" => ");
    hint.append(
        templates.isEmpty()
            ? "show"
            : arguments.containsKey(SymbolKind.MODEL)
                ? templates.getFirst()
                : fillModel(templates.getFirst()));
    if (errorIndex == words.getWordCount()) {
      return new InvalidStatementException(
          ErrorCode.SYNTAX, Location.STATEMENT, "this sentence is not understood", hint.toString());
    }
    return new InvalidStatementException(
        ErrorCode.SYNTAX,
        words.getLocation(errorIndex, errorIndex + 1),
        "this sentence is not understood at "
            + Messages.quoteText(words.getText(errorIndex, errorIndex + 1)),
        hint.toString());
  }

  private void collectDeclaredNames() {
    for (int start = 0; start < words.getWordCount(); start++) {
      List<ChartParser.Match> matches =
          parser.matchRule(SentenceParser.RULE_name, start).stream()
              .sorted(Comparator.comparingInt(match -> -match.end()))
              .toList();
      for (ChartParser.Match match : matches) {
        SyntaxNode name = match.nodes().getFirst();
        SymbolKind kind = names.findKind(name.getName());
        if (kind != null && !parser.matchesAt(SentenceParser.RULE_indefinite, start)) {
          arguments.putIfAbsent(kind, name);
          start = match.end() - 1;
          break;
        }
      }
    }
  }

  private List<String> listNearestTemplates() {
    var templates = new LinkedHashSet<String>();
    for (Suggestion suggestion : SUGGESTIONS) {
      boolean hasJobSubject = suggestion.template.contains("{job}");
      SymbolKind kind = hasJobSubject ? SymbolKind.JOB : SymbolKind.PERSON;
      for (ChartParser.Match subject : parser.matchRule(suggestion.subjectRule, 0)) {
        SyntaxNode name = subject.nodes().getFirst().findChild(Slot.NAME);
        List<ChartParser.Match> verbs = parser.matchRule(suggestion.rule, subject.end());
        if (name == null
            || verbs.isEmpty()
            || hasContraryWord(verbs.getLast().end())
            || isOutcome != suggestion.template.startsWith("expect")
            || subject.nodes().stream().anyMatch(node -> node.label() == Slot.NEGATION)) {
          continue;
        }
        boolean isOfKind =
            names.findKind(name.getName()) == kind
                || (names.findKind(name.getName()) == null && (!hasJobSubject || name.start() > 0));
        if (isOfKind && (hasJobSubject || findModel() != null)) {
          arguments.put(kind, name);
          templates.add(suggestion.template);
        }
      }
    }
    return List.copyOf(templates);
  }

  /**
   * In "Ben asks to be removed" and "Ben cancels the return", a later word overrides the first
   * verb.
   */
  private boolean hasContraryWord(int start) {
    return IntStream.range(start, words.getWordCount())
        .anyMatch(index -> parser.matchesAt(SentenceParser.RULE_contraryWord, index));
  }

  private @Nullable String findModel() {
    SyntaxNode model = arguments.get(SymbolKind.MODEL);
    return model != null ? model.getName() : names.findOnlyModel();
  }

  private String fillTemplate(String template) {
    String statement = fillModel(template);
    for (Map.Entry<SymbolKind, SyntaxNode> argument : arguments.entrySet()) {
      statement =
          statement.replace(
              "{" + argument.getKey().getNoun() + "}",
              Names.formatName(argument.getValue().getName()));
    }
    return statement;
  }

  private String fillModel(String template) {
    String model = findModel();
    return model == null ? template : template.replace("{model}", Names.formatName(model));
  }

  /** Returns the sentence as a Cucumber Expression, with its names as parameters. */
  private String formatExpression() {
    var expression = new StringBuilder();
    int index = 0;
    while (index < words.getWordCount()) {
      int start = index;
      var argument =
          arguments.entrySet().stream()
              .filter(entry -> entry.getValue().start() == start)
              .findFirst()
              .orElse(null);
      index = argument == null ? index + 1 : argument.getValue().end();
      expression.append(
          start > 0 && words.getWord(start - 1).end() < words.getWord(start).start() ? " " : "");
      expression.append(
          argument == null
              ? words.getText(start, index).replaceAll("[(){}/\\\\]", "\\\\$0")
              : "{" + argument.getKey().getNoun() + "}");
    }
    return Messages.truncateText(expression.toString(), 300);
  }
}
