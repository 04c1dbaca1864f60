package dev.nextup.language.sentence;

import dev.nextup.Fuzz;
import dev.nextup.language.grammar.SentenceParser;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.BlockStartState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;

/** Generates clauses by a random walk of the sentence grammar, so that they reach the planners. */
public final class SentenceGenerator {
  private static final Map<Integer, List<String>> WORDS_BY_TOKEN_TYPE =
      Map.ofEntries(
          createEntry(SentenceParser.NAME, "Eve|Finn|Eve Adams|kindle|kindles|k1|X|Y|Z|Zoë|7"),
          createEntry(SentenceParser.QUOTED, "\"Eve\"|\"kindle\"|\"X\"|\"none\"|\"\"|\"a\\\"_\""),
          createEntry(SentenceParser.INTEGER, "0|1|2|3|30|-1|2147483648|99999999999999999999"),
          createEntry(SentenceParser.DECIMAL, "0.5|1.5|0.0000001|99999999999999999999.5"),
          createEntry(SentenceParser.NUMBER_WORD, "zero|one|two|three|twenty-one"),
          createEntry(SentenceParser.ORDINAL_WORD, "first|second|3rd|tenth"),
          createEntry(SentenceParser.HASH_NUMBER, "#1|#2|#2147483647"),
          createEntry(SentenceParser.UNIT, "ms|minutes|hour|days|weeks"),
          createEntry(SentenceParser.WITH_UNITS, "0s|90s|2h|52000w|9999999999999w"),
          createEntry(SentenceParser.MERIDIEM, "am|pm"),
          createEntry(SentenceParser.WITH_MERIDIEM, "9am|12pm|0am|13pm"),
          createEntry(SentenceParser.DAY_NAME, "Monday|Tue|Sunday"));

  /** Scales the probability of optional parts, which keeps sentences short. */
  private static final int OPTIONAL_PART_ODDS = 5;

  private final Fuzz fuzz;

  public SentenceGenerator(Fuzz fuzz) {
    this.fuzz = fuzz;
  }

  private static Map.Entry<Integer, List<String>> createEntry(int tokenType, String words) {
    return Map.entry(tokenType, List.of(words.split("\\|", -1)));
  }

  /** Returns one clause or several, each with an optional time shift. */
  public String generateSentence() {
    var words = new StringJoiner(" ");
    while (true) {
      if (fuzz.nextInt(OPTIONAL_PART_ODDS) == 0) {
        appendRule(SentenceParser.RULE_timeShift, words);
      }
      appendRule(SentenceParser.RULE_clause, words);
      if (fuzz.nextInt(OPTIONAL_PART_ODDS) > 0) {
        return words.toString().replaceAll(" (?=[',;:])|(?<=:) ", "");
      }
      appendRule(SentenceParser.RULE_conjunction, words);
    }
  }

  private void appendRule(int rule, StringJoiner words) {
    ATNState state = Grammar.AUTOMATON.ruleToStartState[rule];
    while (!(state instanceof RuleStopState)) {
      Transition transition = pickTransition(state);
      state = transition.target;
      if (transition instanceof RuleTransition call) {
        appendRule(call.target.ruleIndex, words);
        state = call.followState;
      } else if (!transition.isEpsilon()) {
        appendToken(fuzz.pickOne(transition.label().toList()), words);
      }
    }
  }

  /** The last transition of a loop's decision, or of an optional block, skips the block. */
  private Transition pickTransition(ATNState state) {
    List<Transition> transitions = List.of(state.getTransitions());
    boolean isOptional =
        !(state instanceof BlockStartState block)
            || block.endState.equals(transitions.getLast().target);
    return isOptional && fuzz.nextInt(OPTIONAL_PART_ODDS) > 1
        ? transitions.getLast()
        : fuzz.pickOne(transitions);
  }

  private void appendToken(int tokenType, StringJoiner words) {
    Lexicon.Literal literal = Lexicon.findLiteral(tokenType);
    List<List<String>> spellings =
        literal == null ? List.of(WORDS_BY_TOKEN_TYPE.get(tokenType)) : literal.words();
    spellings.forEach(alternatives -> words.add(fuzz.pickOne(alternatives)));
  }
}
