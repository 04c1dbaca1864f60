package dev.nextup.holds;

/** A lendable item, with its unique id and the model by which it is requested. */
public record Device(String id, String model) {
  /**
   * Orders ids as text, by Unicode code point: {@code dev10} before {@code dev2}, {@code Z} before
   * {@code a}. {@link String#compareTo} differs for letters beyond U+FFFF.
   */
  public static int compareIds(String left, String right) {
    int commonLength = Math.min(left.length(), right.length());
    for (int i = 0; i < commonLength; i++) {
      if (left.charAt(i) != right.charAt(i)) {
        return Integer.compare(left.codePointAt(i), right.codePointAt(i));
      }
    }
    return Integer.compare(left.length(), right.length());
  }
}
