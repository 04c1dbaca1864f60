package dev.nextup.playground;

import static java.net.HttpURLConnection.HTTP_BAD_METHOD;
import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.net.HttpURLConnection.HTTP_ENTITY_TOO_LARGE;
import static java.net.HttpURLConnection.HTTP_FORBIDDEN;
import static java.net.HttpURLConnection.HTTP_INTERNAL_ERROR;
import static java.net.HttpURLConnection.HTTP_UNAVAILABLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import dev.nextup.io.InvalidInputException;
import dev.nextup.rules.Limit;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;

/** Rejects cross-origin requests, and enforces the body size limit and the timeout. */
record RequestHandler(Routes routes, ExecutorService executor, long timeoutMillis)
    implements HttpHandler {
  private static final String CONTENT_SECURITY_POLICY =
      "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:;"
          + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  @Override
  public void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Response response = createResponse(exchange);
      Headers headers = exchange.getResponseHeaders();
      headers.set("Content-Type", response.contentType() + "; charset=utf-8");
      headers.set("Content-Security-Policy", CONTENT_SECURITY_POLICY);
      headers.set("Cross-Origin-Resource-Policy", "same-origin");
      headers.set("X-Content-Type-Options", "nosniff");
      headers.set("Cache-Control", "no-store");
      if (exchange.getRequestMethod().equals("HEAD")) {
        exchange.sendResponseHeaders(response.status(), -1);
        return;
      }
      byte[] body = response.body().getBytes(UTF_8);
      exchange.sendResponseHeaders(response.status(), body.length);
      exchange.getResponseBody().write(body);
      exchange.getResponseBody().flush();
      // Closing with unread request data would reset the connection and discard the response.
      exchange.getRequestBody().transferTo(OutputStream.nullOutputStream());
    }
  }

  private Response createResponse(HttpExchange exchange) throws IOException {
    // Browsers omit the default HTTP port.
    int port = exchange.getLocalAddress().getPort();
    String portSuffix = port == 80 ? "" : ":" + port;
    List<String> allowedHosts = List.of("127.0.0.1" + portSuffix, "localhost" + portSuffix);
    if (!isSameOrigin(exchange.getRequestHeaders(), allowedHosts)) {
      return Response.ofError(HTTP_FORBIDDEN, "Host and Origin must be one of " + allowedHosts);
    }
    byte[] body = exchange.getRequestBody().readNBytes((int) Limit.REQUEST_BYTES.getMax() + 1);
    if (Limit.REQUEST_BYTES.isExceededBy(body.length)) {
      return Response.ofError(
          HTTP_ENTITY_TOO_LARGE, Limit.REQUEST_BYTES.formatError("the request body"));
    }
    String path = exchange.getRequestURI().getRawPath();
    String query = exchange.getRequestURI().getRawQuery();
    return switch (exchange.getRequestMethod()) {
      case "GET", "HEAD" -> routes.handleGet(path);
      case "POST" -> callWithTimeout(() -> routes.handlePost(path, Request.of(query, body)));
      default -> Response.ofError(HTTP_BAD_METHOD, "the method must be GET, HEAD or POST");
    };
  }

  /** Origin identifies a cross-site request, and Host identifies DNS rebinding. */
  private static boolean isSameOrigin(Headers headers, List<String> allowedHosts) {
    List<String> allowedOrigins = allowedHosts.stream().map(host -> "http://" + host).toList();
    return headers.containsKey("Host")
        && areAllAllowed(headers.get("Host"), allowedHosts)
        && areAllAllowed(headers.getOrDefault("Origin", List.of()), allowedOrigins);
  }

  private static boolean areAllAllowed(List<String> values, List<String> allowed) {
    return values.stream().allMatch(value -> allowed.contains(value.toLowerCase(Locale.ROOT)));
  }

  /** Returns the response of {@code task}, or interrupts it and returns 503 after the timeout. */
  private Response callWithTimeout(Callable<Response> task) {
    Future<Response> response = executor.submit(task);
    try {
      return response.get(timeoutMillis, MILLISECONDS);
    } catch (TimeoutException | InterruptedException e) {
      response.cancel(true);
      return createLimitResponse(Limit.REQUEST_TIME.formatError("the execution time"));
    } catch (ExecutionException e) {
      return switch (e.getCause()) {
        case InvalidInputException invalidInput ->
            Response.ofError(HTTP_BAD_REQUEST, invalidInput.getProblem());
        case OutOfMemoryError outOfMemory -> createLimitResponse("the JVM is out of memory");
        case null, default ->
            Response.ofError(HTTP_INTERNAL_ERROR, "internal error in nextup: " + e.getCause());
      };
    }
  }

  private static Response createLimitResponse(String message) {
    return Response.ofError(
        HTTP_UNAVAILABLE, message + "; reduce the input, or use the command line");
  }
}
