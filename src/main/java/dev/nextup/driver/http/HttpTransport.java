package dev.nextup.driver.http;

import static dev.nextup.driver.protocol.DriverConnection.MAX_EXCERPT_LENGTH;

import dev.nextup.driver.DriverException;
import dev.nextup.driver.http.RequestTemplate.Request;
import dev.nextup.subprocess.Deadline;
import dev.nextup.text.Durations;
import dev.nextup.text.Messages;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.UnknownHostException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import org.jspecify.annotations.Nullable;

/** Sends requests to one origin, with no proxy and no redirects. */
final class HttpTransport {
  /** A request and its response. */
  record Exchange(Request request, URI url, int status, String body) {
    boolean isSuccessful() {
      return status / 100 == 2;
    }
  }

  private final URI baseUrl;
  private final Redactor redactor;
  private final long timeoutMillis;
  private final @Nullable Consumer<String> messageLog;
  private final HttpClient sharedClient;

  /**
   * Python's standard servers use HTTP/1.0, and close each connection without a Connection header.
   * The JDK's client would send the next request on it, so each request then gets its own client.
   */
  private volatile boolean closesConnections;

  /** Throws {@link DriverException} if the service does not accept a connection. */
  HttpTransport(HttpMapping mapping, long timeoutMillis, @Nullable Consumer<String> messageLog) {
    baseUrl = mapping.baseUrl();
    redactor = mapping.redactor();
    this.timeoutMillis = timeoutMillis;
    this.messageLog = messageLog;
    checkConnection();
    sharedClient = createClient();
  }

  private boolean usesTls() {
    return baseUrl.getScheme().equals("https");
  }

  private void checkConnection() {
    int socketTimeoutMillis = (int) Math.min(timeoutMillis, Integer.MAX_VALUE);
    try (Socket socket = usesTls() ? SSLSocketFactory.getDefault().createSocket() : new Socket()) {
      socket.connect(
          new InetSocketAddress(baseUrl.getHost(), getPort(baseUrl)), socketTimeoutMillis);
      if (socket instanceof SSLSocket tlsSocket) {
        SSLParameters parameters = tlsSocket.getSSLParameters();
        parameters.setEndpointIdentificationAlgorithm("HTTPS");
        tlsSocket.setSSLParameters(parameters);
        tlsSocket.setSoTimeout(socketTimeoutMillis);
        tlsSocket.startHandshake();
      }
    } catch (IOException e) {
      throw new DriverException(formatConnectionError(e));
    }
  }

  private String formatConnectionError(IOException error) {
    String reason =
        error instanceof UnknownHostException
            ? "unknown host"
            : Objects.toString(error.getMessage(), "Connection refused");
    return "cannot connect to " + formatOrigin(baseUrl) + ": " + reason;
  }

  private HttpClient createClient() {
    HttpClient.Builder builder =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            // The body subscriber never blocks, so it can run on the selector thread.
            .executor(Runnable::run);
    if (!usesTls()) {
      try {
        // The default context would load the trust store, which takes longer than a short run.
        builder.sslContext(SSLContext.getInstance("TLS")).sslParameters(new SSLParameters());
      } catch (NoSuchAlgorithmException e) {
        throw new IllegalStateException(e);
      }
    }
    return builder.build();
  }

  static String formatOrigin(URI url) {
    return (url.getScheme() + "://" + url.getHost() + ":" + getPort(url)).toLowerCase(Locale.ROOT);
  }

  private static int getPort(URI url) {
    if (url.getPort() >= 0) {
      return url.getPort();
    }
    return "https".equalsIgnoreCase(url.getScheme()) ? 443 : 80;
  }

  Deadline createDeadline() {
    return Deadline.ofTimeout(timeoutMillis);
  }

  String formatTimeout() {
    return "the timeout of " + Durations.formatDuration(timeoutMillis);
  }

  Exchange sendRequest(Request request, Deadline deadline) {
    return sendRequest(request, URI.create(baseUrl + request.target()), deadline);
  }

  /** Sends {@code request} to {@code url}, whose origin the caller has validated. */
  Exchange sendRequest(Request request, URI url, Deadline deadline) {
    HttpRequest.Builder builder =
        HttpRequest.newBuilder(url)
            .timeout(Duration.ofMillis(Math.max(1, deadline.getRemainingMillis())))
            .header("Accept", "application/json");
    if (request.body() == null) {
      builder.method(request.method(), HttpRequest.BodyPublishers.noBody());
    } else {
      builder
          .method(request.method(), HttpRequest.BodyPublishers.ofString(request.body()))
          .header("Content-Type", "application/json");
    }
    request.headers().forEach(builder::setHeader);
    if (messageLog != null) {
      messageLog.accept("> " + redactor.redactText(request.formatRequest()));
    }
    try {
      HttpResponse<String> response = sendWithoutRetry(builder.build(), deadline);
      var exchange = new Exchange(request, url, response.statusCode(), response.body());
      if (messageLog != null) {
        messageLog.accept("< " + formatResponse(exchange));
      }
      return exchange;
    } catch (IOException | IllegalArgumentException e) {
      throw createFailure(formatError(e), request, null);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw createFailure("interrupted while waiting for a response", request, null);
    }
  }

  private HttpResponse<String> sendWithoutRetry(HttpRequest request, Deadline deadline)
      throws IOException, InterruptedException {
    boolean isShared = !closesConnections;
    HttpClient client = isShared ? sharedClient : createClient();
    try {
      HttpResponse<String> response =
          client.send(request, info -> new BoundedBodySubscriber(deadline));
      if (response.headers().firstValue("Server").orElse("").contains("Python/")) {
        closesConnections = true;
      }
      return response;
    } finally {
      if (!isShared) {
        client.shutdownNow();
      }
    }
  }

  private String formatError(Exception error) {
    Throwable cause = error;
    while (cause.getCause() != null && !(cause instanceof ConnectException)) {
      cause = cause.getCause();
    }
    if (error instanceof HttpTimeoutException || cause instanceof TimeoutException) {
      return "no complete response within " + formatTimeout();
    }
    return cause instanceof ConnectException connectError
        ? formatConnectionError(connectError)
        : "the request failed: "
            + redactor.redactText(Objects.toString(cause.getMessage(), cause.toString()));
  }

  /** Returns the failure for {@code exchange}. {@code problem} may quote the response. */
  DriverException createFailure(String problem, Exchange exchange) {
    return createFailure(redactor.redactText(problem), exchange.request, exchange);
  }

  private DriverException createFailure(
      String problem, Request request, @Nullable Exchange exchange) {
    var details = new ArrayList<String>();
    details.add("request:  " + truncateText(redactor.redactText(request.formatRequest())));
    if (exchange != null) {
      details.add("response: " + truncateText(formatResponse(exchange)));
    }
    return new DriverException(truncateText(problem), details);
  }

  private String formatResponse(Exchange exchange) {
    return (exchange.status + " " + redactor.redactText(exchange.body))
        .strip()
        .replaceAll("\\s+", " ");
  }

  private static String truncateText(String text) {
    return Messages.truncateText(text, MAX_EXCERPT_LENGTH);
  }

  void close() {
    sharedClient.shutdownNow();
  }
}
