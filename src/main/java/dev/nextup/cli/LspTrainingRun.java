package dev.nextup.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import dev.nextup.io.BundledResources;
import dev.nextup.text.TerminalWriter;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.util.List;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Like {@link CdsTrainingRun}, for the language server, which has an archive of its own. */
public final class LspTrainingRun {

  private LspTrainingRun() {}

  public static void main(String[] args) {
    var documents = new TreeMap<>(BundledResources.readDirectory("examples"));
    documents.putAll(BundledResources.readDirectory("features/language"));

    documents.forEach(LspTrainingRun::runSession);
  }

  private static void runSession(String file, String text) {
    String input =
        formatMessage("\"id\":1,\"method\":\"initialize\",\"params\":{}")
            + formatMessage("\"method\":\"initialized\",\"params\":{}")
            + formatMessage(
                "\"method\":\"textDocument/didOpen\",\"params\":{\"textDocument\":{\"version\":1,"
                    + ("\"uri\":\"file:///"
                        + file
                        + "\",\"text\":"
                        + new JsonPrimitive(text)
                        + "}}"));
    var output = new StringWriter();
    // The input ends only after the diagnostics, because its end cancels the analysis.
    var endOfInput =
        new InputStream() {
          @Override
          public int read() {
            long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(10);
            while (!output.toString().contains("publishDiagnostics")
                && System.nanoTime() < deadline) {
              LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
            }
            return -1;
          }

          @Override
          public int read(byte[] buffer, int offset, int length) {
            return read();
          }
        };
    var in = new SequenceInputStream(new ByteArrayInputStream(input.getBytes(UTF_8)), endOfInput);
    var out = new TerminalWriter(output, false, false);
    Main.runCommandLine(List.of("lsp"), new Console(in, false, out, Console.ofProcess().err()));
  }

  private static String formatMessage(String fields) {
    String body = "{\"jsonrpc\":\"2.0\"," + fields + "}";
    return "Content-Length: " + body.getBytes(UTF_8).length + "\r\n\r\n" + body;
  }
}
