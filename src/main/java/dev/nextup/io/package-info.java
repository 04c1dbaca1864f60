/** Reads and writes files and streams within the stated limits. */
@NullMarked
package dev.nextup.io;

import org.jspecify.annotations.NullMarked;
