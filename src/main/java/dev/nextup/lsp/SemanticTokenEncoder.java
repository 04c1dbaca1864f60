package dev.nextup.lsp;

import dev.nextup.editor.EditorDocument;
import dev.nextup.language.parser.SemanticToken;
import dev.nextup.language.parser.TokenRole;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.SemanticTokenTypes;
import org.eclipse.lsp4j.SemanticTokens;

/** Encodes tokens with the protocol's standard types, which every color theme styles. */
final class SemanticTokenEncoder {
  static final List<String> TOKEN_TYPES =
      Stream.of(TokenRole.values()).map(SemanticTokenEncoder::getTokenType).distinct().toList();

  private SemanticTokenEncoder() {}

  private static String getTokenType(TokenRole role) {
    return switch (role) {
      case KEYWORD -> SemanticTokenTypes.Keyword;
      case JOB -> SemanticTokenTypes.Function;
      case PERSON, SUBJECT -> SemanticTokenTypes.Variable;
      case MODEL, ITEM -> SemanticTokenTypes.Type;
      case DEVICE -> SemanticTokenTypes.EnumMember;
      case REASON -> SemanticTokenTypes.String;
      case COUNT, TIME, DURATION, TIME_OF_DAY -> SemanticTokenTypes.Number;
      case COMMENT -> SemanticTokenTypes.Comment;
    };
  }

  /** Encodes the tokens of the inclusive line range, each relative to the one before it. */
  static SemanticTokens encodeTokens(EditorDocument document, int firstLine, int lastLine) {
    var data = new ArrayList<Integer>();
    int line = Math.max(1, firstLine);
    int previousLine = 1;
    for (List<SemanticToken> tokens : document.highlightLines(line, lastLine)) {
      int previousStart = 0;
      for (SemanticToken token : tokens) {
        int length = token.end() - token.start();
        if (length > 0) {
          int typeIndex = TOKEN_TYPES.indexOf(getTokenType(token.role()));
          Collections.addAll(
              data, line - previousLine, token.start() - previousStart, length, typeIndex, 0);
          previousLine = line;
          previousStart = token.start();
        }
      }
      line++;
    }
    return new SemanticTokens(data);
  }
}
