/** Opens a real system, executes commands and races on it, and compares it with the engines. */
@NullMarked
package dev.nextup.driver.session;

import org.jspecify.annotations.NullMarked;
