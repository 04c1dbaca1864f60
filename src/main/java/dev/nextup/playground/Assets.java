package dev.nextup.playground;

import dev.nextup.io.BundledResources;
import dev.nextup.report.html.TemplateRenderer;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The page and its static resources, read from the jar once at startup. */
final class Assets {
  /** The text of each example, by its file name. */
  static final Map<String, String> EXAMPLES = readExamples();

  private static final String CODEMIRROR = "/META-INF/resources/webjars/codemirror/5.65.19/";
  private static final String PLAYGROUND = "/dev/nextup/playground/";
  private static final String JAVASCRIPT = "text/javascript";
  private static final String[] MODULES = {
    "main",
    "api",
    "dom",
    "editor",
    "completion",
    "results",
    "documents",
    "store",
    "encoding",
    "planning"
  };

  private Assets() {}

  static Map<String, Response> loadAssets() {
    String page = TemplateRenderer.renderTemplate("playground/index.jte", EXAMPLES.keySet());
    String style =
        readResources(CODEMIRROR, "lib/codemirror.css", "addon/hint/show-hint.css")
            + TemplateRenderer.STYLE
            + readResources(PLAYGROUND, "playground.css");
    String editorScript =
        readResources(CODEMIRROR, "lib/codemirror.js", "addon/hint/show-hint.js")
            + readResources(CODEMIRROR, "addon/selection/active-line.js");
    var assets = new HashMap<String, Response>();
    assets.put("/", Response.of("text/html", page));
    assets.put("/examples.json", Response.ofJson(EXAMPLES));
    assets.put("/playground.css", Response.of("text/css", style));
    assets.put("/codemirror.js", Response.of(JAVASCRIPT, editorScript));
    assets.put("/graphics.js", Response.of(JAVASCRIPT, TemplateRenderer.SCRIPT));
    for (String module : MODULES) {
      String fileName = module + ".js";
      assets.put("/" + fileName, Response.of(JAVASCRIPT, readResources(PLAYGROUND, fileName)));
    }
    return assets;
  }

  private static Map<String, String> readExamples() {
    var examples = new TreeMap<String, String>();
    BundledResources.readDirectory("examples")
        .forEach((path, text) -> examples.put(path.substring(path.lastIndexOf('/') + 1), text));
    return examples;
  }

  private static String readResources(String directory, String... names) {
    return Stream.of(names)
        .map(name -> TemplateRenderer.readResource(directory + name) + "\n")
        .collect(Collectors.joining());
  }
}
