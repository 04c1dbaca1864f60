package dev.nextup.editor;

import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.AtnPrefixMatcher;
import dev.nextup.language.parser.AtnPrefixMatcher.Lexeme;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.Parser;
import dev.nextup.language.parser.SemanticToken;
import dev.nextup.language.parser.StepParser;
import dev.nextup.language.parser.TokenRole;
import dev.nextup.language.phrase.ParameterKind;
import dev.nextup.language.phrase.Phrase;
import dev.nextup.language.phrase.PhraseMatch;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.language.sentence.DeclaredNames;
import dev.nextup.language.sentence.SentenceAssistant;
import dev.nextup.rules.Verdict;
import dev.nextup.text.Names;
import dev.nextup.text.Whitespace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Highlights and completes one line, which may be incomplete: a statement, a phrase or a sentence.
 */
public final class StatementEditorService {
  /** The {@code candidates} that may replace the line from the offset {@code start}. */
  public record Completion(int start, List<String> candidates) {}

  private static final int MAX_NAME_CANDIDATES = 200;
  private static final int MAX_SENTENCE_WORDS = 12;
  private static final Pattern PHRASE_SYNTAX = Pattern.compile("\\{(\\w+)}|=>");

  private StatementEditorService() {}

  /** Returns the tokens of a line of a .scenario file. A name of several words is one token. */
  public static List<SemanticToken> highlightLine(String line, PhraseSet phrases) {
    int start = Whitespace.skipForward(line, 0, line.length());
    return switch (LineKind.of(line)) {
      case BLANK -> List.of(new SemanticToken(TokenRole.COMMENT, start, line.length()));
      case TITLE ->
          List.of(new SemanticToken(TokenRole.KEYWORD, start, start + LineKind.KEYWORD.length()));
      case STATEMENT -> {
        int textStart = findTextStart(line);
        var tokens = new ArrayList<SemanticToken>();
        if (textStart > start) {
          tokens.add(
              new SemanticToken(
                  TokenRole.KEYWORD, start, Whitespace.skipBackward(line, start, textStart)));
        }
        highlightText(line.substring(textStart), phrases)
            .forEach(
                token ->
                    tokens.add(
                        new SemanticToken(
                            token.role(), textStart + token.start(), textStart + token.end())));
        yield tokens;
      }
    };
  }

  /** Returns the offset after the indentation and any step keyword. */
  private static int findTextStart(String line) {
    int start = Whitespace.skipForward(line, 0, line.length());
    int keywordEnd = StepParser.findKeywordEnd(line.substring(start));
    return keywordEnd == 0 || Parser.isStatement(line) ? start : start + keywordEnd;
  }

  private static List<SemanticToken> highlightText(String text, PhraseSet phrases) {
    List<SemanticToken> shortTokens = new AtnPrefixMatcher(text).getSemanticTokens();
    boolean isStatement = Parser.isStatement(text);
    if (isStatement
        && (StepParser.isShortForm(StepParser.parseStep(SourceRange.ofLine("", 1, text)))
            || shortTokens.stream().noneMatch(token -> isReference(text, token)))) {
      return shortTokens;
    }
    List<PhraseMatch> matches = phrases.listMatches(Whitespace.stripWhitespace(text));
    List<SemanticToken> tokens =
        !isStatement && LineKind.startsWithPhraseKeyword(text)
            ? highlightDefinition(text)
            : matches.isEmpty()
                ? SentenceAssistant.highlightSentence(text, DeclaredNames.NONE)
                : highlightPhrase(matches.getFirst());
    return tokens == null
        ? shortTokens
        : Stream.concat(
                tokens.stream(),
                shortTokens.stream().filter(token -> token.role() == TokenRole.COMMENT))
            .toList();
  }

  /** The short grammar parses references, such as "she" and "the book", as names. */
  private static boolean isReference(String text, SemanticToken token) {
    String word = text.substring(token.start(), token.end());
    return token.role().isName() && (word.endsWith(".") || SentenceAssistant.isReference(word));
  }

  private static List<SemanticToken> highlightDefinition(String text) {
    var tokens =
        new ArrayList<>(
            List.of(new SemanticToken(TokenRole.KEYWORD, 0, LineKind.PHRASE_KEYWORD.length())));

    for (Matcher matcher =
            PHRASE_SYNTAX.matcher(text).region(0, Lexeme.tokenize(text).getLast().end());
        matcher.find(); ) {
      // A parameter is not a name, so it must not have a name's role.
      tokens.add(
          new SemanticToken(
              matcher.group(1) == null ? TokenRole.KEYWORD : TokenRole.REASON,
              matcher.start(),
              matcher.end()));
    }
    return tokens;
  }

