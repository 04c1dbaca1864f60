package dev.nextup.conformance.conversion;

import static dev.nextup.rules.Millis.MINUTE;

import dev.nextup.driver.Command;
import dev.nextup.driver.EngineKind;
import dev.nextup.holds.OpeningHours;
import dev.nextup.holds.Terms;
import dev.nextup.model.EngineDriver;
import dev.nextup.protocol.CaseJsonWriter;
import dev.nextup.protocol.ConformanceCase;
import dev.nextup.protocol.TimedCommand;
import dev.nextup.rules.Limit;
import java.util.Optional;

/** The limits of what the batch form can express. */
final class BatchForm {
  private BatchForm() {}

  /** Returns the reason, if any, that the batch form cannot represent {@code testCase}. */
  static Optional<String> findUnsupportedReason(ConformanceCase testCase) {
    if (usesOptionalRule(testCase)) {
      return Optional.of("the batch form has no optional rules");
    }
    if (testCase.engine() == EngineKind.HOLDS) {
      Terms terms = testCase.config().terms();
      if (!terms.hours().equals(OpeningHours.ALWAYS)) {
        return Optional.of("the batch form has no opening hours");
      }
      if (terms.oneLoanEach()) {
        return Optional.of("the batch form has no \"one loan each\"");
      }
      if (!hasWholeMinutes(testCase)) {
        return Optional.of("the batch form has only whole minutes");
      }
      if (dependsOnNamedDevice(testCase)) {
        return Optional.of(
            "the batch form cannot name a device, and here its model would select another");
      }
    }
    return Limit.RESPONSE_BYTES.isExceededBy(CaseJsonWriter.measureResponse(testCase))
        ? Optional.of(Limit.RESPONSE_BYTES.formatError("its response"))
        : Optional.empty();
  }

  private static boolean usesOptionalRule(ConformanceCase testCase) {
    Terms terms = testCase.config().terms();
    boolean hasOptionalSetting =
        testCase.engine() == EngineKind.POOL
            ? testCase.config().attempts() != 1
            : !terms.equals(
                new Terms(
                    terms.offerLength(), terms.loanLength(), terms.hours(), terms.oneLoanEach()));
    return hasOptionalSetting
        || testCase.events().stream().anyMatch(event -> event.getPriority() > 0);
  }

  private static boolean hasWholeMinutes(ConformanceCase testCase) {
    Terms terms = testCase.config().terms();
    return terms.offerLength() % MINUTE == 0
        && (terms.loanLength() == Terms.UNTIL_RETURNED || terms.loanLength() % MINUTE == 0)
        && testCase.events().stream().allMatch(event -> event.time() % MINUTE == 0);
  }

  private static boolean dependsOnNamedDevice(ConformanceCase testCase) {
    EngineDriver byDevice = testCase.createModel();
    EngineDriver byModel = testCase.createModel();
    for (TimedCommand event : testCase.events()) {
      var command = (Command.OfPerson) event.command();
      TimedCommand withoutDevice =
          event.withCommand(
              new Command.OfPerson(command.verb(), command.person(), command.model()));
      if (!event.applyTo(byDevice).effects().equals(withoutDevice.applyTo(byModel).effects())) {
        return true;
      }
    }
    return false;
  }
}
