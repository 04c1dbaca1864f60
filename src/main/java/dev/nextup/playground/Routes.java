package dev.nextup.playground;

import static java.net.HttpURLConnection.HTTP_NOT_FOUND;

import java.util.Map;

/** Maps request paths to handlers. No handler accesses a file or starts a process. */
final class Routes {
  private static final Response NOT_FOUND = Response.ofError(HTTP_NOT_FOUND, "path not found");

  private final Map<String, Response> assets = Assets.loadAssets();
  private final PlanJobs planJobs = new PlanJobs();

  Response handleGet(String path) {
    return assets.getOrDefault(path, NOT_FOUND);
  }

  Response handlePost(String path, Request request) {
    return switch (path) {
      case "/api/run" -> Response.ofJson(RunResponse.of(request.createCursor()));
      case "/api/state" -> Response.ofJson(StateResponse.of(request.createCursor()));
      case "/api/svg" ->
          Response.of("image/svg+xml", RunResponse.renderSvg(request.createCursor()));
      case "/api/highlight" ->
          Response.ofJson(
              request
                  .parseDocument()
                  .highlightLines(
                      request.getInteger("from", 1), request.getInteger("to", Integer.MAX_VALUE)));
      case "/api/complete" ->
          Response.ofJson(request.createCursor().completeWord(request.getInteger("column", 0)));
      case "/api/plan" -> Response.ofJson(planJobs.pollJob(request));
      case "/api/cancel-plan" -> Response.ofJson(planJobs.cancelJob(request));
      default -> NOT_FOUND;
    };
  }
}
