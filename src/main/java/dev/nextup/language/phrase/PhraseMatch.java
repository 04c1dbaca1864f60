package dev.nextup.language.phrase;

import dev.nextup.language.diagnostic.InvalidStatementException;
import dev.nextup.language.diagnostic.Location;
import dev.nextup.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.function.UnaryOperator;

/** A phrase, and its arguments in the text of a step. */
public record PhraseMatch(Phrase phrase, String text, List<Phrase.Argument> arguments) {
  /**
   * Returns the short statements that the step expands to.
   *
   * @param personResolver returns the person that an unquoted argument, such as "she", denotes
   * @throws InvalidStatementException if an argument is not a value of its parameter's kind
   */
  public List<String> formatStatements(UnaryOperator<String> personResolver) {
    var values = new HashMap<String, String>();
    for (Phrase.Argument argument : arguments) {
      try {
        boolean isReference =
            argument.kind() == ParameterKind.PERSON && !Names.startsWithQuote(argument.text());
        values.put(
            argument.parameter(),
            argument
                .kind()
                .formatValue(
                    isReference
                        ? Names.quoteName(
                            personResolver.apply(Names.normalizeName(argument.text())))
                        : argument.text()));
      } catch (InvalidStatementException e) {
        throw new InvalidStatementException(
            e.getCode(),
            Location.Span.ofChars(text, argument.start(), argument.end()),
            e.getProblem(),
            e.getHint());
      }
    }
    return phrase.formatStatements(values);
  }
}
