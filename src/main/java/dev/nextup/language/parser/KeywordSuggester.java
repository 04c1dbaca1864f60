package dev.nextup.language.parser;

import dev.nextup.language.parser.AtnPrefixMatcher.Configuration;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.antlr.v4.runtime.atn.Transition;

/**
 * Chooses the text to suggest for a keyword token. A token has several spellings ("request",
 * "requests"), so each transition uses the spelling that {@link StatementCatalog} has there.
 */
final class KeywordSuggester {
  private record Key(Transition transition, int tokenType) {}

  private static final Map<Key, String> SPELLINGS = indexSpellings();

  private KeywordSuggester() {}

  /** Returns the keywords and punctuation that {@code configurations} expect, in grammar order. */
  static List<String> listKeywords(List<Configuration> configurations) {
    var keywords = new LinkedHashSet<String>();
    for (Configuration configuration : configurations) {
      if (configuration.role() == TokenRole.KEYWORD && !configuration.isAccepting()) {
        for (int type : configuration.transition().label().toList()) {
          keywords.add(
              SPELLINGS.getOrDefault(
                  new Key(configuration.transition(), type), getDefaultSpelling(type)));
        }
      }
    }
    return List.copyOf(keywords);
  }

  private static String getDefaultSpelling(int type) {
    return switch (type) {
      case LineLexer.ARTICLE -> "the";
      case LineLexer.COLON -> ":";
      case LineLexer.COMMA -> ",";
      case LineLexer.BAR -> "|";
      default -> LineLexer.VOCABULARY.getSymbolicName(type).toLowerCase(Locale.ROOT);
    };
  }

  private static Map<Key, String> indexSpellings() {
    var spellings = new HashMap<Key, String>();
    for (String text : StatementCatalog.listTexts()) {
      var matcher = new AtnPrefixMatcher(text);
      List<Configuration> path = matcher.getBestPath();
      for (int i = 0; i < path.size(); i++) {
        AtnPrefixMatcher.Lexeme lexeme = matcher.getLexemes().get(i);
        spellings.putIfAbsent(new Key(path.get(i).transition(), lexeme.type()), lexeme.getText());
      }
    }
    return spellings;
  }
}
