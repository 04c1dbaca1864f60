/** Resolves the names and times of statements, and validates them. It changes no engine state. */
@NullMarked
package dev.nextup.interpreter.resolver;

import org.jspecify.annotations.NullMarked;
