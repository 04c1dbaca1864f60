package dev.nextup.cli.command;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.ExitCode;
import dev.nextup.cli.Usage;
import dev.nextup.gherkin.RuleDocumentation;
import dev.nextup.io.BundledResources;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.parser.StatementCatalog;
import dev.nextup.language.printer.Printer;
import dev.nextup.rules.Rule;
import dev.nextup.text.Messages;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.util.List;
import java.util.stream.Stream;

final class RulesCommand implements Subcommand {
  private static final int SHORT_FORM_WIDTH = 38;

  @Override
  public Usage getUsage() {
    return new Usage(
        "rules",
        "[ID]",
        "Print the rules, each with a runnable example.",
        List.of(new Usage.Option("phrases", "", "list every statement in both forms instead")),
        List.of("nextup rules H4", "nextup rules H4 | nextup run -", "nextup rules --phrases"));
  }

  @Override
  public int runCommand(Arguments arguments, Console console) {
    List<String> ids = arguments.getOperands(0, arguments.hasOption("phrases") ? 0 : 1);
    if (arguments.hasOption("phrases")) {
      printCatalog(console.out());
      return ExitCode.SUCCESS;
    }
    List<RuleDocumentation> rules =
        RuleDocumentation.parseRules(BundledResources.readDirectory("features"));
    if (!ids.isEmpty()) {
      String id = ids.getFirst().replaceFirst("^@", "");
      rules =
          rules.stream()
              .filter(documentation -> documentation.rule().name().equalsIgnoreCase(id))
              .toList();
      if (rules.isEmpty()) {
        throw new InvalidInputException(
            "unknown rule " + Messages.quoteText(id),
            "the rules are " + formatRuleRange(true) + ", and " + formatRuleRange(false));
      }
    }
    for (int i = 0; i < rules.size(); i++) {
      printRule(i == 0 ? console.out() : console.out().println(), rules.get(i));
    }
    return ExitCode.SUCCESS;
  }

  private static String formatRuleRange(boolean isPool) {
    List<Rule> rules =
        Stream.of(Rule.values()).filter(rule -> rule.isPoolRule() == isPool).toList();
    return rules.getFirst() + " to " + rules.getLast();
  }

  /**
   * Prints the rule as the title and comments of its example, so that the output is a .scenario
   * file.
   */
  private static void printRule(TerminalWriter out, RuleDocumentation documentation) {
    Scenario example = documentation.example();
    out.print("scenario ")
        .print(Style.BOLD, documentation.rule() + ": " + documentation.title())
        .println();
    documentation.description().forEach(line -> out.printSpaces(2).println("# " + line));
    out.printSpaces(2).print(Style.FAINT, "# Example: " + example.title()).println();
    Stream.concat(example.background().stream(), example.steps().stream())
        .flatMap(step -> Printer.SHORT.printLines(step.statement()).stream())
        .forEach(line -> out.printSpaces(2).print(Style.CYAN, line).println());
  }

  private static void printCatalog(TerminalWriter out) {
    String section = "";
    for (StatementCatalog.Example example : StatementCatalog.EXAMPLES) {
      if (!example.section().equals(section)) {
        (section.isEmpty() ? out : out.println()).print(Style.BOLD, example.section()).println();
        section = example.section();
      }
      out.printSpaces(2)
          .print(Style.CYAN, example.shortForm())
          .printSpaces(Math.max(2, SHORT_FORM_WIDTH - example.shortForm().length()))
          .println(example.sentence());
    }
    out.println().print(Style.BOLD, "In Gherkin only").println();
    out.println("  the stock is:          with a table of device and model");
    out.println("  the running jobs are:  or any other list sentence, with a table");
    out.println("  this script runs:      with a doc string of statements");
    out.println()
        .println("An event may end in `at TIME`: 30, 1h30m, 9:30, 7pm, Tue 9:00, day 9 9:00.");
  }
}
