package dev.nextup.repl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.nextup.interpreter.system.SystemUnderTest;
import dev.nextup.io.InvalidInputException;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.text.Names;
import dev.nextup.text.TerminalWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** The interactive read loop, with line editing and history. */
public final class TerminalRepl {
  private final ReplOutput output;
  private final Repl repl;
  private final LineReader statementReader;
  private final LineReader confirmationReader;

  private TerminalRepl(
      Terminal terminal,
      ReplOutput output,
      @Nullable SystemUnderTest system,
      boolean isColorEnabled) {
    this.output = output;
    repl = new Repl(output, system, this::promptForConfirmation);
    var adapter = new JLineAdapter(repl::getSymbols, repl::getPhrases, isColorEnabled);
    statementReader =
        LineReaderBuilder.builder()
            .terminal(terminal)
            .parser(adapter)
            .completer(adapter)
            .highlighter(adapter)
            .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
            .option(LineReader.Option.CASE_INSENSITIVE, true)
            .option(LineReader.Option.INSERT_TAB, false)
            .variable(LineReader.HISTORY_FILE, findHistoryFile())
            .variable(LineReader.SECONDARY_PROMPT_PATTERN, "%P ")
            .build();
    confirmationReader = LineReaderBuilder.builder().terminal(terminal).build();
  }

  /** Reads and evaluates lines until Ctrl-D or {@code :quit}. */
  public static void runRepl(
      ReplOutput output, @Nullable SystemUnderTest system, boolean isColorEnabled) {
    try (Terminal terminal =
        TerminalBuilder.builder().system(true).dumb(true).ffm(false).encoding(UTF_8).build()) {
      new TerminalRepl(terminal, output, system, isColorEnabled).runReadLoop();
    } catch (IOException e) {
      throw InvalidInputException.createIoError("open", "the terminal", e);
    }
  }

  private void runReadLoop() {
    int lineNumber = 0;
    while (!repl.hasQuit()) {
      String input;
      try {
        input = statementReader.readLine("nextup> ");
      } catch (UserInterruptException interrupt) {
        continue;
      } catch (EndOfFileException endOfFile) {
        return;
      }
      // Pasted input can contain several lines.
      for (String line : input.lines().toList()) {
        repl.evaluateLine(SourceRange.ofLine("repl", ++lineNumber, line));
      }
      output.flush();
    }
  }

  private boolean promptForConfirmation(String prompt) {
    output.flush();
    try {
      String input =
          confirmationReader.readLine(
              TerminalWriter.escapeControlCharacters(prompt).replace("%", "%%") + " [y/N] ");
      return List.of("y", "yes").contains(Names.foldCase(input.strip()));
    } catch (UserInterruptException | EndOfFileException e) {
      return false;
    }
  }

  /** Returns null if the history directory is not writable. */
  private static @Nullable Path findHistoryFile() {
    String home = requireNonNullElse(System.getenv("HOME"), System.getProperty("user.home"));
    String stateHome = requireNonNullElse(System.getenv("XDG_STATE_HOME"), "");
    Path directory =
        stateHome.isEmpty()
            ? Path.of(home, ".local", "state", "nextup")
            : Path.of(stateHome, "nextup");
    try {
      return Files.isWritable(Files.createDirectories(directory))
          ? directory.resolve("history")
          : null;
    } catch (IOException e) {
      return null;
    }
  }
}
