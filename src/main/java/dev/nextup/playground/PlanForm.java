package dev.nextup.playground;

import dev.nextup.plan.options.PlanOption;
import java.util.List;

/** The fields of the form for {@code plan}, which are that command's options. */
final class PlanForm {
  /** An input for one option, whose default value is the placeholder. */
  record Field(PlanOption option, String label, String initialValue, String help) {}

  /** The fields of {@code plan pool} or {@code plan lab}. */
  record Kind(String name, String label, List<Field> fields) {}

  private static final String SIZE_HELP =
      "Leave empty to find the minimum, or enter a range such as 4 to 12";
  private static final String DISTRIBUTION_HELP = "8m on average, exactly 8m, or 5m to 15m";

  static final List<Kind> KINDS =
      List.of(
          new Kind(
              "lab",
              "Device lab",
              List.of(
                  new Field(
                      PlanOption.REQUESTS,
                      "Requests",
                      "6 a day",
                      "How often people request a device"),
                  new Field(
                      PlanOption.OPEN,
                      "Opening hours",
                      "",
                      "Such as 9:00 to 18:00 on weekdays, or 9am-5pm"),
                  new Field(
                      PlanOption.GOAL,
                      "Goal",
                      "95% under 2 hours",
                      "Such as 95% under 4 hours, or mean < 1h, lost < 2%"),
                  new Field(PlanOption.DEVICES, "Devices", "", SIZE_HELP),
                  new Field(PlanOption.POLICY, "Policy", "queue", "Select several to compare them"),
                  new Field(PlanOption.ANSWER, "Time to notice", "", DISTRIBUTION_HELP),
                  new Field(PlanOption.USE, "Time in use", "", ""),
                  new Field(PlanOption.OFFERS, "Offers last", "", ""),
                  new Field(PlanOption.LOANS, "Loans last", "", ""),
                  new Field(PlanOption.NO_SHOW, "No-shows", "", ""),
                  new Field(PlanOption.SCRIPTED, "People with scripts", "", ""))),
          new Kind(
              "pool",
              "Worker pool",
              List.of(
                  new Field(PlanOption.ARRIVALS, "Arrivals", "50 an hour", "How often jobs arrive"),
                  new Field(PlanOption.WORK, "A job takes", "8m on average", DISTRIBUTION_HELP),
                  new Field(
                      PlanOption.GOAL,
                      "Goal",
                      "95% under 5 minutes",
                      "Such as 95% under 5 minutes, or mean < 1m, lost < 2%"),
                  new Field(PlanOption.WORKERS, "Workers", "", SIZE_HELP),
                  new Field(
                      PlanOption.QUEUE,
                      "Queue limit",
                      "",
                      "Maximum number of waiting jobs; further jobs are lost"))));

  static final List<Field> COMMON_FIELDS =
      List.of(
          new Field(PlanOption.RUNS, "Runs", "", ""),
          new Field(PlanOption.DAYS, "Days in a run", "", ""));

  private PlanForm() {}
}
