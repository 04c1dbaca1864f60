/** Analyzes text that is being edited, for the playground, the language server and the REPL. */
@NullMarked
package dev.nextup.editor;

import org.jspecify.annotations.NullMarked;
