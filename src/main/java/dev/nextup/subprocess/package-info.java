/** Line-based communication with a shell command, with timeouts, size limits and cleanup. */
@NullMarked
package dev.nextup.subprocess;

import org.jspecify.annotations.NullMarked;
