package dev.nextup.conformance.stateful;

import dev.nextup.conformance.ReportPrinter;
import dev.nextup.driver.Capability;
import dev.nextup.driver.EngineKind;
import dev.nextup.driver.Feature;
import dev.nextup.driver.StateField;
import dev.nextup.driver.Verb;
import dev.nextup.report.JunitXmlWriter;
import dev.nextup.report.JunitXmlWriter.Status;
import dev.nextup.rules.Rule;
import dev.nextup.text.Messages;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The status of each rule of one engine in a run: checked, failed, or not checked and why. */
final class RuleChecklist {
  private static final List<Capability> RUN_OBSERVING_CAPABILITIES =
      List.of(StateField.ACTIVE, StateField.WAITING, Verb.COMPLETE);
  private static final List<Capability> OFFER_OBSERVING_CAPABILITIES =
      List.of(StateField.OFFERS, Verb.CLAIM);

  private final List<Rule> rules;
  private final Set<Capability> capabilities;
  private final Set<Rule> skippedRules;
  private final Set<Rule> exercisedRules = EnumSet.noneOf(Rule.class);
  private final Map<Rule, String> failureReports = new EnumMap<>(Rule.class);
  private boolean isIncomplete;

  RuleChecklist(EngineKind engine, Set<Capability> capabilities, Set<Rule> skippedRules) {
    rules = DriverRun.listRules(engine);
    this.capabilities = capabilities;
    this.skippedRules = skippedRules;
  }

  /** Returns the requirements of {@code rule}: one capability from each inner list. */
  private static List<List<Capability>> listRequirements(Rule rule) {
    var requirements = new ArrayList<List<Capability>>();
    List<Capability> required =
        switch (rule) {
          case P1, P2, P3, P7, P9, H1 -> List.of();
          case P4, P8 -> List.of(Feature.TOKEN);
          case P5 -> List.of(Verb.COMPLETE);
          case P6 -> List.of(Verb.CANCEL);
          case P10, H18 -> List.of(Feature.PRIORITY);
          case P11 -> List.of(Verb.FAIL);
          case P12 -> List.of(Verb.RESIZE);
          case H2, H9 -> List.of(Verb.STOCK);
          case H3 -> List.of(Verb.CLAIM);
          case H4, H6 -> List.of(Feature.ADVANCE);
          case H5 -> List.of(Verb.CLAIM, Feature.ADVANCE);
          case H7 -> List.of(Verb.RETURN);
          case H8 -> List.of(Verb.WITHDRAW);
          case H10 -> List.of(Verb.RETIRE);
          case H11 -> List.of(Feature.OPENING_HOURS, Feature.ADVANCE);
          case H12 -> List.of(Feature.ONE_LOAN_EACH);
          case H13 -> List.of(Verb.RENEW);
          case H14 -> List.of(Feature.AUTO_RETURN, Feature.ADVANCE);
          case H15 -> List.of(Verb.SUSPEND, Verb.RESUME);
          case H16 -> List.of(Feature.LOAN_LIMIT);
          case H17 -> List.of(Feature.MODEL_TERMS, Feature.ADVANCE);
        };
    requirements.add(List.of(rule.isPoolRule() ? Verb.SUBMIT : Verb.REQUEST));
    required.forEach(capability -> requirements.add(List.of(capability)));
    // These rules decide no verdict of their own, so they are observable only in the state or a
    // later verdict.
    if (Set.of(Rule.P2, Rule.P4, Rule.P7, Rule.P10, Rule.P12).contains(rule)) {
      requirements.add(
          rule == Rule.P4 ? List.of(StateField.ACTIVE, Verb.COMPLETE) : RUN_OBSERVING_CAPABILITIES);
    } else if (Set.of(Rule.H2, Rule.H4, Rule.H6, Rule.H9, Rule.H11, Rule.H17, Rule.H18)
        .contains(rule)) {
      requirements.add(OFFER_OBSERVING_CAPABILITIES);
    }
    return requirements;
  }

  void addExercisedRules(Set<Rule> caseRules) {
    exercisedRules.addAll(caseRules);
  }

  /** Records a failure, and returns whether it is the first of {@code rule}. */
  boolean addFailure(Rule rule, String report) {
    return failureReports.putIfAbsent(rule, report) == null;
  }

  /** Records that the run stopped early, so no rule is fully checked. */
  void markIncomplete() {
    isIncomplete = true;
  }

  /** Returns the reason, if any, that {@code rule} is neither checked nor failed. */
  private Optional<String> findUncheckedReason(Rule rule) {
    if (failureReports.containsKey(rule)) {
      return Optional.empty();
    }
    if (skippedRules.contains(rule)) {
      return Optional.of("--skip-rule");
    }
    for (List<Capability> alternatives : listRequirements(rule)) {
      if (Collections.disjoint(alternatives, capabilities)) {
        return Optional.of(
            "the driver does not support "
                + Messages.formatSeries(
                    alternatives.stream().map(Capability::getProtocolName).toList(), "or"));
      }
    }
    if (isIncomplete) {
      return Optional.of("the run stopped at a failure");
    }
    boolean needsTokens =
        rule == Rule.P8 && (skippedRules.contains(Rule.P4) || failureReports.containsKey(Rule.P4));
    if (exercisedRules.contains(rule) && !needsTokens) {
      return Optional.empty();
    }
    boolean hasExclusions = !skippedRules.isEmpty() || !failureReports.isEmpty();
    return Optional.of(
        hasExclusions
            ? "no case exercises it without a skipped or failed rule"
            : "no case exercises it");
  }

  List<Rule> listCheckedRules() {
    return rules.stream()
        .filter(rule -> !failureReports.containsKey(rule) && findUncheckedReason(rule).isEmpty())
        .toList();
  }

  void printRules(TerminalWriter out) {
    printGroup(out, Style.GREEN, "checked: ", listCheckedRules(), "");
    printGroup(out, Style.RED, "failed: ", failureReports.keySet(), "");
    var rulesByReason = new LinkedHashMap<String, List<Rule>>();
    for (Rule rule : rules) {
      findUncheckedReason(rule)
          .ifPresent(
              reason -> rulesByReason.computeIfAbsent(reason, key -> new ArrayList<>()).add(rule));
    }
    rulesByReason.forEach(
        (reason, group) ->
            printGroup(out, Style.YELLOW, "not checked: ", group, " (" + reason + ")"));
  }

  private static void printGroup(
      TerminalWriter out, Style style, String label, Collection<Rule> group, String suffix) {
    if (!group.isEmpty()) {
      out.print(style, label)
          .println(group.stream().map(Rule::name).collect(Collectors.joining(", ")) + suffix);
    }
  }

  /** Returns one test case for each rule. */
  List<JunitXmlWriter.TestCase> toJunitCases() {
    var testCases = new ArrayList<JunitXmlWriter.TestCase>();
    for (Rule rule : rules) {
      Optional<String> reason = findUncheckedReason(rule);
      Status status =
          failureReports.containsKey(rule)
              ? Status.FAILED
              : reason.isPresent() ? Status.SKIPPED : Status.PASSED;
      testCases.add(
          new JunitXmlWriter.TestCase(
              ReportPrinter.formatRule(rule),
              status,
              failureReports.getOrDefault(rule, reason.orElse(""))));
    }
    return testCases;
  }
}
