package dev.nextup.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;

/** Writes a file atomically, by renaming a temporary file in the same directory. */
public final class AtomicFileWriter {
  /** Writes a file's text. */
  @FunctionalInterface
  public interface Content {
    void writeTo(Writer out) throws IOException;
  }

  private static final Map<Path, FileDescriptor> STANDARD_STREAMS =
      Map.of(
          Path.of("/dev/stdout"), FileDescriptor.out, Path.of("/dev/stderr"), FileDescriptor.err);

  private AtomicFileWriter() {}

  /**
   * Returns whether {@code path} names a standard stream, even one that is redirected to a file.
   */
  public static boolean isStandardStream(Path path) {
    return STANDARD_STREAMS.containsKey(path);
  }

  /**
   * Writes {@code file} in UTF-8, replacing any existing file.
   *
   * @throws InvalidInputException on an I/O error, which leaves an existing file unchanged
   */
  public static void writeFile(String file, Content content) {
    Path path = InvalidInputException.parsePath(file);
    FileDescriptor stream = STANDARD_STREAMS.get(path);
    try {
      if (stream != null) {
        // Reopening or replacing the target of a redirection would discard its earlier content.
        Writer out = createWriter(new FileOutputStream(stream));
        content.writeTo(out);
        out.flush();
      } else if (Files.exists(path) && !Files.isRegularFile(path)) {
        // A device or a pipe is written to and never replaced.
        writeDirectly(path, content);
      } else {
        replaceFile(Files.exists(path) ? path.toRealPath() : path.toAbsolutePath(), content);
      }
    } catch (IOException e) {
      throw InvalidInputException.createIoError("write", file, e);
    } catch (UncheckedIOException e) {
      throw InvalidInputException.createIoError("write", file, requireNonNull(e.getCause()));
    }
  }

  private static void replaceFile(Path path, Content content) throws IOException {
    if (Files.exists(path) && !Files.isWritable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    Path directory = requireNonNull(path.getParent());
    if (!Files.exists(directory)) {
      Files.createDirectories(directory);
    }
    Path temporaryFile =
        directory.resolve(".nextup-" + Long.toHexString(System.nanoTime()) + ".tmp");
    temporaryFile.toFile().deleteOnExit(); // for Ctrl-C, which skips the finally block
    try {
      if (Files.exists(path)) {
        Files.copy(
            path, temporaryFile, StandardCopyOption.COPY_ATTRIBUTES); // preserves permissions
      }
      writeDirectly(temporaryFile, content);
      Files.move(temporaryFile, path, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(temporaryFile);
    }
  }

  private static void writeDirectly(Path path, Content content) throws IOException {
    try (Writer out = createWriter(Files.newOutputStream(path))) {
      content.writeTo(out);
    }
  }

  private static Writer createWriter(OutputStream stream) {
    return new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
  }
}
