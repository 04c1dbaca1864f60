/** The JSON Lines client, which drives a shell command over its standard input and output. */
@NullMarked
package dev.nextup.driver.process;

import org.jspecify.annotations.NullMarked;
