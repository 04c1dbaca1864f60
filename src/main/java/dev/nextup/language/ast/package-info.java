/** The syntax tree: documents, scenarios, steps and statements. */
@NullMarked
package dev.nextup.language.ast;

import org.jspecify.annotations.NullMarked;
