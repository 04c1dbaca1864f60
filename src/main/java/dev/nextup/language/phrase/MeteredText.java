package dev.nextup.language.phrase;

/** The input of one regex match. It counts character reads, which bounds backtracking. */
final class MeteredText implements CharSequence {
  /** Thrown by the read that exceeds the limit. */
  static final class ReadLimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    ReadLimitException() {
      super(null, null, false, false);
    }
  }

  /** An ordinary phrase reads each character a few times. */
  private static final int MAX_READ_COUNT = 1_000_000;

  private final String text;
  private int readCount;

  MeteredText(String text) {
    this.text = text;
  }

  @Override
  public char charAt(int index) {
    if (++readCount > MAX_READ_COUNT) {
      throw new ReadLimitException();
    }
    return text.charAt(index);
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.subSequence(start, end);
  }

  @Override
  public String toString() {
    return text;
  }
}
