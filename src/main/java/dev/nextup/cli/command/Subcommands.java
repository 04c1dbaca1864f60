package dev.nextup.cli.command;

import dev.nextup.io.InvalidInputException;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.text.Messages;
import dev.nextup.text.SpellingSuggester;
import java.util.List;

/** Creates subcommands by name. A switch loads only the class that is requested. */
public final class Subcommands {
  public static final List<String> NAMES =
      List.of(
          "run",
          "test",
          "repl",
          "eval",
          "conform",
          "driver",
          "plan",
          "playground",
          "fmt",
          "lsp",
          "rules",
          "completion",
          "help");

  private Subcommands() {}

  public static Subcommand createSubcommand(String name) {
    return switch (name) {
      case "run" -> new RunCommand();
      case "test" -> new TestCommand();
      case "repl" -> new ReplCommand();
      case "eval" -> new EvalCommand();
      case "conform" -> new ConformCommand();
      case "driver" -> new DriverCommand();
      case "plan" -> new PlanCommand();
      case "playground" -> new PlaygroundCommand();
      case "fmt" -> new FmtCommand();
      case "lsp" -> new LspCommand();
      case "rules" -> new RulesCommand();
      case "completion" -> new CompletionCommand();
      case "help" -> new HelpCommand();
      default -> throw createUnknownCommandError(name);
    };
  }

  private static InvalidInputException createUnknownCommandError(String name) {
    String hint =
        ScenarioLoader.isScenario(name) || ScenarioLoader.isFeature(name)
            ? "to run that file, write: nextup run " + name
            : SpellingSuggester.suggestOrElse(name, NAMES, "see: nextup help");
    return new InvalidInputException("unknown command " + Messages.quoteText(name), hint);
  }
}
