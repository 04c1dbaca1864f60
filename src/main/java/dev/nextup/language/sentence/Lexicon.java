package dev.nextup.language.sentence;

import dev.nextup.text.SpellingSuggester;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The literals of the sentence grammar, indexed by their first word in every inflection. */
final class Lexicon {
  /**
   * A literal, such as {@code 'pick~ up'}.
   *
   * @param words the spellings of each of its words, with the base form first
   */
  record Literal(int type, List<List<String>> words) {
    /** Returns how many of its words {@code sentence} has from {@code start} on. */
    int countMatchingWords(Words sentence, int start) {
      int count = 0;
      while (count < words.size()
          && start + count < sentence.getWordCount()
          && words.get(count).contains(sentence.getWord(start + count).key())) {
        count++;
      }
      return count;
    }
  }

  private static final Map<String, List<String>> IRREGULAR_FORMS =
      indexForms(
          """
      be is are am was were been being
      have has had having
      do does did
      become becomes became
      begin begins began begun
      bring brings brought bringing
      buy buys bought buying
      come comes came coming
      fall falls fell fallen
      freeze freezes froze frozen freezing
      unfreeze unfreezes unfroze unfrozen unfreezing
      get gets got gotten getting
      forget forgets forgot forgotten
      give gives gave given giving
      go goes went gone going
      grow grows grew grown
      hold holds held holding
      keep keeps kept keeping
      leave leaves left leaving
      lend lends lent lending
      lose loses lost losing
      make makes made making
      pay pays paid paying
      run runs ran running
      say says said
      send sends sent sending
      shrink shrinks shrank shrunk
      stand stands stood
      strike strikes struck
      take takes took taken taking
      think thinks thought thinking
      withdraw withdraws withdrew withdrawn withdrawing
      """);

  private static final Map<String, List<Literal>> BY_FIRST_WORD = new HashMap<>();
  private static final Map<Integer, Literal> BY_TYPE = new HashMap<>();
  private static final Set<String> VOCABULARY = new HashSet<>();

  static {
    for (int type = 1; type < Grammar.LITERALS.size(); type++) {
      String quoted = Grammar.LITERALS.get(type);
      if (quoted.startsWith("'")) {
        addLiteral(type, quoted.substring(1, quoted.length() - 1).replace("\\", ""));
      }
    }
  }

  private Lexicon() {}

  private static void addLiteral(int type, String spelling) {
    var words = new ArrayList<List<String>>();
    for (String word : spelling.split(" ", -1)) {
      words.add(
          word.endsWith("~") ? inflectWord(word.substring(0, word.length() - 1)) : List.of(word));
      VOCABULARY.addAll(words.getLast());
    }
    var literal = new Literal(type, words);
    BY_TYPE.put(type, literal);
    for (String form : words.getFirst()) {
      BY_FIRST_WORD.computeIfAbsent(form, key -> new ArrayList<>(2)).add(literal);
    }
  }

  /** Returns the base form, the plural or third person, and the participles. */
  private static List<String> inflectWord(String base) {
    List<String> irregular = IRREGULAR_FORMS.get(base);
    if (irregular != null) {
      return irregular;
    }
    char last = base.charAt(base.length() - 1);
    String stem = base.substring(0, base.length() - 1);
    if (last == 'e') {
      return List.of(base, base.concat("s"), base.concat("d"), stem.concat("ing"));
    }
    if (last == 'y' && "aeiou".indexOf(stem.charAt(stem.length() - 1)) < 0) {
      return List.of(base, stem.concat("ies"), stem.concat("ied"), base.concat("ing"));
    }
    String doubled = base.concat(String.valueOf(last));
    return List.of(
        base,
        base.concat(last == 's' || last == 'h' ? "es" : "s"),
        base.concat("ed"),
        base.concat("ing"),
        doubled.concat("ed"),
        doubled.concat("ing"));
  }

  private static Map<String, List<String>> indexForms(String table) {
    var forms = new HashMap<String, List<String>>();
    for (String row : table.split("\n", 0)) {
      List<String> words = List.of(row.split(" ", -1));
      forms.put(words.getFirst(), words);
    }
    return forms;
  }

  static List<Literal> listLiterals(String firstWord) {
    return BY_FIRST_WORD.getOrDefault(firstWord, List.of());
  }

  static @Nullable Literal findLiteral(int type) {
    return BY_TYPE.get(type);
  }

  /** Returns the words that are one edit from {@code word}, in alphabetical order. */
  static List<String> listSimilarWords(String word) {
    return VOCABULARY.stream()
        .filter(
            known ->
                Math.abs(known.length() - word.length()) <= 1
                    && SpellingSuggester.computeDistance(word, known) == 1)
        .sorted()
        .toList();
  }

  static boolean containsWord(String word) {
    return VOCABULARY.contains(word);
  }
}
