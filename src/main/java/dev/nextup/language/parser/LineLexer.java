package dev.nextup.language.parser;

import static java.util.Objects.requireNonNull;

import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.grammar.NextupLexer;
import dev.nextup.language.parser.AtnPrefixMatcher.Lexeme;
import dev.nextup.rules.Limit;
import dev.nextup.text.Names;
import java.util.ArrayList;
import java.util.List;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.LexerATNSimulator;
import org.antlr.v4.runtime.dfa.DFAState;
import org.jspecify.annotations.Nullable;

/** A lexer that is reused for many lines. */
final class LineLexer extends NextupLexer {
  private int tokenCount;
  private boolean isAscii;

  LineLexer() {
    super(null);
    removeErrorListeners();
    setInterpreter(
        new LexerATNSimulator(this, _ATN, _decisionToDFA, _sharedContextCache) {
          /**
           * No token matches EOF. ANTLR does not cache that, and would recompute it for each line.
           */
          @Override
          protected @Nullable DFAState getExistingTargetState(DFAState state, int character) {
            return character == CharStream.EOF
                ? ERROR
                : super.getExistingTargetState(state, character);
          }
        });
  }

  /** Resets this lexer to the start of {@code text}. */
  LineLexer resetTo(String text) {
    setInputStream(CharStreams.fromString(text));
    tokenCount = 0;
    isAscii = Names.isAscii(text);
    return this;
  }

  @Override
  public Token nextToken() {
    if (Limit.LINE_TOKENS.isExceededBy(++tokenCount)) {
      throw InvalidStatementException.createLimitError(
          Limit.LINE_TOKENS, "this line", Location.STATEMENT, "split it into several lines");
    }
    Token token = super.nextToken();
    if (token.getType() == WORD && !isAscii && Names.findInvalidCharacter(token.getText()) >= 0) {
      ((CommonToken) token).setType(INVALID);
    }
    return token;
  }

  /**
   * Tokenizes {@code line} with the DFA that earlier lines have built, which is several times
   * faster than the lexer. Returns null if the line needs an edge that the DFA does not have yet.
   */
  static @Nullable List<Lexeme> tokenizeByDfa(String line) {
    DFAState initial = _decisionToDFA[DEFAULT_MODE].s0;
    if (initial == null || line.length() > ContextCache.MAX_LINE_LENGTH) {
      return null;
    }
    var lexemes = new ArrayList<Lexeme>();
    for (int start = 0, end = 0; start < line.length(); start = end) {
      DFAState accepted = null;
      DFAState state = initial;
      for (int i = start;
          i < line.length() && state.stateNumber != LexerATNSimulator.ERROR.stateNumber;
          i++) {
        DFAState[] edges = state.edges;
        char c = line.charAt(i);
        state = edges != null && c < edges.length ? edges[c] : null;
        if (state == null) {
          return null;
        }
        if (state.isAcceptState) {
          accepted = state;
          end = i + 1;
        }
      }
      // Every character starts a token, and the only action is to skip one.
      if (requireNonNull(accepted).lexerActionExecutor == null) {
        lexemes.add(new Lexeme(accepted.prediction, line, start, end));
      }
    }
    return lexemes;
  }

  static boolean isKeyword(int type) {
    return type >= ACCEPTED && type <= WORKERS;
  }

  /** Returns the constant of {@code enumType} that has the symbolic name of {@code token}. */
  static <E extends Enum<E>> E toConstant(Class<E> enumType, Token token) {
    return Enum.valueOf(enumType, VOCABULARY.getSymbolicName(token.getType()));
  }
}
