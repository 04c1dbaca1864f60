package dev.nextup.cli.command;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.ExitCode;
import dev.nextup.cli.Usage;
import dev.nextup.io.InvalidInputException;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.protocol.Evaluator;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;

final class EvalCommand implements Subcommand {
  @Override
  public Usage getUsage() {
    return new Usage(
        "eval",
        "[FILE]",
        "Evaluate cases in the batch form, one JSON line each, from a file or standard input.",
        List.of(),
        List.of(
            "nextup eval cases.jsonl",
            "echo '{\"workers\":1,\"queueLimit\":0,\"events\":[[\"submit\",\"a\",0]]}' | nextup eval"));
  }

  @Override
  public int runCommand(Arguments arguments, Console console) {
    List<String> operands = arguments.getOperands(0, 1);
    String file = operands.isEmpty() ? ScenarioLoader.STANDARD_INPUT : operands.getFirst();
    boolean isStandardInput = file.equals(ScenarioLoader.STANDARD_INPUT);
    try (InputStream in =
        isStandardInput
            ? console.in()
            : Files.newInputStream(InvalidInputException.parsePath(file))) {
      return Evaluator.evaluateCases(in, console.out().getWriter())
          ? ExitCode.SUCCESS
          : ExitCode.INVALID_INPUT;
    } catch (IOException e) {
      throw InvalidInputException.createIoError("read", isStandardInput ? "stdin" : file, e);
    }
  }
}
