package dev.nextup.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.nextup.gherkin.RuleDocumentation;
import dev.nextup.io.BundledResources;
import dev.nextup.rules.Rule;
import java.util.Map;

/** The title of each rule, parsed from its {@code Rule:} block in the bundled features. */
public final class RuleTitles {
  private static final Map<Rule, String> TITLES =
      RuleDocumentation.parseRules(BundledResources.readDirectory("features")).stream()
          .collect(toMap(RuleDocumentation::rule, RuleDocumentation::title));

  private RuleTitles() {}

  public static String getTitle(Rule rule) {
    return requireNonNull(TITLES.get(rule));
  }
}
