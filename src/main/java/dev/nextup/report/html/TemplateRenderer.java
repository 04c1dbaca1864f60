package dev.nextup.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.nextup.text.TerminalWriter;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.TemplateOutput;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/** Renders the precompiled templates, which escape every value. */
public final class TemplateRenderer {
  /** The timeline's style sheet, which standalone SVG documents embed. */
  static final String TIMELINE_STYLE = readResource("timeline.css");

  /** The style sheet of every page. */
  public static final String STYLE =
      TIMELINE_STYLE + readResource("page.css") + readResource("plan.css");

  /** Optional tooltips, keyboard navigation and zoom for timelines and charts. */
  public static final String SCRIPT = readResource("graphics.js");

  private static final TemplateEngine TEMPLATES =
      TemplateEngine.createPrecompiled(null, ContentType.Html, null, "dev.nextup");

  private TemplateRenderer() {}

  public static String renderTemplate(String template, Object model) {
    var text = new StringBuilder();
    TEMPLATES.render(template, model, new EscapingOutput(text));
    return text.toString();
  }

  public static void writeTemplate(String template, Object model, Writer out) throws IOException {
    try {
      TEMPLATES.render(template, model, new EscapingOutput(out));
    } catch (gg.jte.TemplateException e) {
      if (e.getCause() instanceof UncheckedIOException failedWrite) {
        throw requireNonNull(failedWrite.getCause());
      }
      throw e;
    }
  }

  /** Formats {@code fraction} as an SVG percentage. */
  public static String formatPercent(double fraction) {
    var percent = BigDecimal.valueOf(Math.round(fraction * 1e6), 4);
    return percent.stripTrailingZeros().toPlainString() + "%";
  }

  /** Formats a {@code length} in pixels with at most two decimal digits. */
  public static String formatPixels(double length) {
    return BigDecimal.valueOf(Math.round(length * 100), 2).stripTrailingZeros().toPlainString();
  }

  /** Returns a policy that blocks all requests and every script except {@link #SCRIPT}. */
  static String buildContentSecurityPolicy() {
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(SCRIPT.getBytes(UTF_8));
      return "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-"
          + Base64.getEncoder().encodeToString(hash)
          + "'";
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Reads a UTF-8 classpath resource. */
  public static String readResource(String name) {
    try (InputStream in = requireNonNull(TemplateRenderer.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Replaces control and bidirectional characters, which HTML escaping leaves unchanged. */
  private record EscapingOutput(Appendable out) implements TemplateOutput {
    @Override
    public void writeContent(String text) {
      writeContent(text, 0, text.length());
    }

    @Override
    public void writeContent(String text, int from, int to) {
      String part =
          text.substring(from, to).replace('\uFFFE', '\uFFFD').replace('\uFFFF', '\uFFFD');
      try {
        int start = 0;
        for (int end; (end = part.indexOf('\n', start)) >= 0; start = end + 1) {
          out.append(TerminalWriter.escapeControlCharacters(part.substring(start, end)))
              .append('\n');
        }
        out.append(TerminalWriter.escapeControlCharacters(part.substring(start)));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
