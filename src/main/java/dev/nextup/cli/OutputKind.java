package dev.nextup.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nextup.io.AtomicFileWriter;
import dev.nextup.io.InvalidInputException;
import dev.nextup.report.FileResult;
import dev.nextup.report.JunitXmlWriter;
import dev.nextup.report.messages.CucumberMessagesWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;

/** A kind of output file, with the signature that identifies an existing file of that kind. */
public enum OutputKind {
  JUNIT_REPORT(
      "JUnit report",
      "<\\?xml version=\"1.0\" encoding=\"UTF-8\"\\?>\n<testsuites tests=\"\\d+\" failures=\"\\d+\" errors=\"\\d+\" skipped=\"\\d+\""),
  CUCUMBER_MESSAGES(
      "Cucumber Messages file", "\\{\"meta\":.{0,60}\"implementation\":\\{\"name\":\"nextup\""),
  HTML_REPORT("HTML page", OutputKind.HTML_SIGNATURE),
  PLAN_PAGE("HTML page", OutputKind.HTML_SIGNATURE),
  COUNTEREXAMPLE("counterexample", "# Found by nextup conform");

  private static final String HTML_SIGNATURE =
      "(?s)\\s*<!DOCTYPE html>.*?<title>[^<]* · nextup</title>";
  private static final int SIGNATURE_BYTES = 1 << 14;
  private static final String UNFINISHED_RUN_MESSAGE =
      "The last run of nextup did not finish, so there are no results.";

  final String displayName;
  private final String signature;

  OutputKind(String displayName, String signature) {
    this.displayName = displayName;
    this.signature = signature;
  }

  /** Returns whether {@code path} is a regular file that nextup wrote as this kind of output. */
  boolean matchesFile(Path path) {
    if (!Files.isRegularFile(path) || AtomicFileWriter.isStandardStream(path)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(path)) {
      return Pattern.compile(signature)
          .matcher(new String(in.readNBytes(SIGNATURE_BYTES), UTF_8))
          .lookingAt();
    } catch (IOException e) {
      return false;
    }
  }

  /** Replaces an existing report in {@code file} with an error report for an unfinished run. */
  void invalidateReport(String file) {
    if (!matchesFile(InvalidInputException.parsePath(file))) {
      return;
    }
    var result =
        FileResult.ofError("nextup", new InvalidInputException(UNFINISHED_RUN_MESSAGE, ""));
    switch (this) {
      case JUNIT_REPORT ->
          AtomicFileWriter.writeFile(
              file, out -> JunitXmlWriter.writeReport(out, List.of(result.toTestSuite())));
      case CUCUMBER_MESSAGES ->
          AtomicFileWriter.writeFile(
              file,
              out ->
                  CucumberMessagesWriter.writeMessages(out, List.of(result), Instant.now(), false));
      case HTML_REPORT ->
          AtomicFileWriter.writeFile(
              file,
              out ->
                  out.write(
                      "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>No results · nextup</title>\n<p>"
                          + UNFINISHED_RUN_MESSAGE
                          + "\n"));
      case PLAN_PAGE, COUNTEREXAMPLE -> {}
    }
  }
}
