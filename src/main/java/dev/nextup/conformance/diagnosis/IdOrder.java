package dev.nextup.conformance.diagnosis;

import dev.nextup.conformance.generator.NameKind;
import dev.nextup.holds.Device;
import dev.nextup.holds.Loan;
import dev.nextup.protocol.BatchResponse;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.rules.Limit;
import java.text.Collator;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Common orders of device ids that differ from the rules' order by code point. */
enum IdOrder {
  NATURAL("by the numbers in them (natural order)"),
  CASE_INSENSITIVE("ignoring letter case"),
  UTF_16("by UTF-16 code unit, as String.compareTo and JavaScript's < do"),
  COLLATION("by a locale's collation"),
  LENGTH_FIRST("by length first"),
  STOCK_ORDER("as the stock lists them");

  private static final Pattern NUMBER = Pattern.compile("\\d+");

  /** Ranks from this value have equal length, so numeric and lexicographic order agree. */
  private static final int FIRST_RANK = 1_000_000_000;

  private final String description;

  IdOrder(String description) {
    this.description = description;
  }

  /** Returns the first order under which the reference model's response would be {@code actual}. */
  static Optional<IdOrder> findMatchingOrder(ConformanceCase testCase, List<Loan> actual) {
    return Stream.of(values())
        .filter(order -> order.computeLoans(testCase).equals(actual))
        .findFirst();
  }

  String formatExplanation() {
    return "That is a different id order: it sorts ids "
        + description
        + ", and the rules sort them by Unicode code point (dev10 before dev2, Z before a)";
  }

  private List<Loan> computeLoans(ConformanceCase testCase) {
    List<String> ids =
        NameKind.DEVICE.listNames(testCase).stream().sorted(getComparator()).toList();
    var ranks = new HashMap<String, String>();
    ids.forEach(id -> ranks.put(id, Integer.toString(FIRST_RANK + ranks.size())));
    return BatchResponse.computeLoans(
            NameKind.DEVICE.replaceNames(testCase, id -> ranks.getOrDefault(id, id)))
        .stream()
        .map(
            loan ->
                new Loan(
                    loan.person(),
                    ids.get(Integer.parseInt(loan.device()) - FIRST_RANK),
                    loan.minute()))
        .toList();
  }

  private Comparator<String> getComparator() {
    return switch (this) {
      case NATURAL -> Comparator.comparing(IdOrder::padNumbers, Device::compareIds);
      case CASE_INSENSITIVE ->
          Comparator.comparing(id -> id.toLowerCase(Locale.ROOT), Device::compareIds);
      case UTF_16 -> Comparator.naturalOrder();
      case COLLATION -> Collator.getInstance(Locale.ROOT)::compare;
      case LENGTH_FIRST ->
          Comparator.comparingInt(String::length).thenComparing(Device::compareIds);
      case STOCK_ORDER -> Comparator.comparingInt(id -> 0);
    };
  }

  private static String padNumbers(String id) {
    int width = (int) Limit.NAME_CHARACTERS.getMax();
    return NUMBER
        .matcher(id)
        .replaceAll(number -> "0".repeat(width - number.group().length()) + number.group());
  }
}
