package dev.nextup.language.parser;

import dev.nextup.language.grammar.NextupParser.StatementContext;
import dev.nextup.language.parser.AtnPrefixMatcher.Lexeme;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.antlr.v4.runtime.CharStream;
import org.antlr.v4.runtime.CharStreams;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.TokenSource;
import org.jspecify.annotations.Nullable;

/**
 * The parse of each sequence of token types, for one thread. Lines that differ only in names and
 * numbers share a parse, whose tokens are overwritten with those of the current line.
 */
final class ContextCache {
  static final int MAX_LINE_LENGTH = 200;

  private static final int MAX_SIZE = 1 << 11;

  /** {@code context} is null if the tokens are not a statement. */
  private record Entry(List<CommonToken> tokens, @Nullable StatementContext context) {}

  private final Map<String, Entry> entries = new HashMap<>();
  private final Function<TokenSource, @Nullable StatementContext> parser;
  private String currentLine = "";

  ContextCache(Function<TokenSource, @Nullable StatementContext> parser) {
    this.parser = parser;
  }

  /** Returns the parse of the ASCII {@code line}, which is valid until the next call. */
  @Nullable StatementContext parseLine(String line) {
    currentLine = line;
    List<Lexeme> lexemes = Lexeme.tokenize(line);
    char[] types = new char[lexemes.size()];
    for (int i = 0; i < types.length; i++) {
      types[i] = (char) lexemes.get(i).type();
    }
    String key = new String(types);
    Entry entry = entries.get(key);
    if (entry == null) {
      List<CommonToken> tokens = lexemes.stream().map(this::createToken).toList();
      entry =
          new Entry(tokens, tokens.isEmpty() ? null : parser.apply(new ListTokenSource(tokens)));
      if (entries.size() == MAX_SIZE) {
        entries.clear();
      }
      entries.put(key, entry);
    }
    for (int i = 0; entry.context != null && i < types.length; i++) {
      CommonToken token = entry.tokens.get(i);
      token.setStartIndex(lexemes.get(i).start());
      token.setStopIndex(lexemes.get(i).end() - 1);
    }
    return entry.context;
  }

  private CommonToken createToken(Lexeme lexeme) {
    return new CommonToken(lexeme.type()) {
      private static final long serialVersionUID = 1;

      @Override
      public String getText() {
        return currentLine.substring(start, stop + 1);
      }

      @Override
      public CharStream getInputStream() {
        return CharStreams.fromString(currentLine);
      }
    };
  }
}
