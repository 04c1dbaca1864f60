package dev.nextup.benchmark;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Measures the playground's response time for an edit, on a dedicated loopback server. */
final class Redraw {
  private static final int EDIT_COUNT = 21;

  private Redraw() {}

  /** Returns the latency of each consecutive edit in seconds, including the first request. */
  static double[] measureSeconds(String script) throws IOException, InterruptedException {
    Process server = Programs.buildNextupProcess("playground", "--port", "0", "--no-open").start();
    try (var client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()) {
      Matcher address = Pattern.compile("http://\\S+/").matcher(server.inputReader().readLine());
      if (!address.find()) {
        throw new IllegalStateException("the playground printed no address");
      }
      URI baseUri = URI.create(address.group());
      // Simulate a browser: load the page, and pause before the first edit.
      client.send(HttpRequest.newBuilder(baseUri).build(), HttpResponse.BodyHandlers.discarding());
      Thread.sleep(1000);
      double[] seconds = new double[EDIT_COUNT];
      for (int edit = 0; edit < EDIT_COUNT; edit++) {
        var body = HttpRequest.BodyPublishers.ofString(script + "submit edit" + edit);
        long start = System.nanoTime();
        var response =
            client.send(
                HttpRequest.newBuilder(baseUri.resolve("api/run")).POST(body).build(),
                HttpResponse.BodyHandlers.ofString());
        seconds[edit] = (System.nanoTime() - start) / 1e9;
        if (!response.body().contains("<svg")) {
          throw new IllegalStateException("the response contains no SVG: " + response);
        }
      }
      return seconds;
    } finally {
      server.destroy();
    }
  }
}
