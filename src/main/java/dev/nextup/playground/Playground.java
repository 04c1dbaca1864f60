package dev.nextup.playground;

import com.sun.net.httpserver.HttpServer;
import dev.nextup.io.InvalidInputException;
import dev.nextup.rules.Limit;
import dev.nextup.rules.Millis;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The playground's server, which listens on the loopback address only. */
public final class Playground implements AutoCloseable {
  /** Browser storage is per origin, so a stable port preserves the user's documents. */
  public static final int DEFAULT_PORT = 7117;

  private static final int MAX_PORT_OFFSET = 20;
  private static final String LOOPBACK = "127.0.0.1";

  private final HttpServer server;
  private final ExecutorService executor = Executors.newCachedThreadPool();
  private final Routes routes = new Routes();

  @SuppressWarnings("AddressSelection") // LOOPBACK is an IP literal, so no lookup occurs.
  Playground(int port, long timeoutMillis) throws IOException {
    // Without TCP_NODELAY, each small response waits 40 ms for a delayed ACK.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    long readTimeoutSeconds = Limit.REQUEST_TIME.getMax() / Millis.SECOND;
    System.setProperty("sun.net.httpserver.maxReqTime", Long.toString(readTimeoutSeconds));
    server = HttpServer.create(new InetSocketAddress(LOOPBACK, port), 0);
    server.createContext("/", new RequestHandler(routes, executor, timeoutMillis));
    server.setExecutor(executor);
    server.start();
  }

  /** Starts on {@code port}, or a free port if it is 0. A bind failure is invalid input. */
  public static Playground startOnPort(int port) {
    try {
      return new Playground(port, Limit.REQUEST_TIME.getMax());
    } catch (IOException e) {
      String reason = String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT);
      throw new InvalidInputException(
          "cannot listen on port " + port + ": " + reason,
          "set a different --port, or --port 0 for any free port");
    }
  }

  /** Starts on the first free port from {@link #DEFAULT_PORT}. */
  public static Playground startOnDefaultPort() {
    for (int port = DEFAULT_PORT; ; port++) {
      try {
        return startOnPort(port);
      } catch (InvalidInputException e) {
        if (port == DEFAULT_PORT + MAX_PORT_OFFSET) {
          return startOnPort(0);
        }
      }
    }
  }

  public String getUrl() {
    return "http://" + LOOPBACK + ":" + server.getAddress().getPort() + "/";
  }

  /** Renders the examples, so that the first request does not wait for class loading. */
  public void warmUpRoutes() {
    for (String example : Assets.EXAMPLES.values()) {
      routes.handlePost("/api/run", new Request(Map.of(), example));
    }
  }

  @Override
  public void close() {
    server.stop(0);
    executor.shutdownNow();
  }
}