  private static List<SemanticToken> highlightPhrase(PhraseMatch match) {
    var tokens = new ArrayList<SemanticToken>();
    int offset = 0;
    for (Phrase.Argument argument : match.arguments()) {
      addKeywords(match.text(), offset, argument.start(), tokens);
      boolean isPronoun =
          argument.kind() == ParameterKind.PERSON && SentenceAssistant.isReference(argument.text());
      tokens.add(
          new SemanticToken(
              isPronoun ? TokenRole.KEYWORD : argument.kind().getRole(),
              argument.start(),
              argument.end()));
      offset = argument.end();
    }
    addKeywords(match.text(), offset, match.text().length(), tokens);
    return tokens;
  }

  private static void addKeywords(String text, int start, int end, List<SemanticToken> tokens) {
    int keywordStart = Whitespace.skipForward(text, start, end);
    if (keywordStart < end) {
      tokens.add(
          new SemanticToken(
              TokenRole.KEYWORD, keywordStart, Whitespace.skipBackward(text, keywordStart, end)));
    }
  }

  /**
   * Returns the candidates for the last word of {@code prefix}, or the next word after a space.
   *
   * @param symbols returns the declared names of a kind
   */
  public static Completion completeLine(
      String prefix, Function<SymbolKind, Collection<String>> symbols, PhraseSet phrases) {
    var prefixMatcher = new AtnPrefixMatcher(prefix);
    int start = prefixMatcher.findCompletionStart();
    if (prefixMatcher.hasComment()) {
      return new Completion(start, List.of());
    }
    String text =
        prefix.substring(Math.min(start, findTextStart(prefix.substring(0, start))), start);
    String partialWord = normalizeWord(prefix.substring(start));
    var roles = new LinkedHashSet<TokenRole>();
    var words = new ArrayList<String>();
    for (Phrase phrase : phrases.getPhrases()) {
      for (String word : phrase.listNextWords(text)) {
        ParameterKind kind =
            word.matches("\\{\\w+}")
                ? ParameterKind.findKind(word.substring(1, word.length() - 1))
                : null;
        if (kind != null) {
          roles.add(kind.getRole());
        } else {
          words.add(word.replaceFirst("\\{.*", "").replace("\\", ""));
        }
      }
    }
    var matcher = new AtnPrefixMatcher(text);
    if (matcher.isViablePrefix()) {
      roles.addAll(matcher.getNextRoles());
      words.addAll(matcher.getNextKeywords());
    }
    boolean isCompleted =
        !partialWord.isEmpty()
            && (roles.contains(TokenRole.REASON)
                || words.stream().anyMatch(word -> word.startsWith(partialWord)));
    if (!text.isBlank()
        && !isCompleted
        && !(matcher.isViablePrefix() && Parser.startsWithCommand(text))) {
      SentenceAssistant.Continuation continuation =
          SentenceAssistant.completeSentence(text, partialWord, new SymbolIndex(symbols));
      roles.addAll(continuation.nameRoles());
      continuation.words().stream()
          .filter(word -> !words.contains(word))
          .limit(MAX_SENTENCE_WORDS)
          .toList()
          .forEach(words::add);
    }
    Predicate<String> matchesPartialWord =
        word -> !word.isEmpty() && normalizeWord(word).startsWith(partialWord);
    var candidates = new LinkedHashSet<String>();
    for (TokenRole role : roles) {
      Stream<String> names =
          role == TokenRole.REASON
              ? Verdict.getReasons().stream()
              : SymbolKind.CONCRETE.stream()
                  .filter(role::acceptsKind)
                  .flatMap(kind -> symbols.apply(kind).stream());
      names
          .map(Names::formatListEntry)
          .filter(matchesPartialWord)
          .limit(MAX_NAME_CANDIDATES)
          .forEach(candidates::add);
    }
    words.stream()
        .filter(matchesPartialWord)
        .filter(word -> Character.isLetter(word.charAt(0)))
        .forEach(candidates::add);
    return new Completion(start, List.copyOf(candidates));
  }

  private static String normalizeWord(String word) {
    return Names.foldCase(
        !word.isEmpty() && Names.startsWithQuote(word) ? word.substring(1) : word);
  }

  /** Searches lists of names, which is fast enough for the few words of one line. */
  private record SymbolIndex(Function<SymbolKind, Collection<String>> symbols)
      implements DeclaredNames {
    @Override
    public @Nullable SymbolKind findKind(String name) {
      return SymbolKind.CONCRETE.stream()
          .filter(
              kind ->
                  symbols.apply(kind).stream()
                      .anyMatch(kind == SymbolKind.JOB ? name::equals : name::equalsIgnoreCase))
          .findFirst()
          .orElse(null);
    }

    @Override
    public boolean startsLongName(String foldedWord) {
      return SymbolKind.CONCRETE.stream()
          .flatMap(kind -> symbols.apply(kind).stream())
          .anyMatch(
              name -> name.regionMatches(true, 0, foldedWord + " ", 0, foldedWord.length() + 1));
    }

    @Override
    public @Nullable String findOnlyModel() {
      Collection<String> models = symbols.apply(SymbolKind.MODEL);
      return models.size() == 1 ? models.iterator().next() : null;
    }
  }
}
