package dev.nextup.cli;

import dev.nextup.interpreter.system.TimeoutParser;
import dev.nextup.io.InvalidInputException;
import dev.nextup.text.Integers;
import dev.nextup.text.Messages;
import dev.nextup.text.SpellingSuggester;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;

/** A subcommand's options and operands, validated against its {@link Usage}. */
public final class Arguments {
  private final Usage usage;
  private final CommandLine commandLine;

  Arguments(Usage usage, List<String> args) {
    this.usage = usage;
    var options = new Options().addOption("h", "help", false, "");
    for (Usage.Option option : usage.options()) {
      options.addOption(null, option.name(), !option.valueName().isEmpty(), "");
    }
    var parser =
        DefaultParser.builder()
            .setAllowPartialMatching(false)
            .setStripLeadingAndTrailingQuotes(false);
    try {
      commandLine = parser.build().parse(options, args.toArray(new String[0]));
    } catch (UnrecognizedOptionException e) {
      List<String> flags = usage.options().stream().map(option -> "--" + option.name()).toList();
      String flag = e.getOption().split("=", 2)[0];
      throw flags.contains(flag)
          ? new InvalidInputException(flag + " takes no value", formatHelpHint())
          : new InvalidInputException(
              usage.name() + ": unknown option " + Messages.quoteText(flag),
              SpellingSuggester.suggestOrElse(flag, flags, formatHelpHint()));
    } catch (MissingArgumentException e) {
      throw new InvalidInputException(
          "--" + e.getOption().getLongOpt() + " requires a value", formatHelpHint());
    } catch (ParseException e) {
      throw new InvalidInputException(String.valueOf(e.getMessage()), formatHelpHint());
    }
  }

  public boolean hasOption(String name) {
    return commandLine.hasOption(name);
  }

  Usage getUsage() {
    return usage;
  }

  Usage.Option getOption(String name) {
    return usage.options().stream()
        .filter(option -> option.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Returns the values of a repeatable option. */
  public List<String> getValues(String name) {
    return hasOption(name) ? List.of(commandLine.getOptionValues(name)) : List.of();
  }

  /** Returns the value of an option that is not repeatable. */
  public Optional<String> getValue(String name) {
    List<String> values = getValues(name);
    if (values.size() > 1) {
      throw new InvalidInputException(
          "--" + name + " is given " + values.size() + " times", "specify it once");
    }
    return values.isEmpty() ? Optional.empty() : Optional.of(values.getFirst());
  }

  /** Returns the value of an enumerated option in lower case. The first choice is the default. */
  public String getChoice(String name) {
    List<String> choices = getOption(name).getChoices();
    String choice = getValue(name).orElse(choices.getFirst()).toLowerCase(Locale.ROOT);
    if (!choices.contains(choice)) {
      throw new InvalidInputException(
          "--"
              + name
              + ": expected "
              + Messages.formatSeries(choices, "or")
              + ", got "
              + Messages.quoteText(choice),
          formatHelpHint());
    }
    return choice;
  }

  /** Returns the value of an integer option in the range from {@code min} to {@code max}. */
  public long getInteger(String name, long defaultValue, long min, long max) {
    return getValue(name)
        .map(
            text ->
                Integers.requireInteger(
                    "--" + name,
                    text,
                    min,
                    max,
                    problem -> new InvalidInputException(problem, formatHelpHint())))
        .orElse(defaultValue);
  }

  /** Returns the value of a timeout option in milliseconds. */
  public long getTimeout(String name, long defaultMillis) {
    return getValue(name)
        .map(text -> TimeoutParser.parseTimeout("--" + name, text))
        .orElse(defaultMillis);
  }

  /** Returns the operands, whose count must be from {@code minCount} to {@code maxCount}. */
  public List<String> getOperands(int minCount, int maxCount) {
    List<String> operands = commandLine.getArgList();
    String example = "for example: " + usage.examples().getFirst();
    if (operands.size() < minCount) {
      throw new InvalidInputException(
          usage.name() + ": missing operand " + usage.operands(), example);
    }
    if (operands.size() > maxCount) {
      throw new InvalidInputException(
          usage.name() + ": unexpected operand " + Messages.quoteText(operands.get(maxCount)),
          example);
    }
    return operands;
  }

  private String formatHelpHint() {
    return "see: nextup help " + usage.name();
  }
}
