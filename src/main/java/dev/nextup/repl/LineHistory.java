package dev.nextup.repl;

import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The accepted input lines, which form a .scenario file, and the edits that undo and redo them. */
final class LineHistory {
  /**
   * A statement, a title, a loaded file or a setting, inserted at {@code index}.
   *
   * @param lineCount the total line count before the edit
   */
  record Edit(int index, List<SourceRange> lines, int lineCount) {
    String formatDescription() {
      return lines.size() == 1 ? lines.getFirst().getContent() : lines.size() + " loaded lines";
    }
  }

  /** An undone edit, and the comments and blank lines that followed it. */
  private record UndoneEdit(Edit edit, List<SourceRange> trailingLines) {}

  private final List<SourceRange> lines = new ArrayList<>();
  private final List<Integer> titleIndexes = new ArrayList<>();
  private final Deque<Edit> undoStack = new ArrayDeque<>();
  private final Deque<UndoneEdit> redoStack = new ArrayDeque<>();

  /** Receives the index of the first line that differs from the executed lines. */
  private final IntConsumer invalidationListener;

  LineHistory(IntConsumer invalidationListener) {
    this.invalidationListener = invalidationListener;
  }

  List<SourceRange> getLines() {
    return Collections.unmodifiableList(lines);
  }

  /** The lines above the first title are the background of the current scenario. */
  int getBackgroundEnd() {
    return titleIndexes.isEmpty() ? 0 : titleIndexes.getFirst();
  }

  int getScenarioStart() {
    return titleIndexes.isEmpty() ? 0 : titleIndexes.getLast() + 1;
  }

  /** Appends a line that has been executed. It belongs to the next {@link #commitEdit}. */
  void appendLine(SourceRange line) {
    if (LineKind.of(line.lineText()) == LineKind.TITLE) {
      titleIndexes.add(lines.size());
      invalidationListener.accept(-1);
    }
    lines.add(line);
  }

  /** Records the lines starting at {@code index} as one edit, unless all are comments or blank. */
  void commitEdit(int index) {
    List<SourceRange> added = List.copyOf(lines.subList(index, lines.size()));
    if (added.stream().anyMatch(line -> LineKind.of(line.lineText()) != LineKind.BLANK)) {
      undoStack.push(new Edit(index, added, index));
      redoStack.clear();
    } else if (added.stream().anyMatch(line -> !line.getContent().isEmpty())) {
      redoStack.clear();
    } else if (!redoStack.isEmpty()) {
      lines.subList(index, lines.size()).clear();
    }
  }

  void insertLine(int index, SourceRange line) {
    redoStack.clear();
    applyEdit(new Edit(index, List.of(line), lines.size()), List.of());
  }

  /** Removes the uncommitted lines starting at {@code index}. */
  void discardLines(int index) {
    replaceTail(index, List.of());
  }

  void discardAll() {
    undoStack.clear();
    redoStack.clear();
    discardLines(0);
  }

  /** Returns the edit that was undone, or null if there is none. */
  @Nullable Edit undoEdit() {
    Edit edit = undoStack.poll();
    if (edit != null) {
      int end = edit.lineCount + edit.lines.size();
      redoStack.push(new UndoneEdit(edit, List.copyOf(lines.subList(end, lines.size()))));
      replaceTail(edit.index, List.copyOf(lines.subList(edit.index + edit.lines.size(), end)));
    }
    return edit;
  }

  @Nullable Edit redoEdit() {
    UndoneEdit undone = redoStack.poll();
    if (undone == null) {
      return null;
    }
    applyEdit(undone.edit, undone.trailingLines);
    return undone.edit;
  }

  private void applyEdit(Edit edit, List<SourceRange> trailingLines) {
    undoStack.push(edit);
    var tail = new ArrayList<>(edit.lines);
    tail.addAll(lines.subList(edit.index, lines.size()));
    tail.addAll(trailingLines);
    replaceTail(edit.index, tail);
  }

  private void replaceTail(int index, List<SourceRange> tail) {
    lines.subList(index, lines.size()).clear();
    while (!titleIndexes.isEmpty() && titleIndexes.getLast() >= index) {
      titleIndexes.removeLast();
    }
    tail.forEach(this::appendLine);
    invalidationListener.accept(index);
  }
}
