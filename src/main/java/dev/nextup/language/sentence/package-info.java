/** Parses free sentences to all their readings. It resolves no names, and reads no state. */
@NullMarked
package dev.nextup.language.sentence;

import org.jspecify.annotations.NullMarked;
