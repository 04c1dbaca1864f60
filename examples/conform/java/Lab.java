import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.TreeMap;

/** The hold queue, rules H1 to H8. Times are minutes. */
final class Lab {
  record Loan(String person, String device, long minute) {}

  private record Hold(String person, String device, long until, boolean isLoan) {}

  private static final Comparator<String> BY_CODE_POINT =
      Comparator.comparing(id -> id.codePoints().toArray(), Arrays::compare);

  final List<Loan> loans = new ArrayList<>();
  private final Map<String, String> modelsByDevice = new TreeMap<>(BY_CODE_POINT);
  private final Map<String, SequencedSet<String>> queues = new HashMap<>();
  private final List<Hold> holds = new ArrayList<>();
  private final long offerMinutes;
  private final long loanMinutes;
  private long now;

  Lab(Map<String, String> stock, long offerMinutes, long loanMinutes) {
    modelsByDevice.putAll(stock);
    this.offerMinutes = offerMinutes;
    this.loanMinutes = loanMinutes;
  }

  void advanceTo(long minute) {
    var dueOrder = Comparator.comparingLong(Hold::until).thenComparing(Hold::device, BY_CODE_POINT);
    while (holds.stream().anyMatch(hold -> hold.until <= minute)) {
      Hold due = holds.stream().min(dueOrder).orElseThrow();
      now = due.until;
      endHold(due);
    }
    now = minute;
  }

  void request(String person, String model) {
    if (findHold(person, model, false).isEmpty() && getQueue(model).add(person)) {
      modelsByDevice.keySet().stream()
          .filter(id -> modelsByDevice.get(id).equals(model))
          .filter(id -> holds.stream().noneMatch(hold -> hold.device.equals(id)))
          .findFirst()
          .ifPresent(this::offerDevice);
    }
  }

  void claim(String person, String model) {
    findHold(person, model, false).ifPresent(this::startLoan);
  }

  void returnLoan(String person, String model) {
    findHold(person, model, true).ifPresent(this::endHold);
  }

  void withdraw(String person, String model) {
    findHold(person, model, false)
        .ifPresentOrElse(this::endHold, () -> getQueue(model).remove(person));
  }

  private void startLoan(Hold offer) {
    holds.remove(offer);
    holds.add(new Hold(offer.person, offer.device, now + loanMinutes, true));
    loans.add(new Loan(offer.person, offer.device, now));
  }

  private void endHold(Hold hold) {
    holds.remove(hold);
    offerDevice(hold.device);
  }

  private void offerDevice(String device) {
    SequencedSet<String> queue = getQueue(modelsByDevice.get(device));
    if (!queue.isEmpty()) {
      holds.add(new Hold(queue.removeFirst(), device, now + offerMinutes, false));
    }
  }

  /** Returns the oldest matching hold. */
  private Optional<Hold> findHold(String person, String model, boolean isLoan) {
    return holds.stream()
        .filter(hold -> hold.person.equals(person) && hold.isLoan == isLoan)
        .filter(hold -> modelsByDevice.get(hold.device).equals(model))
        .findFirst();
  }

  private SequencedSet<String> getQueue(String model) {
    return queues.computeIfAbsent(model, unused -> new LinkedHashSet<>());
  }
}
