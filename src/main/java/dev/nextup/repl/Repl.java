package dev.nextup.repl;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.nextup.interpreter.StepResult;
import dev.nextup.interpreter.resolver.ScenarioContext;
import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.io.AtomicFileWriter;
import dev.nextup.io.BoundedLineReader;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.StepParser;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.report.DiagnosticPrinter;
import dev.nextup.text.Integers;
import dev.nextup.text.Messages;
import dev.nextup.text.Names;
import dev.nextup.text.SpellingSuggester;
import dev.nextup.text.TerminalWriter;
import dev.nextup.text.Whitespace;
import dev.nextup.whatif.OutcomeChange;
import dev.nextup.whatif.SettingOverride;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Evaluates input lines: statements, titles, and the commands that start with a colon. */
public final class Repl {
  static final List<String> COMMANDS =
      List.of(":list", ":set", ":undo", ":redo", ":reset", ":load", ":save", ":help", ":quit");

  private static final String HELP =
      """
      Type a statement, such as:
        submit a                  request ana pixel at 30     stock pixel: dev1, dev2
        complete a token 1        claim ana pixel             wait 2h
        expect a is running       show                        why ana
      `nextup rules --phrases` lists them all. At a terminal, Tab completes a word.

        :list        list the lines so far
        :set SETTING replay them with a setting, and show the outcomes that change
        :undo [N]    undo the last N statements; a :load or a :set counts as one
        :redo [N]    redo them
        :reset       discard all lines
        :load FILE   execute a file's lines as if they were typed
        :save FILE   write the lines so far as a .scenario or .feature file; :save! overwrites
        :quit        exit; so does Ctrl-D""";

  private final ReplOutput output;
  private final Predicate<String> confirmationPrompt;
  private final ReplSession session;
  private boolean hasFailure;
  private boolean hasError;
  private boolean hasQuit;

  /** Creates a REPL whose {@code confirmationPrompt} prompts the user for yes or no. */
  Repl(ReplOutput output, @Nullable SystemUnderTest system, Predicate<String> confirmationPrompt) {

    this.output = output;
    this.confirmationPrompt = confirmationPrompt;
    var diagnostics = new ArrayList<Diagnostic>();
    Path phraseFile = ScenarioLoader.findPhraseFile(Path.of(""));
    session = new ReplSession(system, ScenarioLoader.loadPhrases(phraseFile, diagnostics));
    if (!diagnostics.isEmpty()) {
      throw new InvalidInputException(
          phraseFile + " has errors",
          TerminalWriter.captureOutput(
              out -> DiagnosticPrinter.printDiagnostics(out, diagnostics)));
    }
  }

  /** Creates a non-interactive REPL, which declines every confirmation. */
  public Repl(ReplOutput output, @Nullable SystemUnderTest system) {
    this(output, system, prompt -> false);
  }

  /** Evaluates every line of {@code in}. Output is flushed before each blocking read. */
  public void evaluateStream(InputStream in) {
    var reader = new BoundedLineReader(in, output::flush);
    while (!hasQuit) {
      try {
        String line = reader.readLine();
        if (line == null) {
          break;
        }
        evaluateLine(SourceRange.ofLine("stdin", reader.getLineNumber(), line));
      } catch (InvalidInputException lineTooLong) {
        reportError(reader.getLineNumber(), lineTooLong, List.of());
      } catch (IOException e) {
        throw InvalidInputException.createIoError("read", "standard input", e);
      }
    }
    output.flush();
  }

  public boolean hasFailure() {
    return hasFailure;
  }

  public boolean hasError() {
    return hasError;
  }

  boolean hasQuit() {
    return hasQuit;
  }

  PhraseSet getPhrases() {
    return session.getExecution().getPhrases();
  }

  Collection<String> getSymbols(SymbolKind kind) {
    return session.getInterpreter().getSymbols(kind);
  }

