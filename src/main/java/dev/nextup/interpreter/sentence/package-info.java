/**
 * Selects the reading of each clause of a sentence, and plans its expansion to short statements.
 */
@NullMarked
package dev.nextup.interpreter.sentence;

import org.jspecify.annotations.NullMarked;
