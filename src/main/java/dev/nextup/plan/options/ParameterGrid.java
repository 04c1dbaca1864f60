package dev.nextup.plan.options;

import dev.nextup.io.InvalidInputException;
import dev.nextup.rules.Limit;
import dev.nextup.text.Messages;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The Cartesian product of the options that accept lists and ranges. Rows are indexed from 0. */
public final class ParameterGrid {
  private static final Pattern RANGE =
      Pattern.compile(
          "(fixed:)?(\\d{1,18})([^\\d.]*?) ?\\.\\. ?(\\d{1,18})([^\\d.]*?)(?: by ([1-9]\\d{0,17})([^\\d.]*))?");
  private static final Pattern DECIMAL_COMMA =
      Pattern.compile("(^|[ ,:-])(\\d+,\\d+ ?(?!to )[a-zA-Z/]|[1-9]\\d*,\\d+ ?%)");

  /** The first two axes, the size and the queue limit or policy, label a row even if constant. */
  private static final int ALWAYS_LABELED_AXIS_COUNT = 2;

  private static final int MAX_DESCRIBED_VALUES = 3;

  /** The values of one option. Later axes vary faster from row to row. */
  public final class Axis<T> {
    private final List<T> values;
    private final int cumulativeRowCount;

    private Axis(List<T> values) {
      this.values = values;
      this.cumulativeRowCount = rowCount * values.size();
    }

    public T getValue(int row) {
      return values.get(row / (rowCount / cumulativeRowCount) % values.size());
    }
  }

  private final PlanOptions options;
  private final Map<String, String> assumptions;
  private final Map<PlanOption, Axis<?>> axes = new LinkedHashMap<>();
  private int rowCount = 1;

  /** Each axis but the size adds a sentence to {@code assumptions} with its parsed values. */
  public ParameterGrid(PlanOptions options, Map<String, String> assumptions) {
    this.options = options;
    this.assumptions = assumptions;
  }

  public <T> Axis<T> addAxis(PlanOption option, Function<String, T> parser) {
    var axis =
        new Axis<T>(
            options.parseValue(
                option, list -> expandList(option, list).stream().map(parser).distinct().toList()));
    if (!axes.isEmpty()) {
      var texts = axis.values.stream().map(OptionValueFormatter::describeValue).toList();
      String values =
          texts.size() > MAX_DESCRIBED_VALUES
              ? "as in each row"
              : Messages.formatSeries(texts, "or");
      String subject =
          Character.toUpperCase(option.description.charAt(0)) + option.description.substring(1);
      assumptions.put(option.getName(), subject + ": " + values + ".");
    }
    axes.put(option, axis);
    rowCount = axis.cumulativeRowCount;
    checkRowCount(rowCount, "the number of combinations");
    return axis;
  }

  public int getRowCount() {
    return rowCount;
  }

  /** Returns the labels that identify {@code row}, in axis order. */
  public Map<PlanOption, String> getLabels(int row) {
    var labels = new LinkedHashMap<PlanOption, String>();
    axes.forEach(
        (option, axis) -> {
          if (labels.size() < ALWAYS_LABELED_AXIS_COUNT || axis.values.size() > 1) {
            labels.put(option, OptionValueFormatter.formatValue(axis.getValue(row)));
          }
        });
    return Collections.unmodifiableMap(labels);
  }

  private static List<String> expandList(PlanOption option, String list) {
    if (DECIMAL_COMMA.matcher(list).find()) {
      throw new InvalidInputException(
          Messages.quoteText(list) + " is ambiguous: a list or a decimal number",
          "write decimals with a point (1.5h), and give each list element a unit (1h,5h)");
    }
    // For a distribution, 5m-15m is one uniform value instead of a range.
    boolean isDistribution = option.valueName.equals(PlanOption.WORK.valueName);
    var texts = new LinkedHashSet<String>();
    for (String element : list.split(" ?, ?", -1)) {
      String text =
          isDistribution
              ? element
              : element.replaceFirst("^(\\d[^-–]*?)( ?[-–] ?| to )(?=\\d)", "$1..");
      texts.addAll(text.contains("..") ? expandRange(text) : List.of(text));
      checkRowCount(texts.size(), "this list");
    }
    return List.copyOf(texts);
  }

  /** Expands {@code 4..10} or {@code 30m..120m by 30m}. */
  private static List<String> expandRange(String text) {
    Matcher range = RANGE.matcher(text);
    if (!range.matches()
        || !isCompatibleUnit(range.group(3), range.group(5))
        || !isCompatibleUnit(range.group(7), range.group(5))) {
      throw OptionValueParser.createError(
          "a range", text, "write integers of one unit: 4..10, 1h..4h or '30m..120m by 30m'");
    }
    long first = Long.parseLong(range.group(2));
    long last = Long.parseLong(range.group(4));
    long step = range.group(6) == null ? 1 : Long.parseLong(range.group(6));
    if (first > last) {
      throw OptionValueParser.createError("an ascending range", text, "put the lower bound first");
    }
    checkRowCount((last - first) / step + 1, Messages.quoteText(text));
    String prefix = Objects.requireNonNullElse(range.group(1), "");
    return LongStream.iterate(first, n -> n <= last, n -> n + step)
        .mapToObj(n -> prefix + n + range.group(5))
        .toList();
  }

  private static boolean isCompatibleUnit(@Nullable String unit, String expectedUnit) {
    return unit == null || unit.isEmpty() || unit.equals(expectedUnit);
  }

  private static void checkRowCount(long count, String subject) {
    if (Limit.PLAN_ROWS.isExceededBy(count)) {
      throw new InvalidInputException(
          Limit.PLAN_ROWS.formatError(subject), "use fewer values, or a step: '100..5000 by 100'");
    }
  }
}
