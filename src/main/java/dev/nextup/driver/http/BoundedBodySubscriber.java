package dev.nextup.driver.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.nextup.driver.protocol.DriverConnection;
import dev.nextup.subprocess.Deadline;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;

/** Reads a body within a size limit and a deadline. The request timeout covers only the headers. */
final class BoundedBodySubscriber implements HttpResponse.BodySubscriber<String> {
  static final String SIZE_ERROR =
      "the response exceeds the limit of " + (DriverConnection.MAX_RESPONSE_BYTES >> 20) + " MB";

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final CompletableFuture<String> body;

  BoundedBodySubscriber(Deadline deadline) {
    body =
        new CompletableFuture<String>()
            .orTimeout(deadline.getRemainingMillis(), TimeUnit.MILLISECONDS);
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // The client reports the failure of body.
  public void onSubscribe(Flow.Subscription subscription) {
    body.whenComplete(
        (text, failure) -> {
          if (failure != null) {
            subscription.cancel();
          }
        });
    subscription.request(Long.MAX_VALUE);
  }

  @Override
  public void onNext(List<ByteBuffer> buffers) {
    for (ByteBuffer buffer : buffers) {
      if (bytes.size() + buffer.remaining() > DriverConnection.MAX_RESPONSE_BYTES) {
        body.completeExceptionally(new IOException(SIZE_ERROR));
        return;
      }
      byte[] chunk = new byte[buffer.remaining()];
      buffer.get(chunk);
      bytes.writeBytes(chunk);
    }
  }

  @Override
  public void onError(Throwable error) {
    body.completeExceptionally(error);
  }

  @Override
  public void onComplete() {
    body.complete(bytes.toString(UTF_8));
  }

  @Override
  public CompletionStage<String> getBody() {
    return body;
  }
}
