package dev.nextup.language.parser;

import static java.util.Objects.requireNonNull;

import dev.nextup.language.grammar.NextupParser;
import dev.nextup.text.Whitespace;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.jspecify.annotations.Nullable;

/**
 * Matches the longest viable prefix of a line by simulating the grammar's automaton on all paths.
 * Unlike the parser, it gives the role of each token of an incomplete line and the tokens that may
 * follow. Highlighting, completion and syntax errors use it.
 */
public final class AtnPrefixMatcher {
  /** A token of a line, with char offsets. */
  public record Lexeme(int type, String line, int start, int end) {
    private static final ThreadLocal<LineLexer> LEXERS = ThreadLocal.withInitial(LineLexer::new);

    /** Most tokens are keywords, whose text is never read, so it is not stored. */
    public String getText() {
      return line.substring(start, end);
    }

    /** Returns the tokens of {@code line}, without its comment. */
    public static List<Lexeme> tokenize(String line) {
      List<Lexeme> dfaLexemes = LineLexer.tokenizeByDfa(line);
      if (dfaLexemes != null) {
        return dfaLexemes;
      }
      var lexemes = new ArrayList<Lexeme>();
      int codePointOffset = 0;
      int charOffset = 0;
      for (Token token : LEXERS.get().resetTo(line).getAllTokens()) {
        charOffset = line.offsetByCodePoints(charOffset, token.getStartIndex() - codePointOffset);
        codePointOffset = token.getStartIndex();
        String text = token.getText();
        lexemes.add(new Lexeme(token.getType(), line, charOffset, charOffset + text.length()));
      }
      return lexemes;
    }
  }

  /** A path that has matched the tokens so far, and expects a token in {@code role} next. */
  record Configuration(
      Transition transition,
      TokenRole role,
      @Nullable Frame stack,
      @Nullable Configuration previous,
      int keywordCount) {
    boolean matches(int type) {
      return transition.matches(type, Token.MIN_USER_TOKEN_TYPE, NextupParser._ATN.maxTokenType);
    }

    boolean isAccepting() {
      return matches(Token.EOF);
    }
  }

  /** A rule invocation: the state and role to return to. */
  private record Frame(ATNState returnState, TokenRole role, @Nullable Frame caller) {}

  private final List<Lexeme> lexemes;
  private final SemanticToken comment;
  private List<Configuration> configurations = new ArrayList<>();
  private int matchedCount;

  public AtnPrefixMatcher(String text) {
    lexemes = Lexeme.tokenize(text);
    // The lexer skips only whitespace and a comment.
    int commentStart =
        Whitespace.skipForward(text, lexemes.isEmpty() ? 0 : lexemes.getLast().end, text.length());
    comment = new SemanticToken(TokenRole.COMMENT, commentStart, text.length());
    addClosure(
        NextupParser._ATN.ruleToStartState[NextupParser.RULE_statement],
        TokenRole.KEYWORD,
        null,
        null,
        configurations);
    while (matchedCount < lexemes.size() && consumeLexeme(lexemes.get(matchedCount))) {
      matchedCount++;
    }
  }

  private boolean consumeLexeme(Lexeme lexeme) {
    var next = new ArrayList<Configuration>();
    for (Configuration configuration : configurations) {
      if (configuration.matches(lexeme.type)) {
        addClosure(
            configuration.transition.target,
            configuration.role,
            configuration.stack,
            configuration,
            next);
      }
    }
    if (!next.isEmpty()) {
      configurations = next;
    }
    return !next.isEmpty();
  }

  /**
   * Adds the epsilon closure of {@code state} to {@code result}, in the order of the alternatives.
   */
  private static void addClosure(
      ATNState state,
      TokenRole role,
      @Nullable Frame stack,
      @Nullable Configuration previous,
      List<Configuration> result) {
    if (state instanceof RuleStopState) {
      if (stack != null) {
        addClosure(stack.returnState, stack.role, stack.caller, previous, result);
      }
      return;
    }
    for (Transition transition : state.getTransitions()) {
      if (transition instanceof RuleTransition rule) {
        TokenRole innerRole = role == TokenRole.KEYWORD ? TokenRole.ofRule(rule.ruleIndex) : role;
        addClosure(
            rule.target, innerRole, new Frame(rule.followState, role, stack), previous, result);
      } else if (transition.isEpsilon()) {
        addClosure(transition.target, role, stack, previous, result);
      } else {
        int keywordCount =
            previous == null ? 0 : previous.keywordCount + (previous.role.isName() ? 0 : 1);
        result.add(new Configuration(transition, role, stack, previous, keywordCount));
      }
    }
  }

  List<Lexeme> getLexemes() {
    return lexemes;
  }

  /** Returns the number of tokens in the longest viable prefix. */
  int getMatchedCount() {
    return matchedCount;
  }

  /** Returns whether the line is a prefix of a statement that can still be continued. */
  public boolean isViablePrefix() {
    return matchedCount == lexemes.size() && !hasComment();
  }

  boolean isStatement() {
    return matchedCount == lexemes.size()
        && configurations.stream().anyMatch(Configuration::isAccepting);
  }

  public boolean hasComment() {
    return comment.start() < comment.end();
  }

  /**
   * Returns the offset of the last token if more characters could extend it, or else the length.
   */
  public int findCompletionStart() {
    Lexeme last = lexemes.isEmpty() ? null : lexemes.getLast();
    boolean isExtensible =
        last != null
            && last.end == comment.end()
            && !List.of(LineLexer.COLON, LineLexer.COMMA, LineLexer.BAR).contains(last.type);
    return isExtensible ? requireNonNull(last).start : comment.end();
  }

  List<Configuration> getConfigurations() {
    return configurations;
  }

  /** Returns the paths that match the fewest tokens as names: {@code submit} is rarely a person. */
  List<Configuration> getPreferredConfigurations() {
    int maxKeywordCount =
        configurations.stream().mapToInt(Configuration::keywordCount).max().orElse(0);
    return configurations.stream()
        .filter(configuration -> configuration.keywordCount == maxKeywordCount)
        .toList();
  }

  /** Returns the roles that the next token may have. */
  public List<TokenRole> getNextRoles() {
    return getPreferredConfigurations().stream().map(Configuration::role).distinct().toList();
  }

  /** Returns the keywords and punctuation that may come next. */
  public List<String> getNextKeywords() {
    return KeywordSuggester.listKeywords(getPreferredConfigurations());
  }

  /** Returns the configuration that matched each token on the best path. */
  List<Configuration> getBestPath() {
    Configuration best =
        configurations.stream()
            .filter(Configuration::isAccepting)
            .findFirst()
            .orElse(getPreferredConfigurations().getFirst());
    var path = new ArrayList<Configuration>(matchedCount);
    for (Configuration configuration = best.previous;
        configuration != null;
        configuration = configuration.previous) {
      path.add(configuration);
    }
    return path.reversed();
  }

  /** Returns the matched tokens and the comment, each with its role. */
  public List<SemanticToken> getSemanticTokens() {
    var tokens = new ArrayList<SemanticToken>();
    List<Configuration> path = getBestPath();
    for (int i = 0; i < matchedCount; i++) {
      TokenRole role = path.get(i).role;
      boolean continuesTime = role.isTime() && i > 0 && path.get(i - 1).role == role;
      int start = continuesTime ? tokens.removeLast().start() : lexemes.get(i).start;
      tokens.add(new SemanticToken(role, start, lexemes.get(i).end));
    }
    if (hasComment()) {
      tokens.add(comment);
    }
    return tokens;
  }
}
