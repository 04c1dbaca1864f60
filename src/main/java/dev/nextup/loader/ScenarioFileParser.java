package dev.nextup.loader;

import dev.nextup.language.ast.Scenario;
import dev.nextup.language.ast.ScenarioDocument;
import dev.nextup.language.ast.StatementForm;
import dev.nextup.language.ast.Step;
import dev.nextup.language.diagnostic.SourceRange;
import dev.nextup.language.parser.LineKind;
import dev.nextup.language.parser.StepParser;
import dev.nextup.text.Whitespace;
import java.io.File;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * Parses a .scenario file lazily. It indexes line positions and parses a line on access, so memory
 * use stays close to the size of the text.
 */
public final class ScenarioFileParser {
  private final String file;
  private final String text;

  /** Three entries for each non-blank line: line number, start offset and end offset. */
  private final int[] linePositions;

  /** The indexes, among the non-blank lines, of the title lines. */
  private final int[] titleIndexes;

  private ScenarioFileParser(String file, String text) {
    this.file = file;
    this.text = text;
    IntStream.Builder positionBuilder = IntStream.builder();
    IntStream.Builder titleBuilder = IntStream.builder();
    int lineCount = 0;
    int start = text.startsWith("\uFEFF") ? 1 : 0;
    for (int lineNumber = 1; start < text.length(); lineNumber++) {
      int end = Whitespace.findLineEnd(text, start);
      LineKind kind = LineKind.of(text, start, end);
      if (kind == LineKind.TITLE) {
        titleBuilder.add(lineCount);
      }
      if (kind != LineKind.BLANK) {
        positionBuilder.add(lineNumber).add(start).add(end);
        lineCount++;
      }
      start = end + (text.startsWith("\r\n", end) ? 2 : 1);
    }
    linePositions = positionBuilder.build().toArray();
    titleIndexes = titleBuilder.build().toArray();
  }

  /** Parses {@code text}. {@code file} names the diagnostics and an untitled scenario. */
  public static ScenarioDocument parseDocument(String file, String text) {
    return new ScenarioDocument(
        file,
        text,
        StatementForm.SHORT,
        new ScenarioFileParser(file, text).listScenarios(),
        List.of());
  }

  private List<Scenario> listScenarios() {
    if (titleIndexes.length > 0) {
      return createLazyList(titleIndexes.length, this::createTitledScenario);
    }
    if (countLines() == 0) {
      return List.of();
    }
    String name = new File(file).getName().replaceFirst("(?i)\\.scenario$", "");
    List<Step> steps = listSteps(0, countLines());
    return List.of(
        new Scenario(
            name, getLineRange(0), 1, Integer.MAX_VALUE, List.of(), List.of(), List.of(), steps));
  }

  private Scenario createTitledScenario(int index) {
    SourceRange title = getLineRange(titleIndexes[index]);
    boolean isLast = index == titleIndexes.length - 1;
    int end = isLast ? countLines() : titleIndexes[index + 1];
    return new Scenario(
        LineKind.parseTitle(title),
        title,
        title.line(),
        linePositions[3 * (end - 1)],
        List.of(),
        List.of(),
        listSteps(0, titleIndexes[0]),
        listSteps(titleIndexes[index] + 1, end));
  }

  private List<Step> listSteps(int fromIndex, int toIndex) {
    return createLazyList(
        toIndex - fromIndex, index -> StepParser.parseStep(getLineRange(fromIndex + index)));
  }

  private SourceRange getLineRange(int index) {
    int offset = 3 * index;
    return SourceRange.ofLine(
        file,
        linePositions[offset],
        text.substring(linePositions[offset + 1], linePositions[offset + 2]));
  }

  private int countLines() {
    return linePositions.length / 3;
  }

  private static <T> List<T> createLazyList(int size, IntFunction<T> getElement) {
    return new AbstractList<>() {
      @Override
      public T get(int index) {
        return getElement.apply(Objects.checkIndex(index, size));
      }

      @Override
      public int size() {
        return size;
      }
    };
  }
}
