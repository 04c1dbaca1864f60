package dev.nextup.plan.csv;

import dev.nextup.io.InvalidInputException;
import dev.nextup.plan.csv.ParsedCell.Kind;
import dev.nextup.plan.options.PlanOptions;
import dev.nextup.rules.Millis;
import dev.nextup.text.Messages;
import dev.nextup.text.SpellingSuggester;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Assigns the columns of a candidate header row to roles. */
final class ColumnResolver {
  private static final int MAX_NAME_LENGTH = 100;
  private static final int MAX_LISTED_NAMES = 12;

  /** The value type of a column's sample rows. */
  private enum Content {
    DATE,
    TIME,
    DATE_TIME,
    OTHER
  }

  private final List<ColumnHeader> headers;
  private final PlanOptions options;
  private final TimestampParser timestampParser;
  private final List<List<String>> sampleRows;

  ColumnResolver(
      List<String> cells,
      List<List<String>> sampleRows,
      PlanOptions options,
      TimestampParser timestampParser) {
    this.headers =
        IntStream.range(0, cells.size())
            .filter(i -> !cells.get(i).isEmpty())
            .mapToObj(i -> ColumnHeader.of(i, Messages.truncateText(cells.get(i), MAX_NAME_LENGTH)))
            .toList();
    this.sampleRows = sampleRows;
    this.options = options;
    this.timestampParser = timestampParser;
  }

  int getColumnCount() {
    return headers.size();
  }

  /** Returns the number of required roles without a column, which is 0 for a header row. */
  int countMissingRoles() {
    // "Start, 2025-03-01, End, 2025-03-31" is a title.
    boolean hasDates =
        headers.stream().anyMatch(header -> timestampParser.parseTimestamp(header.name()) != null);
    List<ColumnRole> roles = getRequiredRoles();
    int missingCount = (int) roles.stream().filter(role -> findCandidates(role).isEmpty()).count();
    return Math.max(missingCount, hasDates || headers.size() < roles.size() ? 1 : 0);
  }

  /** Returns one column for each role, or a date column and a time column to be joined. */
  Map<ColumnRole, List<ColumnHeader>> resolveColumns() {
    var columns = new EnumMap<ColumnRole, List<ColumnHeader>>(ColumnRole.class);
    getRequiredRoles()
        .forEach(role -> columns.put(role, selectColumns(role, findCandidates(role))));
    // The time from arrival to end includes the recorded wait, unless the start is used.
    List<ColumnHeader> starts = new ArrayList<>(findCandidates(ColumnRole.START));
    if (!isNamed(ColumnRole.START)) {
      columns.values().forEach(starts::removeAll);
    }
    if (columns.containsKey(ColumnRole.END) && (isNamed(ColumnRole.START) || !starts.isEmpty())) {
      columns.put(ColumnRole.START, selectColumns(ColumnRole.START, starts));
    }
    return columns;
  }

  private List<ColumnRole> getRequiredRoles() {
    if (options.hasOption(options.kind().durationOption)) {
      return List.of(ColumnRole.ARRIVAL);
    }
    boolean usesEnd =
        isNamed(ColumnRole.END)
            || isNamed(ColumnRole.START)
            || (!isNamed(ColumnRole.DURATION)
                && findUnnamedColumns(ColumnRole.DURATION::matchesHeader).isEmpty()
                && !findCandidates(ColumnRole.END).isEmpty());
    return List.of(ColumnRole.ARRIVAL, usesEnd ? ColumnRole.END : ColumnRole.DURATION);
  }

  private List<ColumnHeader> selectColumns(ColumnRole role, List<ColumnHeader> candidates) {
    if (candidates.isEmpty()) {
      throw createMissingColumnError(role);
    }
    if (candidates.size() == 1) {
      return role == ColumnRole.DURATION
          ? candidates
          : joinDateAndTime(role, candidates.getFirst());
    }
    if (isNamed(role) && findColumnsByName(options.getText(role.option)).isEmpty()) {
      return candidates;
    }
    List<ColumnHeader> sorted =
        candidates.stream().sorted(Comparator.comparing(this::classifyColumn)).toList();
    if (sorted.stream()
        .map(this::classifyColumn)
        .toList()
        .equals(List.of(Content.DATE, Content.TIME))) {
      return sorted;
    }
    throw new InvalidInputException(
        "the " + role.getName() + " column could be " + formatNames(candidates, "or"),
        "select one with " + role.option.getFlag() + "; its name must be unique");
  }