  void evaluateLine(SourceRange line) {
    if (line.getContent().startsWith(":")) {
      try {
        executeCommand(line.line(), line.getContent());
      } catch (InvalidInputException e) {
        reportError(line.line(), e, List.of());
      }
      return;
    }
    if (COMMANDS.contains(":" + line.getContent())
        && session.getExecution().findSyntaxError(StepParser.parseStep(line)) != null) {
      reportError(
          line.line(),
          new InvalidInputException(
              Messages.quoteText(line.getContent()) + " is not a statement",
              "did you mean :" + line.getContent() + "?"),
          List.of());
      return;
    }
    int lineCount = session.history.getLines().size();
    executeLine(
        line,
        write -> write.accept(output),
        result -> {
          hasError |= result instanceof StepResult.Invalid;
          hasFailure |=
              result instanceof StepResult.Failed || result instanceof StepResult.NotExecuted;
        });
    session.history.commitEdit(lineCount);
  }

  /** Executes a line of a scenario, and passes its deferred output writes to {@code outputSink}. */
  private void executeLine(
      SourceRange line,
      Consumer<Consumer<ReplOutput>> outputSink,
      Consumer<StepResult> resultSink) {
    session.executeLine(
        line,
        (step, result) -> {
          ScenarioContext context = session.getInterpreter().getContext();
          resultSink.accept(result);
          outputSink.accept(target -> target.writeStep(step, result, context));
        });
    switch (LineKind.of(line.lineText())) {
      case TITLE -> outputSink.accept(target -> target.writeTitle(line));
      case BLANK -> outputSink.accept(target -> target.writeBlank(line));
      case STATEMENT -> outputSink.accept(ReplOutput::endStep);
    }
  }

  private void executeCommand(int line, String text) {
    String name = Whitespace.collapseWhitespace(text).split(" ", 2)[0];
    String argument = Whitespace.stripWhitespace(text.substring(name.length()));
    switch (Names.foldCase(name)) {
      case ":load" -> loadFile(line, parseFileName(name, argument));
      case ":save" -> saveFile(line, parseFileName(name, argument), false);
      case ":save!" -> saveFile(line, parseFileName(name, argument), true);
      case ":undo" -> navigateHistory(line, name, argument, session.history::undoEdit, "undone");
      case ":redo" -> navigateHistory(line, name, argument, session.history::redoEdit, "redone");
      case ":list" -> {
        requireNoArgument(name, argument);
        output.writeCommandResult(
            line,
            session.history.getLines().stream()
                .map(
                    entry ->
                        String.format(Locale.ROOT, "%4d  %s", entry.line(), entry.getContent())
                            .stripTrailing())
                .toList());
      }
      case ":set" -> {
        var override =
            SettingOverride.parseArgument(name, SourceRange.ofLine("stdin", line, argument));
        List<OutcomeChange> changes = session.applyOverride(override);
        session.synchronizeSystem();
        output.writeCommandResult(line, OutcomeChange.formatChanges(changes));
      }
      case ":reset" -> {
        requireNoArgument(name, argument);
        session.history.discardAll();
        session.synchronizeSystem();
        output.writeCommandResult(line, List.of("all lines are discarded"));
      }
      case ":help" -> output.writeCommandResult(line, HELP.lines().toList());
      case ":quit", ":q", ":exit" -> {
        hasQuit = true;
        output.writeCommandResult(line, List.of());
      }
      default ->
          throw new InvalidInputException(
              "unknown command " + Messages.quoteText(name),
              SpellingSuggester.suggestOrElse(name, COMMANDS, "type :help"));
    }
  }

  /** Undoes or redoes up to the number of edits in {@code argument}. */
  private void navigateHistory(
      int line,
      String command,
      String argument,
      Supplier<LineHistory.@Nullable Edit> historyOperation,
      String resultLabel) {
    String countText = LineKind.of(argument) == LineKind.BLANK ? "1" : argument;
    long count =
        Integers.requireInteger(
            command,
            countText,
            1,
            Integer.MAX_VALUE,
            problem -> new InvalidInputException(problem, "for example: " + command + " 2"));
    List<String> message =
        Stream.generate(historyOperation)
            .limit(count)
            .takeWhile(Objects::nonNull)
            .map(edit -> resultLabel + ": " + requireNonNull(edit).formatDescription())
            .toList();
    if (message.isEmpty()) {
      output.writeCommandResult(
          line, List.of("there is nothing to " + Names.foldCase(command).substring(1)));
      return;
    }
    session.synchronizeSystem();
    output.writeCommandResult(line, message);
  }

