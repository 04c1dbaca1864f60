/** Parses text to statements, and explains syntax errors. Only this package uses ANTLR. */
@NullMarked
package dev.nextup.language.parser;

import org.jspecify.annotations.NullMarked;
