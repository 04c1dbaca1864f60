/** The language server. It translates between the protocol and {@code dev.nextup.editor}. */
@NullMarked
package dev.nextup.lsp;

import org.jspecify.annotations.NullMarked;