  private static void requireNoArgument(String command, String argument) {
    if (LineKind.of(argument) != LineKind.BLANK) {
      throw new InvalidInputException(
          command + " takes no argument, got " + Messages.quoteText(argument),
          "type it on its own");
    }
  }

  private static String parseFileName(String command, String argument) {
    String name = argument.replaceFirst("^[\"“'](.*)[\"”']$", "$1");
    if (name.isEmpty()) {
      throw new InvalidInputException(
          command + " requires a file name", "for example: " + command + " lab.scenario");
    }
    return name.startsWith("~/") ? System.getProperty("user.home") + name.substring(1) : name;
  }

  /** Loads all lines of {@code file} or, if it has an error, none. */
  private void loadFile(int line, String file) {
    var diagnostics = new ArrayList<Diagnostic>();
    List<SourceRange> lines = ReplFileLoader.loadLines(file, diagnostics);
    int previousLineCount = session.history.getLines().size();
    var writes = new ArrayList<Consumer<ReplOutput>>();
    var failures = new ArrayList<StepResult>();
    for (int i = 0; i < lines.size() && diagnostics.size() < Diagnostic.MAX_PER_FILE; i++) {
      executeLine(
          lines.get(i),
          writes::add,
          result -> {
            if (result instanceof StepResult.Invalid invalid) {
              diagnostics.add(invalid.diagnostic());
            } else if (result instanceof StepResult.Failed) {
              failures.add(result);
            } else if (result instanceof StepResult.NotExecuted problem) {
              session.history.discardLines(previousLineCount);
              throw ReplSession.createSystemError("nothing was loaded", problem);
            }
          });
    }
    if (!diagnostics.isEmpty()) {
      session.history.discardLines(previousLineCount);
      String hint =
          previousLineCount == 0
              ? ""
              : "its lines continue from those typed so far; :reset discards those";
      reportError(
          line,
          new InvalidInputException("nothing was loaded, because " + file + " has errors", hint),
          diagnostics.stream().distinct().limit(Diagnostic.MAX_PER_FILE).toList());
      return;
    }
    session.history.commitEdit(previousLineCount);
    hasFailure |= !failures.isEmpty();
    String message =
        "loaded "
            + file
            + (failures.isEmpty()
                ? ""
                : "; " + Messages.formatCount(failures.size(), "expectation") + " failed");
    output.writeLoadResult(line, message, target -> writes.forEach(write -> write.accept(target)));
  }

  private void saveFile(int line, String file, boolean allowsOverwrite) {
    List<SourceRange> lines = session.history.getLines();
    if (lines.stream().noneMatch(entry -> LineKind.of(entry.lineText()) == LineKind.STATEMENT)) {
      throw new InvalidInputException("there is nothing to save", "type a statement first");
    }
    String text =
        ScenarioLoader.isFeature(file)
            ? new GherkinWriter(file, lines, session.getFilePhrases()).writeFeature()
            : lines.stream().map(entry -> entry.lineText() + "\n").collect(joining());
    boolean exists = Files.exists(InvalidInputException.parsePath(file), LinkOption.NOFOLLOW_LINKS);
    if (exists && !allowsOverwrite && !confirmationPrompt.test(file + " exists. Overwrite it?")) {
      throw new InvalidInputException(
          file + " exists, and was not overwritten", "to overwrite it, type: :save! " + file);
    }
    AtomicFileWriter.writeFile(file, out -> out.write(text));
    output.writeCommandResult(
        line, List.of("saved " + Messages.formatCount(lines.size(), "line") + " in " + file));
  }

  private void reportError(int line, InvalidInputException error, List<Diagnostic> diagnostics) {
    hasError = true;
    output.writeError(line, error, diagnostics);
  }
}
