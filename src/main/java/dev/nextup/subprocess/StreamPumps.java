package dev.nextup.subprocess;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One thread for each standard stream of a process, so that a full pipe cannot block the caller.
 * Buffered output is bounded.
 */
final class StreamPumps {
  private static final byte[] END_OF_STREAM = {};
  private static final int CHUNK_BYTES = 1 << 16;
  private static final int MAX_BUFFERED_CHUNKS = 256;
  private static final int ERROR_TAIL_BYTES = 4096;
  private static final long ERROR_DRAIN_TIMEOUT_MILLIS = 500;

  private interface Pump {
    void run() throws IOException, InterruptedException;
  }

  private final BlockingQueue<byte[]> input = new LinkedBlockingQueue<>();
  private final BlockingQueue<byte[]> output = new ArrayBlockingQueue<>(MAX_BUFFERED_CHUNKS);
  private final Thread inputThread;
  private final Thread outputThread;
  private final Thread errorThread;
  private volatile byte[] errorTail = {};
  private volatile long errorByteCount;

  StreamPumps(Process process) {
    inputThread = startThread(() -> pumpInput(process.getOutputStream()));
    outputThread = startThread(() -> pumpOutput(process.getInputStream()));
    errorThread = startThread(() -> pumpErrors(process.getErrorStream()));
  }

  void writeText(String text) {
    input.add(text.getBytes(UTF_8));
  }

  void closeInput() {
    input.add(END_OF_STREAM);
  }

  /** Returns the next output chunk: empty at the end of the stream, and null on timeout. */
  byte @Nullable [] readChunk(long timeoutMillis) {
    try {
      return output.poll(timeoutMillis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return END_OF_STREAM;
    }
  }

  String getErrorTail() {
    return new String(errorTail, UTF_8);
  }

  long getErrorByteCount() {
    return errorByteCount;
  }

  /** Call after process exit. Stops the stdin and stdout threads, and drains stderr. */
  void close() {
    inputThread.interrupt();
    outputThread.interrupt();
    try {
      errorThread.join(ERROR_DRAIN_TIMEOUT_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void pumpInput(OutputStream stream) throws IOException, InterruptedException {
    try (stream) {
      for (byte[] bytes = input.take(); bytes.length > 0; bytes = input.take()) {
        stream.write(bytes);
        if (input.isEmpty()) {
          stream.flush();
        }
      }
    }
  }

  private void pumpOutput(InputStream stream) throws IOException, InterruptedException {
    try (stream) {
      byte[] buffer = new byte[CHUNK_BYTES];
      for (int count; (count = stream.read(buffer)) > 0; ) {
        output.put(Arrays.copyOf(buffer, count));
      }
    }
    output.put(END_OF_STREAM);
  }

  private void pumpErrors(InputStream stream) throws IOException {
    try (stream) {
      byte[] buffer = new byte[ERROR_TAIL_BYTES + CHUNK_BYTES];
      long total = 0;
      for (int length = 0, count; (count = stream.read(buffer, length, CHUNK_BYTES)) > 0; ) {
        int end = length + count;
        length = Math.min(end, ERROR_TAIL_BYTES);
        System.arraycopy(buffer, end - length, buffer, 0, length);
        total += count;
        errorTail = Arrays.copyOf(buffer, length);
        errorByteCount = total;
      }
    }
  }

  private static Thread startThread(Pump pump) {
    return Thread.ofPlatform()
        .daemon()
        .start(
            () -> {
              try {
                pump.run();
              } catch (IOException | InterruptedException e) {
                // The process exited or closed the stream; the reader reports the missing output.
              }
            });
  }
}
