package dev.nextup.lsp;

import static java.util.stream.Collectors.joining;

import dev.nextup.editor.EditorCursor;
import dev.nextup.report.RuleTitles;
import dev.nextup.report.TraceRow;
import dev.nextup.report.TraceRowBuilder;
import dev.nextup.rules.Rule;
import dev.nextup.text.Messages;
import dev.nextup.text.TerminalWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.jspecify.annotations.Nullable;

/** Renders a step's canonical statements, effects, rules and resulting state as Markdown. */
final class HoverRenderer {
  private static final int MAX_BLOCK_LINES = 24;
  private static final int MAX_LINE_LENGTH = 200;
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private HoverRenderer() {}

  /** Returns null if the cursor is not on a valid step. */
  static @Nullable Hover renderHover(EditorCursor cursor) {
    EditorCursor.State state = cursor.readState();
    if (state.canonicalStatements().isEmpty()) {
      return null;
    }
    var paragraphs = new ArrayList<String>();
    if (cursor.isInOutline()) {
      paragraphs.add(
          "With the Examples row at line "
              + cursor.getScenario().orElseThrow().range().line()
              + ":");
    }
    paragraphs.add(renderCodeBlock("nextup", state.canonicalStatements()));
    // A failure has its own diagnostic.
    List<TraceRow.Detail> details =
        state.rows().stream()
            .filter(row -> row.kind() != TraceRow.Kind.FAILED)
            .flatMap(row -> row.details().stream())
            .toList();
    if (!details.isEmpty()) {
      paragraphs.add(
          renderCodeBlock("text", details.stream().map(TraceRow.Detail::formatWithLabel).toList()));
    }
    for (Rule rule :
        details.stream().map(TraceRow.Detail::rule).filter(Objects::nonNull).distinct().toList()) {
      paragraphs.add("**" + rule + "** " + RuleTitles.getTitle(rule));
    }
    if (!state.outcomes().isEmpty()) {
      paragraphs.add("State after this line:");
      List<TraceRow.Detail> lists =
          new TraceRowBuilder(state.formatter()).describeOutcomes(state.outcomes());
      paragraphs.add(renderCodeBlock("nextup", lists.stream().map(TraceRow.Detail::text).toList()));
    }
    return new Hover(new MarkupContent(MarkupKind.MARKDOWN, String.join("\n\n", paragraphs)));
  }

  /** Names appear only in code blocks, under a fence that no name can close. */
  private static String renderCodeBlock(String language, List<String> lines) {
    String text =
        lines.stream()
            .limit(MAX_BLOCK_LINES)
            .map(
                line ->
                    TerminalWriter.escapeControlCharacters(
                        Messages.truncateText(line, MAX_LINE_LENGTH)))
            .collect(joining("\n", "", lines.size() > MAX_BLOCK_LINES ? "\n…" : ""));
    int longestRun =
        BACKTICKS.matcher(text).results().mapToInt(run -> run.group().length()).max().orElse(0);
    String fence = "`".repeat(Math.max(3, longestRun + 1));
    return fence + language + "\n" + text + "\n" + fence;
  }
}
