package dev.nextup.gherkin;

import dev.nextup.language.ast.Scenario;
import dev.nextup.rules.Rule;
import io.cucumber.messages.types.Envelope;
import io.cucumber.messages.types.FeatureChild;
import io.cucumber.messages.types.Tag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * A rule's documentation: the {@code Rule:} block that is tagged with the rule's id.
 *
 * @param example the block's first scenario
 */
public record RuleDocumentation(
    Rule rule, String title, List<String> description, Scenario example) {
  /** Parses the rules in {@code features} (text by file name), sorted by id. */
  public static List<RuleDocumentation> parseRules(Map<String, String> features) {
    var rules = new ArrayList<RuleDocumentation>();
    features.forEach(
        (file, text) -> {
          List<Scenario> scenarios = FeatureFileParser.parseDocument(file, text).scenarios();
          for (Envelope envelope : FeatureFileParser.parseEnvelopes(file, text, false)) {
            var feature = envelope.getGherkinDocument().flatMap(document -> document.getFeature());
            for (FeatureChild child : feature.map(f -> f.getChildren()).orElse(List.of())) {
              child.getRule().ifPresent(block -> addRule(block, scenarios, rules));
            }
          }
        });
    rules.sort(Comparator.comparing(RuleDocumentation::rule));
    return rules;
  }

  private static void addRule(
      io.cucumber.messages.types.Rule block,
      List<Scenario> scenarios,
      List<RuleDocumentation> rules) {
    List<String> tags = block.getTags().stream().map(Tag::getName).toList();
    for (Rule rule : Rule.values()) {
      if (tags.contains("@" + rule)) {
        scenarios.stream()
            .filter(scenario -> scenario.firstLine() > block.getLocation().getLine())
            .findFirst()
            .map(
                example ->
                    new RuleDocumentation(
                        rule,
                        block.getName(),
                        block.getDescription().lines().map(String::strip).toList(),
                        example))
            .ifPresent(rules::add);
      }
    }
  }
}
