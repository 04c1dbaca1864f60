package dev.nextup.driver;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An immutable {@link StateView}. It has exactly the fields that were set on its builder. */
public final class StateSnapshot implements StateView {
  private final Map<StateField, Object> values;

  private StateSnapshot(Map<StateField, Object> values) {
    this.values = new EnumMap<>(values);
  }

  public static Builder builder() {
    return new Builder();
  }

  /** Copies {@code fields} of {@code state}, with the queues of {@code models}. */
  public static StateSnapshot copyOf(
      StateView state, Set<StateField> fields, Collection<String> models) {
    Builder builder = builder();
    for (StateField field : fields) {
      builder =
          switch (field) {
            case ACTIVE -> builder.setActive(state.getActive());
            case WAITING -> builder.setWaiting(state.getWaiting());
            case ENDED -> builder.setEnded(state.getEnded());
            case QUEUES -> {
              var queues = new LinkedHashMap<String, List<String>>();
              models.forEach(model -> queues.put(model, state.getQueue(model)));
              yield builder.setQueues(queues);
            }
            case OFFERS -> builder.setOffers(state.getOffers());
            case SHELF -> builder.setShelf(state.getShelf());
            case RETIRED -> builder.setRetired(state.getRetired());
            case BORROWED -> builder.setBorrowed(state.getBorrowed());
            case LOANS -> builder.setLoans(state.getLoans());
            case LAPSED -> builder.setLapsed(state.getLapsed());
            case SUSPENDED -> builder.setSuspended(state.getSuspended());
          };
    }
    return builder.build();
  }

  /** Returns this state with an empty queue for each of {@code models} that it omits. */
  public StateSnapshot withModels(Collection<String> models) {
    if (!hasField(StateField.QUEUES)) {
      return this;
    }
    var queues = new LinkedHashMap<>(getQueues());
    models.forEach(model -> queues.putIfAbsent(model, List.of()));
    Builder builder = builder();
    builder.values.putAll(values);
    return builder.setQueues(queues).build();
  }

  @Override
  public boolean hasField(StateField field) {
    return values.containsKey(field);
  }

  @Override
  public List<ActiveJob> getActive() {
    return getValue(StateField.ACTIVE);
  }

  @Override
  public List<String> getWaiting() {
    return getValue(StateField.WAITING);
  }

  @Override
  public Map<String, JobStatus> getEnded() {
    return getValue(StateField.ENDED);
  }

  /** Returns the queue of each model. A model that is absent has an empty queue. */
  public Map<String, List<String>> getQueues() {
    return getValue(StateField.QUEUES);
  }

  @Override
  public List<String> getQueue(String model) {
    return getQueues().getOrDefault(model, List.of());
  }

  @Override
  public List<Assignment> getOffers() {
    return getValue(StateField.OFFERS);
  }

  @Override
  public List<String> getShelf() {
    return getValue(StateField.SHELF);
  }

  @Override
  public List<String> getRetired() {
    return getValue(StateField.RETIRED);
  }

  @Override
  public List<Assignment> getBorrowed() {
    return getValue(StateField.BORROWED);
  }

  @Override
  public List<Assignment> getLoans() {
    return getValue(StateField.LOANS);
  }

  @Override
  public List<RequestKey> getLapsed() {
    return getValue(StateField.LAPSED);
  }

  @Override
  public List<RequestKey> getSuspended() {
    return getValue(StateField.SUSPENDED);
  }

  /** A real system may have assigned one device to several people. */
  @Override
  public boolean isOffered(String person, String device) {
    return hasAssignment(getOffers(), person, device);
  }

  @Override
  public boolean isBorrowing(String person, String device) {
    return hasAssignment(getBorrowed(), person, device);
  }

  private static boolean hasAssignment(List<Assignment> assignments, String person, String device) {
    return assignments.stream()
        .anyMatch(entry -> entry.person().equals(person) && entry.device().equals(device));
  }

  // Each setter of the builder stores the type that the field's getter returns.
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  private <T> T getValue(StateField field) {
    Object value = values.get(field);
    if (value == null) {
      throw new IllegalStateException("the state has no field " + field.getProtocolName());
    }
    return (T) value;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof StateSnapshot snapshot && values.equals(snapshot.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  @Override
  public String toString() {
    return values.toString();
  }

  /** Each setter copies its argument. The corresponding {@link StateView} getter documents it. */
  public static final class Builder {
    private final Map<StateField, Object> values = new EnumMap<>(StateField.class);

    private Builder() {}

    public Builder setActive(Collection<ActiveJob> jobs) {
      return setValue(StateField.ACTIVE, List.copyOf(jobs));
    }

    public Builder setWaiting(Collection<String> jobs) {
      return setValue(StateField.WAITING, List.copyOf(jobs));
    }

    public Builder setEnded(Map<String, JobStatus> statuses) {
      return setValue(StateField.ENDED, Collections.unmodifiableMap(new LinkedHashMap<>(statuses)));
    }

    /** Sets the queue of each model. Models with an empty queue may be omitted. */
    public Builder setQueues(Map<String, ? extends Collection<String>> queues) {
      var copy = new LinkedHashMap<String, List<String>>();
      queues.forEach((model, people) -> copy.put(model, List.copyOf(people)));
      return setValue(StateField.QUEUES, Collections.unmodifiableMap(copy));
    }

    public Builder setOffers(Collection<Assignment> offers) {
      return setValue(StateField.OFFERS, List.copyOf(offers));
    }

    public Builder setShelf(Collection<String> devices) {
      return setValue(StateField.SHELF, List.copyOf(devices));
    }

    public Builder setRetired(Collection<String> devices) {
      return setValue(StateField.RETIRED, List.copyOf(devices));
    }

    public Builder setBorrowed(Collection<Assignment> loans) {
      return setValue(StateField.BORROWED, List.copyOf(loans));
    }

    public Builder setLoans(Collection<Assignment> loans) {
      return setValue(StateField.LOANS, List.copyOf(loans));
    }

    public Builder setLapsed(Collection<RequestKey> requests) {
      return setValue(StateField.LAPSED, List.copyOf(requests));
    }

    public Builder setSuspended(Collection<RequestKey> requests) {
      return setValue(StateField.SUSPENDED, List.copyOf(requests));
    }

    private Builder setValue(StateField field, Object value) {
      values.put(field, value);
      return this;
    }

    public StateSnapshot build() {
      return new StateSnapshot(values);
    }
  }
}
