package dev.nextup.cli.command;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.nextup.cli.Arguments;
import dev.nextup.cli.Console;
import dev.nextup.cli.DriverArguments;
import dev.nextup.cli.ExitCode;
import dev.nextup.cli.OutputFiles;
import dev.nextup.cli.OutputKind;
import dev.nextup.cli.Usage;
import dev.nextup.cli.Usage.Option;
import dev.nextup.interpreter.Interpreter;
import dev.nextup.interpreter.Recording;
import dev.nextup.interpreter.ScenarioResult;
import dev.nextup.interpreter.StepListener;
import dev.nextup.interpreter.StepResult;
import dev.nextup.interpreter.SystemRunner;
import dev.nextup.io.AtomicFileWriter;
import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.loader.FileSelector;
import dev.nextup.report.FileResult;
import dev.nextup.report.JsonTrace;
import dev.nextup.report.TestSummary;
import dev.nextup.report.TextTrace;
import dev.nextup.report.html.HtmlReport;
import dev.nextup.text.TerminalWriter;
import dev.nextup.whatif.SettingOverride;
import dev.nextup.whatif.WhatIfRun;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

final class RunCommand implements Subcommand {
  @Override
  public Usage getUsage() {
    return new Usage(
        "run",
        "FILE...",
        "Print the trace of .scenario and .feature files: each event, its effects and its rule.",
        DriverArguments.concatenateOptions(
            List.of(
                new Option("format", "text|json", "json writes one object per line"),
                new Option(
                    "set", "SETTING", "override a setting, and list the outcomes that it changes"),
                new Option(
                    "html",
                    OutputKind.HTML_REPORT,
                    "also write a page with each scenario's timeline")),
            DriverArguments.SUITE_OPTIONS),
        List.of(
            "nextup run examples/phone-lab.scenario",
            "nextup run examples/phone-lab.scenario --html trace.html",
            "nextup run examples/phone-lab.scenario --set 'offers last 30m'",
            "echo 'submit a' | nextup run - --format json"));
  }

  @Override
  public int runCommand(Arguments arguments, Console console) {
    try (var driver = new DriverArguments(arguments, console)) {
      return runFiles(arguments, console, driver);
    }
  }

  private static int runFiles(Arguments arguments, Console console, DriverArguments driver) {
    boolean isJson = arguments.getChoice("format").equals("json");
    List<FileSelector> selectors =
        FileSelector.parseArguments(arguments.getOperands(1, Integer.MAX_VALUE));
    Optional<String> htmlFile =
        new OutputFiles(arguments, driver.listInputFiles(selectors)).reserveFile("html");
    Recording recording =
        !isJson ? Recording.ALL : htmlFile.isPresent() ? Recording.TIMELINES : Recording.NONE;
    List<SettingOverride> overrides =
        arguments.getValues("set").stream()
            .map(
                text ->
                    SettingOverride.parseArgument("--set", SourceRange.ofLine("--set", 0, text)))
            .toList();
    SystemRunner systemRunner = driver.openRunner();
    var summary = new TestSummary();
    var fileResults = new ArrayList<FileResult>();
    boolean hasFailure = false;
    boolean hasUnsupported = false;
    boolean isFirstTrace = true;
    for (FileSelector selector : selectors) {
      JsonListener jsonListener = isJson ? new JsonListener(new JsonTrace(console.out())) : null;
      var whatIf = new WhatIfRun(overrides);
      FileResult file =
          FileResult.runFile(
              selector,
              console.in(),
              whatIf::applyOverrides,
              recording,
              requireNonNullElse(jsonListener, StepListener.NONE),
              systemRunner);
      driver.clearProgress();
      if (jsonListener != null) {
        for (int i = 0; i < file.results().size() && !file.hasErrors(); i++) {
          whatIf.listChanges(i).forEach(change -> jsonListener.writeJson(change::writeJson));
        }
        jsonListener.writeJson(JsonTrace::flush);
      } else if (!file.hasErrors()) {
        boolean needsSeparator = !isFirstTrace;
        console.printUnlessPipeClosed(out -> printTraces(out, file, whatIf, needsSeparator));
        isFirstTrace = false;
      }
      console.printError(file::printErrors);
      summary.addFile(file);
      hasFailure |= file.results().stream().anyMatch(RunCommand::hasFailure);
      hasUnsupported |=
          file.results().stream().anyMatch(result -> !result.missingCapabilities().isEmpty());
      if (htmlFile.isPresent()) {
        fileResults.add(file);
      }
    }
    htmlFile.ifPresent(
        name -> AtomicFileWriter.writeFile(name, new HtmlReport(fileResults)::writeRunReport));
    return ExitCode.of(
        summary.getInvalidFileCount() > 0,
        hasFailure || (hasUnsupported && !driver.allowsUnsupported(summary)));
  }

  private static boolean hasFailure(ScenarioResult result) {
    return result.failureCount() > 0 || result.systemFailure() != null;
  }

  private static void printTraces(
      TerminalWriter out, FileResult file, WhatIfRun whatIf, boolean needsSeparator) {
    for (int i = 0; i < file.results().size(); i++) {
      TextTrace.printScenario(
          needsSeparator || i > 0 ? out.println() : out,
          file.results().get(i),
          file.document().form());
      whatIf.formatChanges(i).forEach(out::println);
    }
  }

  /** Streams results as JSON. After the pipe closes, execution continues for the exit code. */
  private static final class JsonListener implements StepListener {
    private final JsonTrace trace;
    private @Nullable Interpreter interpreter;
    private boolean isPipeClosed;

    JsonListener(JsonTrace trace) {
      this.trace = trace;
    }

    @Override
    public void onScenarioStart(Scenario scenario, Interpreter newInterpreter) {
      interpreter = newInterpreter;
      if (scenario.isTitled()) {
        writeJson(json -> json.writeTitle(scenario.range(), scenario.title()));
      }
    }

    @Override
    public void onStep(Step step, StepResult result) {
      writeJson(
          json ->
              json.writeStep(step, result, requireNonNull(interpreter).getContext().timeStyle()));
    }

    @Override
    public void onFileError(Diagnostic diagnostic) {
      writeJson(json -> json.writeDiagnostic(diagnostic));
    }

    void writeJson(Consumer<JsonTrace> writer) {
      try {
        if (!isPipeClosed) {
          writer.accept(trace);
        }
      } catch (UncheckedIOException e) {
        isPipeClosed = Console.isClosedPipe(e);
        if (!isPipeClosed) {
          throw e;
        }
      }
    }
  }
}
