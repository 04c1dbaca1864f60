package dev.nextup.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nextup.rules.Limit;
import dev.nextup.text.Whitespace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads UTF-8 lines from a possibly interactive stream. Unlike {@code BufferedReader}, it bounds
 * the line length and runs a callback before it blocks.
 */
public final class BoundedLineReader {
  private final InputStream in;
  private final Runnable beforeRead;
  private final byte[] buffer = new byte[1 << 16];
  private int position;
  private int bufferLength;
  private boolean isAfterCarriageReturn;
  private int lineNumber;

  /** {@code beforeRead} runs before each read of {@code in}, so the caller can flush responses. */
  public BoundedLineReader(InputStream in, Runnable beforeRead) {
    this.in = in;
    this.beforeRead = beforeRead;
  }

  /** The number of the line that was read last, from 1. */
  public int getLineNumber() {
    return lineNumber;
  }

  /**
   * Returns the next line without its terminator or byte-order mark, or null at end of input.
   *
   * @throws InvalidInputException if the line exceeds {@link Limit#FILE_BYTES}; the next call reads
   *     the following line
   */
  public @Nullable String readLine() throws IOException {
    if (isAfterCarriageReturn && fillBuffer() && buffer[position] == '\n') {
      position++;
    }
    isAfterCarriageReturn = false;
    if (!fillBuffer()) {
      return null;
    }
    lineNumber++;
    var line = new ByteArrayOutputStream();
    long length = 0;
    boolean isTerminated = false;
    while (!isTerminated && fillBuffer()) {
      int start = position;
      while (position < bufferLength && buffer[position] != '\n' && buffer[position] != '\r') {
        position++;
      }
      length += position - start;
      if (!Limit.FILE_BYTES.isExceededBy(length)) {
        line.write(buffer, start, position - start);
      }
      isTerminated = position < bufferLength;
    }
    isAfterCarriageReturn = isTerminated && buffer[position++] == '\r';
    if (Limit.FILE_BYTES.isExceededBy(length)) {
      throw new InvalidInputException(Limit.FILE_BYTES.formatError("line " + lineNumber), "");
    }
    String text = line.toString(UTF_8);
    return Whitespace.stripByteOrderMark(text);
  }

  private boolean fillBuffer() throws IOException {
    if (position == bufferLength) {
      beforeRead.run();
      position = 0;
      bufferLength = in.read(buffer);
    }
    return bufferLength > 0;
  }
}
