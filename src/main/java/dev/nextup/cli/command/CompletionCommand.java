package dev.nextup.cli.command;

import static java.util.stream.Collectors.joining;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.ExitCode;
import dev.nextup.cli.Usage;
import dev.nextup.io.InvalidInputException;
import dev.nextup.rules.Rule;
import dev.nextup.text.Messages;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;

/** Generates a shell completion script from the {@link Usage} of each subcommand. */
final class CompletionCommand implements Subcommand {
  private static final String BASH_TEMPLATE =
      """
      _nextup() {
        local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} choices=
        if [ "$COMP_CWORD" -eq 1 ]; then
          choices='%s'
        else
          case "${COMP_WORDS[1]} $previous $word" in
      %s
          esac
        fi
        COMPREPLY=($(compgen -W "$choices" -- "$word"))
      }
      complete -o default -F _nextup nextup""";

  @Override
  public Usage getUsage() {
    return new Usage(
        "completion",
        "bash|zsh",
        "Print a script that makes Tab complete nextup's commands and options.",
        List.of(),
        List.of("source <(nextup completion bash)"));
  }

  @Override
  public int runCommand(Arguments arguments, Console console) {
    String shell = arguments.getOperands(0, 1).stream().findFirst().orElse("bash");
    if (shell.equals("zsh")) {
      console.out().println("autoload -U +X compinit bashcompinit && compinit && bashcompinit");
    } else if (!shell.equals("bash")) {
      throw new InvalidInputException(
          "completion: expected bash or zsh, got " + Messages.quoteText(shell),
          "see: nextup help completion");
    }
    String cases =
        Subcommands.NAMES.stream()
            .flatMap(name -> formatCasePatterns(Subcommands.createSubcommand(name).getUsage()))
            .collect(joining("\n"));
    BASH_TEMPLATE
        .formatted(String.join(" ", Subcommands.NAMES), cases)
        .lines()
        .forEach(console.out()::println);
    return ExitCode.SUCCESS;
  }

  /**
   * Returns the patterns for "COMMAND PREVIOUS WORD". Without a match, the shell completes paths.
   */
  private static Stream<String> formatCasePatterns(Usage usage) {
    var choices = new LinkedHashMap<String, List<String>>();
    String name = usage.name();
    usage
        .options()
        .forEach(
            option -> choices.put("'" + name + " --" + option.name() + " '*", option.getChoices()));
    choices.put(
        "'" + name + " '*' -'*",
        Stream.concat(
                usage.options().stream().map(option -> "--" + option.name()), Stream.of("--help"))
            .toList());
    choices.put("'" + name + " " + name + " '*", listOperandChoices(usage));
    return choices.entrySet().stream()
        .filter(entry -> !entry.getValue().isEmpty())
        .map(
            entry ->
                "      "
                    + entry.getKey()
                    + ") choices='"
                    + String.join(" ", entry.getValue())
                    + "' ;;");
  }

  private static List<String> listOperandChoices(Usage usage) {
    String operand = usage.operands().split(" ", 2)[0];
    return switch (operand) {
      case "[COMMAND]" -> Subcommands.NAMES;
      case "[ID]" -> Stream.of(Rule.values()).map(Rule::name).toList();
      default -> operand.contains("|") ? List.of(operand.split("\\|", -1)) : List.of();
    };
  }
}
