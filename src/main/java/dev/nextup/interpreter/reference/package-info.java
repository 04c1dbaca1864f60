/** Resolves the references in a sentence: pronouns, "the queue", and names. */
@NullMarked
package dev.nextup.interpreter.reference;

import org.jspecify.annotations.NullMarked;
