/** Names, durations, message fragments and terminal output. */
@NullMarked
package dev.nextup.text;

import org.jspecify.annotations.NullMarked;
