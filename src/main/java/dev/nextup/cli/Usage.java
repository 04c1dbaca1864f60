package dev.nextup.cli;

import dev.nextup.text.TerminalWriter;
import dev.nextup.text.TerminalWriter.Style;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The syntax of a subcommand. Option parsing, help and shell completion all derive from it.
 *
 * @param operands the synopsis of the positional arguments, such as {@code FILE...}
 * @param options its options; {@code --force} is added if any writes a file
 * @param examples complete command lines
 */
public record Usage(
    String name, String operands, String summary, List<Option> options, List<String> examples) {
  /**
   * An option.
   *
   * @param name without the leading dashes
   * @param valueName such as {@code FILE} or {@code text|json}; empty if it takes no value
   * @param outputKind the kind of file that it writes; null if its value is not an output file
   */
  public record Option(
      String name, String valueName, String help, @Nullable OutputKind outputKind) {
    public Option(String name, String valueName, String help) {
      this(name, valueName, help, null);
    }

    public Option(String name, OutputKind outputKind, String help) {
      this(name, "FILE", help, outputKind);
    }

    /** Returns the allowed values, or an empty list if they are not enumerated. */
    public List<String> getChoices() {
      return valueName.contains("|") ? List.of(valueName.split("\\|", -1)) : List.of();
    }

    String formatSynopsis() {
      return ("--" + name + " " + valueName).strip();
    }
  }

  public Usage {
    if (options.stream().anyMatch(option -> option.outputKind != null)) {
      options = new ArrayList<>(options);
      options.add(
          new Option("force", "", "let output options overwrite files that nextup did not write"));
    }
  }

  public void printHelp(TerminalWriter out) {
    out.print(Style.BOLD, "Usage: ")
        .println(("nextup " + name + (options.isEmpty() ? " " : " [OPTIONS] ") + operands).strip());
    out.println().println(summary);
    if (!options.isEmpty()) {
      out.println().print(Style.BOLD, "Options:").println();
      int width =
          options.stream().mapToInt(option -> option.formatSynopsis().length()).max().orElse(0);
      for (Option option : options) {
        String synopsis = option.formatSynopsis();
        out.printSpaces(2)
            .print(synopsis)
            .printSpaces(width + 2 - synopsis.length())
            .println(option.help);
      }
    }
    out.println().print(Style.BOLD, examples.size() == 1 ? "Example:" : "Examples:").println();
    examples.forEach(example -> out.printSpaces(2).println(example));
  }
}
