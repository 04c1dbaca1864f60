package dev.nextup.io;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Reads the features and examples that are packaged in the jar. */
public final class BundledResources {
  private static final String ROOT = "dev/nextup/bundled";

  private BundledResources() {}

  /** Returns the text of each file under {@code directory}, keyed and sorted by path. */
  public static Map<String, String> readDirectory(String directory) {
    try {
      Path codeLocation =
          Path.of(
              BundledResources.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      if (Files.isDirectory(codeLocation)) {
        return readDirectory(codeLocation.resolve(ROOT), directory);
      }
      try (FileSystem jar = FileSystems.newFileSystem(codeLocation)) {
        return readDirectory(jar.getPath(ROOT), directory);
      }
    } catch (IOException | URISyntaxException e) {
      throw new IllegalStateException("cannot read the bundled " + directory, e);
    }
  }

  private static Map<String, String> readDirectory(Path root, String directory) throws IOException {
    var textByPath = new TreeMap<String, String>();
    try (Stream<Path> paths = Files.walk(root.resolve(directory))) {
      for (Path path : paths.filter(Files::isRegularFile).toList()) {
        textByPath.put(root.relativize(path).toString().replace('\\', '/'), Files.readString(path));
      }
    }
    return textByPath;
  }
}
