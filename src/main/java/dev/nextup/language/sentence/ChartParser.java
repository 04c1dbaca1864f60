package dev.nextup.language.sentence;

import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.grammar.SentenceParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.antlr.v4.runtime.atn.ATNState;
import org.antlr.v4.runtime.atn.RuleStopState;
import org.antlr.v4.runtime.atn.RuleTransition;
import org.antlr.v4.runtime.atn.Transition;
import org.jspecify.annotations.Nullable;

/**
 * Finds every match of a rule, by memoized descent through the grammar's automaton. ANTLR's own
 * parser would return only the first reading, and its prediction is slow until its cache is warm.
 */
final class ChartParser {
  /** A match that ends before the word at {@code end}, and its nodes. */
  record Match(int end, List<SyntaxNode> nodes) {}

  /** Receives the tokens and names that the grammar expects at each word index. */
  interface ExpectationListener {
    void onExpectedToken(int index, int type);

    void onExpectedName(int index, int callerRule);
  }

  /**
   * A list of names can have exponentially many readings. Ordinary sentences need under 1% of this.
   */
  private static final int MAX_STEPS = 2_000_000;

  private final Lattice lattice;
  private final @Nullable ExpectationListener listener;
  private final Map<Integer, List<Match>> chart = new HashMap<>();
  private int stepCount;
  private int furthestIndex;

  ChartParser(Lattice lattice) {
    this(lattice, null);
  }

  ChartParser(Lattice lattice, @Nullable ExpectationListener listener) {
    this.lattice = lattice;
    this.listener = listener;
  }

  /** Returns the index of the first word that no match has covered. */
  int getFurthestIndex() {
    return furthestIndex;
  }

  boolean matchesAt(int rule, int start) {
    return !matchRule(rule, start).isEmpty();
  }

  List<Match> matchRule(int rule, int start) {
    // Completion follows every rule to its first token, but does not assume an omitted copula.
    if (listener == null
        ? !Grammar.canStartWith(rule, lattice.getTypes(start))
        : rule == SentenceParser.RULE_gap) {
      return List.of();
    }
    Integer key = start * Grammar.RULE_COUNT + rule;
    List<Match> matches = chart.get(key);
    if (matches == null) {
      matches = new ArrayList<>(2);
      followTransitions(Grammar.AUTOMATON.ruleToStartState[rule], start, List.of(), matches);
      Label label = Grammar.findLabel(rule);
      for (int i = 0; label != null && i < matches.size(); i++) {
        Match match = matches.get(i);
        matches.set(
            i,
            new Match(
                match.end,
                List.of(new SyntaxNode(label, lattice.getWords(), start, match.end, match.nodes))));
      }
      chart.put(key, matches);
    }
    return matches;
  }

  private void followTransitions(
      ATNState state, int index, List<SyntaxNode> nodes, List<Match> matches) {
    if (state instanceof RuleStopState) {
      addMatch(index, nodes, matches);
      return;
    }
    countStep();
    for (int i = 0; i < state.getNumberOfTransitions(); i++) {
      Transition transition = state.transition(i);
      if (transition instanceof RuleTransition call) {
        if (listener != null && call.target.ruleIndex == SentenceParser.RULE_name) {
          listener.onExpectedName(index, state.ruleIndex);
        }
        List<Match> calleeMatches = matchRule(call.target.ruleIndex, index);
        for (int j = 0; j < calleeMatches.size(); j++) {
          Match match = calleeMatches.get(j);
          followTransitions(
              call.followState, match.end, concatenateNodes(nodes, match.nodes), matches);
        }
      } else if (transition.isEpsilon()) {
        followTransitions(transition.target, index, nodes, matches);
      } else {
        consumeToken(transition, index, nodes, matches);
      }
    }
  }

  private void consumeToken(
      Transition transition, int index, List<SyntaxNode> nodes, List<Match> matches) {
    if (listener != null) {
      for (int type : transition.label().toArray()) {
        listener.onExpectedToken(index, type);
      }
    }
    List<Lattice.Edge> edges = lattice.getEdges(index);
    for (int i = 0; i < edges.size(); i++) {
      Lattice.Edge edge = edges.get(i);
      if (transition.matches(edge.type(), 1, Grammar.AUTOMATON.maxTokenType)) {
        furthestIndex = Math.max(furthestIndex, edge.end());
        followTransitions(transition.target, edge.end(), nodes, matches);
      }
    }
  }

  /** Paths that differ only in unlabelled rules are one match. */
  private void addMatch(int end, List<SyntaxNode> nodes, List<Match> matches) {
    for (Match match : matches) {
      countStep();
      if (match.end == end && haveSameNodes(match.nodes, nodes)) {
        return;
      }
    }
    matches.add(new Match(end, nodes));
  }

  @SuppressWarnings("ReferenceEquality") // The chart creates each node once.
  private static boolean haveSameNodes(List<SyntaxNode> left, List<SyntaxNode> right) {
    boolean isSame = left.size() == right.size();
    for (int i = 0; isSame && i < left.size(); i++) {
      isSame = left.get(i) == right.get(i);
    }
    return isSame;
  }

  static List<SyntaxNode> concatenateNodes(List<SyntaxNode> left, List<SyntaxNode> right) {
    if (left.isEmpty() || right.isEmpty()) {
      return left.isEmpty() ? right : left;
    }
    var all = new ArrayList<SyntaxNode>(left.size() + right.size());
    all.addAll(left);
    all.addAll(right);
    return all;
  }

  private void countStep() {
    if (++stepCount > MAX_STEPS) {
      throw new InvalidStatementException(
          ErrorCode.LIMIT_EXCEEDED,
          Location.STATEMENT,
          "this sentence has too many readings to compare",
          "split it into several steps");
    }
  }
}
