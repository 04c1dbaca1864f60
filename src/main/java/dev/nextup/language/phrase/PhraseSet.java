package dev.nextup.language.phrase;

import dev.nextup.language.diagnostic.Diagnostic;
import dev.nextup.language.diagnostic.ErrorCode;
import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.AtnPrefixMatcher.Lexeme;
import dev.nextup.language.parser.LineKind;
import dev.nextup.text.Names;
import dev.nextup.text.Whitespace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The phrases that apply to a step. It is immutable. */
public final class PhraseSet {
  public static final PhraseSet EMPTY = new PhraseSet(List.of());
  public static final String FILE_NAME = "nextup.phrases";

  private static final int MAX_PHRASES = 2000;

  private record Extension(SourceRange definition, PhraseSet result) {}

  private final List<Phrase> phrases;

  /** Each scenario repeats the definitions of the set-up, which takes quadratic time uncached. */
  private volatile @Nullable Extension lastExtension;

  private PhraseSet(List<Phrase> phrases) {
    this.phrases = phrases;
  }

  /** Returns the phrases that {@code definitions}, which are valid, define. */
  public static PhraseSet of(List<SourceRange> definitions) {
    return definitions.isEmpty()
        ? EMPTY
        : new PhraseSet(definitions.stream().map(Phrase::parseDefinition).toList());
  }

  /**
   * Parses the text of a phrase file, and adds an error to {@code diagnostics} for each invalid
   * line.
   */
  public static PhraseSet parseFile(String file, String text, List<Diagnostic> diagnostics) {
    PhraseSet set = EMPTY;
    List<String> lines = Whitespace.stripByteOrderMark(text).lines().toList();
    for (int i = 0; i < lines.size() && diagnostics.size() < Diagnostic.MAX_PER_FILE; i++) {
      SourceRange range = SourceRange.ofLine(file, i + 1, lines.get(i));
      try {
        if (LineKind.startsWithPhraseKeyword(range.getContent())) {
          set = set.withDefinition(range);
        } else if (LineKind.of(lines.get(i)) != LineKind.BLANK) {
          Phrase.checkEncoding(range.getContent());
          diagnostics.add(
              new Diagnostic(
                  ErrorCode.INVALID_PHRASE,
                  range,
                  "expected a line that starts with \"phrase\"",
                  FILE_NAME + " contains only phrases and comments"));
        }
      } catch (InvalidStatementException e) {
        diagnostics.add(e.toDiagnostic(range));
      }
    }
    return set;
  }

  /**
   * Returns this set and the phrase that {@code range} defines.
   *
   * @throws InvalidStatementException if the definition is invalid, or repeats another
   */
  public PhraseSet withDefinition(SourceRange range) {
    Extension extension = lastExtension;
    if (extension == null || !extension.definition.equals(range)) {
      extension = new Extension(range, createExtendedSet(range));
      lastExtension = extension;
    }
    return extension.result;
  }

  private PhraseSet createExtendedSet(SourceRange range) {
    Phrase phrase = Phrase.parseDefinition(range);
    for (Phrase other : phrases) {
      if (other.hasSameExpression(phrase)) {
        if (other.getRange().getContent().equals(range.getContent())) {
          return this;
        }
        throw new InvalidStatementException(
            ErrorCode.INVALID_PHRASE,
            Location.STATEMENT,
            "this phrase is already defined at " + other.formatPosition(),
            "remove one of them");
      }
    }
    if (phrases.size() == MAX_PHRASES) {
      throw new InvalidStatementException(
          ErrorCode.LIMIT_EXCEEDED,
          Location.STATEMENT,
          "at most " + MAX_PHRASES + " phrases can apply to a scenario",
          "give subdirectories their own " + FILE_NAME);
    }
    var extended = new ArrayList<>(phrases);
    extended.add(phrase);
    return new PhraseSet(Collections.unmodifiableList(extended));
  }

  public List<Phrase> getPhrases() {
    return phrases;
  }

  /**
   * Returns each phrase that matches {@code line}, apart from its comment and trailing period. It
   * returns none if matching exceeds a limit, which {@link #findMatch} reports.
   */
  public List<PhraseMatch> listMatches(String line) {
    try {
      return matchLine(line);
    } catch (InvalidStatementException e) {
      return List.of();
    }
  }

  private List<PhraseMatch> matchLine(String line) {
    if (phrases.isEmpty()) {
      return List.of();
    }
    String text = line;
    if (line.indexOf('#') >= 0) {
      List<Lexeme> lexemes = Lexeme.tokenize(line);
      text = line.substring(0, lexemes.isEmpty() ? 0 : lexemes.getLast().end());
    }
    text = Names.toNfc(text.endsWith(".") ? text.substring(0, text.length() - 1) : text);
    String foldedText = Names.foldCase(text);
    var matches = new ArrayList<PhraseMatch>(1);
    for (Phrase phrase : phrases) {
      List<Phrase.Argument> arguments = phrase.mayMatch(foldedText) ? phrase.matchText(text) : null;
      if (arguments != null) {
        matches.add(new PhraseMatch(phrase, text, arguments));
      }
    }
    return matches;
  }

  /**
   * Returns the only match of {@code line}, or null if there is none.
   *
   * @throws InvalidStatementException if there are several, or matching exceeds a limit
   */
  public @Nullable PhraseMatch findMatch(String line) {
    List<PhraseMatch> matches = matchLine(line);
    if (matches.size() > 1) {
      throw new InvalidStatementException(
          ErrorCode.AMBIGUOUS,
          Location.STATEMENT,
          "two phrases match this step: "
              + matches.get(0).phrase().formatReference()
              + " and "
              + matches.get(1).phrase().formatReference(),
          "reword or remove one of them");
    }
    PhraseMatch match = matches.isEmpty() ? null : matches.getFirst();
    if (match != null && !match.phrase().hasUniqueMatch(match.text(), match.arguments())) {
      throw new InvalidStatementException(
          ErrorCode.AMBIGUOUS,
          Location.STATEMENT,
          "the names in this step fit " + match.phrase().formatReference() + " in two ways",
          "put each name in double quotes");
    }
    return match;
  }
}
