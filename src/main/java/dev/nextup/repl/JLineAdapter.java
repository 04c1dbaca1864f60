package dev.nextup.repl;

import dev.nextup.editor.StatementEditorService;
import dev.nextup.editor.StatementEditorService.Completion;
import dev.nextup.language.ast.SymbolKind;
import dev.nextup.language.parser.SemanticToken;
import dev.nextup.language.parser.TokenRole;
import dev.nextup.language.phrase.PhraseSet;
import dev.nextup.loader.ScenarioLoader;
import dev.nextup.text.TerminalWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.CompletingParsedLine;
import org.jline.reader.Highlighter;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** Connects JLine's completion and highlighting to {@link StatementEditorService}. */
record JLineAdapter(
    Function<SymbolKind, Collection<String>> symbols,
    Supplier<PhraseSet> phrases,
    boolean isColorEnabled)
    implements org.jline.reader.Parser, Completer, Highlighter {
  private static final Pattern FILE_COMMAND = Pattern.compile("(?i) *:(load|save!?) +");

  /** A line with the word that is being completed. Its text is not escaped. */
  private record InputLine(String line, int cursor, String word, List<String> candidates)
      implements CompletingParsedLine {
    @Override
    public int wordCursor() {
      return word.length();
    }

    @Override
    public int wordIndex() {
      return 0;
    }

    @Override
    public List<String> words() {
      return List.of(word);
    }

    @Override
    public CharSequence escape(CharSequence candidate, boolean complete) {
      return candidate;
    }

    @Override
    public int rawWordCursor() {
      return word.length();
    }

    @Override
    public int rawWordLength() {
      return word.length();
    }
  }

  @Override
  public ParsedLine parse(String line, int cursor, ParseContext context) {
    if (context != ParseContext.COMPLETE) {
      return new InputLine(line, cursor, "", List.of());
    }
    String prefix = line.substring(line.lastIndexOf('\n', cursor - 1) + 1, cursor);
    Completion completion = findCompletion(prefix);
    return new InputLine(
        line, cursor, prefix.substring(completion.start()), completion.candidates());
  }

  private Completion findCompletion(String prefix) {
    Matcher fileCommand = FILE_COMMAND.matcher(prefix);
    if (fileCommand.lookingAt()) {
      return new Completion(
          fileCommand.end(), listMatchingPaths(prefix.substring(fileCommand.end())));
    }
    if (prefix.strip().startsWith(":")) {
      return new Completion(prefix.indexOf(':'), Repl.COMMANDS);
    }
    return StatementEditorService.completeLine(prefix, symbols, phrases.get());
  }

  private static List<String> listMatchingPaths(String prefix) {
    String directory = prefix.substring(0, prefix.lastIndexOf('/') + 1);
    try (Stream<Path> entries = Files.list(Path.of(directory))) {
      return entries
          .map(path -> directory + path.getFileName() + (Files.isDirectory(path) ? "/" : ""))
          .filter(
              name ->
                  name.endsWith("/")
                      || ScenarioLoader.isScenario(name)
                      || ScenarioLoader.isFeature(name))
          .filter(name -> name.startsWith(prefix))
          .toList();
    } catch (IOException | InvalidPathException e) {
      return List.of();
    }
  }

  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    for (String candidate : ((InputLine) line).candidates) {
      String escaped = TerminalWriter.escapeControlCharacters(candidate);
      candidates.add(
          new Candidate(escaped, escaped, null, null, null, null, !candidate.endsWith("/")));
    }
  }

  @Override
  public AttributedString highlight(LineReader reader, String buffer) {
    var builder = new AttributedStringBuilder();
    String separator = "";
    for (String rawLine : buffer.split("\n", -1)) {
      String line = TerminalWriter.escapeControlCharacters(rawLine);
      builder.append(separator);
      int offset = 0;
      for (SemanticToken token :
          isColorEnabled
              ? StatementEditorService.highlightLine(line, phrases.get())
              : List.<SemanticToken>of()) {
        builder.append(line, offset, token.start());
        builder.styled(getStyle(token.role()), line.substring(token.start(), token.end()));
        offset = token.end();
      }
      builder.append(line, offset, line.length());
      separator = "\n";
    }
    return builder.toAttributedString();
  }

  private static AttributedStyle getStyle(TokenRole role) {
    return switch (role) {
      case JOB, PERSON, MODEL, DEVICE, ITEM, SUBJECT -> AttributedStyle.BOLD;
      case KEYWORD -> AttributedStyle.DEFAULT.foreground(AttributedStyle.CYAN);
      case COMMENT -> AttributedStyle.DEFAULT.faint();
      case REASON, COUNT, TIME, DURATION, TIME_OF_DAY ->
          AttributedStyle.DEFAULT.foreground(AttributedStyle.YELLOW);
    };
  }
}
