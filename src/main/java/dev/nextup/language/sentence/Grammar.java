package dev.nextup.language.sentence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.atn.ATNDeserializationOptions;
import org.antlr.v4.runtime.atn.ATNDeserializer;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.antlr.v4.runtime.misc.IntegerList;
import org.jspecify.annotations.Nullable;

/** The automaton of the sentence grammar, and the label and FIRST set of each rule. */
final class Grammar {
  static final ATN AUTOMATON;
  static final int RULE_COUNT;

  /** By token type: the literal in single quotes, or "null" for a token that has none. */
  static final List<String> LITERALS;

  private static final List<String> RULE_NAMES;

  // The generated parser has the same data, but its static initializer takes 100 ms.
  static {
    String data = readInterpreterData();
    LITERALS = findSection(data, "token literal names:").lines().toList();
    RULE_NAMES = findSection(data, "rule names:").lines().toList();
    RULE_COUNT = RULE_NAMES.size();
    var options = new ATNDeserializationOptions();
    options.setVerifyATN(false);
    AUTOMATON = new ATNDeserializer(options).deserialize(parseIntegers(findSection(data, "atn:")));
  }

  /** Marks a FIRST set whose rule can match no words. No token has this type. */
  private static final int EMPTY_MATCH = 0;

  private static final @Nullable Label[] LABELS = new Label[RULE_COUNT];
  private static final BitSet[] FIRST_SETS = new BitSet[RULE_COUNT];

  static {
    var labelsByName = new HashMap<String, Label>();
    for (Label label : listLabels()) {
      labelsByName.put(label.name().replace("_", ""), label);
    }
    for (int rule = 0; rule < RULE_COUNT; rule++) {
      LABELS[rule] = labelsByName.get(RULE_NAMES.get(rule).toUpperCase(Locale.ROOT));
      computeFirstSet(rule);
    }
  }

  private Grammar() {}

  private static String readInterpreterData() {
    String name = "/dev/nextup/language/grammar/Sentence.interp";
    try (InputStream in = requireNonNull(Grammar.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8).replace("\r", "");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A section ends at a blank line, or at the end of {@code data}. */
  private static String findSection(String data, String heading) {
    int start = data.indexOf(heading + "\n") + heading.length() + 1;
    int end = data.indexOf("\n\n", start);
    return data.substring(start, end < 0 ? data.length() : end);
  }

  /** Parses a list such as {@code [4, -1, 12]}. */
  private static int[] parseIntegers(String list) {
    var values = new IntegerList(list.length() / 2);
    int value = 0;
    int sign = 1;
    for (byte character : list.getBytes(UTF_8)) {
      if (character == ',' || character == ']') {
        values.add(sign * value);
        value = 0;
        sign = 1;
      } else if (character == '-') {
        sign = -1;
      } else if (character >= '0' && character <= '9') {
        value = 10 * value + character - '0';
      }
    }
    return values.toArray();
  }

  static List<Label> listLabels() {
    var labels = new ArrayList<Label>();
    for (Label[] constants :
        new Label[][] {
          Slot.values(),
          Reason.values(),
          ClauseKind.Configuration.values(),
          ClauseKind.Anaphor.values(),
          ClauseKind.ClockEvent.values(),
          ClauseKind.HoldEvent.values(),
          ClauseKind.JobEvent.values(),
          ClauseKind.QueueState.values(),
          ClauseKind.DeviceState.values(),
          ClauseKind.JobState.values(),
          ClauseKind.Result.values()
        }) {
      Collections.addAll(labels, constants);
    }
    return labels;
  }

  static @Nullable Label findLabel(int rule) {
    return LABELS[rule];
  }

  /** Returns whether {@code rule} can match at a word where tokens of {@code types} start. */
  static boolean canStartWith(int rule, BitSet types) {
    return FIRST_SETS[rule].get(EMPTY_MATCH) || FIRST_SETS[rule].intersects(types);
  }

  /** The recursion ends because the grammar has no left recursion. */
  private static BitSet computeFirstSet(int rule) {
    if (FIRST_SETS[rule] == null) {
      var first = new BitSet();
      collectFirstTokens(AUTOMATON.ruleToStartState[rule], first, new BitSet());
      FIRST_SETS[rule] = first;
    }
    return FIRST_SETS[rule];
  }

  private static void collectFirstTokens(ATNState state, BitSet first, BitSet visited) {
    if (state instanceof RuleStopState) {
      first.set(EMPTY_MATCH);
      return;
    }
    if (visited.get(state.stateNumber)) {
      return;
    }
    visited.set(state.stateNumber);
    for (int i = 0; i < state.getNumberOfTransitions(); i++) {
      Transition transition = state.transition(i);
      if (transition instanceof RuleTransition call) {
        BitSet callee = computeFirstSet(call.target.ruleIndex);
        boolean matchesEmpty = first.get(EMPTY_MATCH);
        first.or(callee);
        first.set(EMPTY_MATCH, matchesEmpty);
        if (callee.get(EMPTY_MATCH)) {
          collectFirstTokens(call.followState, first, visited);
        }
      } else if (transition.isEpsilon()) {
        collectFirstTokens(transition.target, first, visited);
      } else {
        for (int type : transition.label().toArray()) {
          first.set(type);
        }
      }
    }
  }
}
