import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedSet;

/** The worker pool, rules P1 to P9. */
final class Pool {
  final Map<String, Integer> running = new LinkedHashMap<>();
  final SequencedSet<String> waiting = new LinkedHashSet<>();
  private final int workers;
  private final int queueLimit;
  private int lastToken;

  Pool(int workers, int queueLimit) {
    this.workers = workers;
    this.queueLimit = queueLimit;
  }

  boolean submit(String job) {
    if (running.containsKey(job) || waiting.contains(job)) {
      return false;
    }
    if (running.size() < workers) {
      running.put(job, ++lastToken);
      return true;
    }
    return waiting.size() < queueLimit && waiting.add(job);
  }

  boolean complete(String job, int token) {
    return Integer.valueOf(token).equals(running.get(job)) && cancel(job);
  }

  boolean cancel(String job) {
    if (running.remove(job) == null) {
      return waiting.remove(job);
    }
    if (!waiting.isEmpty()) {
      running.put(waiting.removeFirst(), ++lastToken);
    }
    return true;
  }
}