  /** Pairs a date column with its time column or vice versa, so that timestamps are complete. */
  private List<ColumnHeader> joinDateAndTime(ColumnRole role, ColumnHeader column) {
    Content content = classifyColumn(column);
    boolean isTime = content == Content.TIME;
    if (!isTime && (content != Content.DATE || isNamed(role))) {
      return List.of(column);
    }
    var complements = new ArrayList<>(headers);
    complements.removeIf(other -> classifyColumn(other) != (isTime ? Content.DATE : Content.TIME));
    complements.removeIf(ColumnRole.DURATION::matchesHeader);
    complements.removeAll(findNamedColumns(ColumnRole.DURATION));
    String problem =
        Messages.quoteText(column.name())
            + (isTime ? " has times without dates" : " has dates without times");
    if (complements.isEmpty()) {
      for (ColumnHeader other : headers) {
        boolean isDayColumn =
            classifyColumn(other) == Content.DATE_TIME
                || other.name().matches("(?i)(.*[ _])?((week ?)?day|date)([ _].*)?");
        if (isTime && isDayColumn && classifyColumn(other) != Content.TIME) {
          throw new InvalidInputException(
              problem + ", and " + Messages.quoteText(other.name()) + " cannot be joined to it",
              "fill that column with dates such as 2025-03-10 or, if all rows are of one day, remove it");
        }
      }
      return List.of(column);
    }
    List<ColumnHeader> related =
        complements.stream()
            .filter(other -> other.stem().isEmpty() || other.stem().equals(column.stem()))
            .toList();
    ColumnHeader complement = (related.isEmpty() ? complements : related).getFirst();
    List<ColumnHeader> pair = isTime ? List.of(complement, column) : List.of(column, complement);
    if (related.size() == 1 || (isTime && complements.size() == 1)) {
      return pair;
    }
    throw new InvalidInputException(
        problem,
        "join two columns: "
            + role.option.formatArgument(pair.getFirst().name() + "+" + pair.getLast().name()));
  }

  /** Dates whose times are all midnight count as dates, because spreadsheets append 0:00. */
  private Content classifyColumn(ColumnHeader column) {
    return sampleRows.stream()
        .filter(row -> column.index() < row.size())
        .map(row -> classifyCell(row.get(column.index())))
        .filter(content -> content != Content.OTHER)
        .max(Comparator.naturalOrder())
        .orElse(Content.OTHER);
  }

  private Content classifyCell(String cell) {
    String text = ColumnParser.removeMidnight(cell);
    ParsedCell parsed = timestampParser.parseTimestamp(text);
    if (parsed == null) {
      return Content.OTHER;
    }
    return parsed.kind() == Kind.TIME_OF_DAY
        ? Content.TIME
        : parsed.value() % Millis.DAY == 0 ? Content.DATE : Content.DATE_TIME;
  }

  private List<ColumnHeader> findCandidates(ColumnRole role) {
    if (isNamed(role)) {
      return findNamedColumns(role);
    }
    List<ColumnHeader> matches = findUnnamedColumns(role::matchesHeader);
    if (role == ColumnRole.ARRIVAL && matches.isEmpty()) {
      matches = findUnnamedColumns(ColumnRole.START::matchesHeader);
    }
    return matches.isEmpty() ? findUnnamedColumns(role::matchesAsFallback) : matches;
  }

  /** Returns the matching columns that no option names. */
  private List<ColumnHeader> findUnnamedColumns(Predicate<ColumnHeader> filter) {
    var matches = new ArrayList<>(headers.stream().filter(filter).toList());
    Stream.of(ColumnRole.values()).map(this::findNamedColumns).forEach(matches::removeAll);
    return matches;
  }

  /** Returns the columns that the role's option names: by one name, or by {@code Date+Time}. */
  private List<ColumnHeader> findNamedColumns(ColumnRole role) {
    String name = options.getText(role.option);
    String[] parts = name.split(" ?\\+ ?", -1);
    if (parts.length != 2 || !findColumnsByName(name).isEmpty()) {
      return findColumnsByName(name);
    }
    List<ColumnHeader> dates = findColumnsByName(parts[0]);
    List<ColumnHeader> times = findColumnsByName(parts[1]);
    return dates.size() == 1 && times.size() == 1
        ? List.of(dates.getFirst(), times.getFirst())
        : List.of();
  }

  private List<ColumnHeader> findColumnsByName(String name) {
    return headers.stream().filter(header -> header.name().equalsIgnoreCase(name)).toList();
  }

  private boolean isNamed(ColumnRole role) {
    return options.hasOption(role.option);
  }

  private InvalidInputException createMissingColumnError(ColumnRole role) {
    String columnList = "the columns are " + formatNames(headers, "and");
    if (isNamed(role)) {
      String name = options.getText(role.option);
      return new InvalidInputException(
          role.option.getFlag() + ": no column is named " + Messages.quoteText(name),
          SpellingSuggester.suggestOrElse(
              name, headers.stream().map(ColumnHeader::name).toList(), columnList));
    }
    String alternatives =
        role == ColumnRole.DURATION
            ? " or --end-column, or replay only the arrivals with "
                + options.kind().durationOption.getFlag()
            : "";
    return new InvalidInputException(
        "no " + role.getName() + " column is recognized",
        "select it with " + role.option.getFlag() + alternatives + "\n" + columnList);
  }

  private static String formatNames(List<ColumnHeader> headers, String conjunction) {
    return Messages.formatQuotedSeries(
        headers.stream().map(ColumnHeader::name).toList(), MAX_LISTED_NAMES, conjunction);
  }
}
