/** Drives an HTTP service, by a YAML file that maps each operation to a request. */
@NullMarked
package dev.nextup.driver.http;

import org.jspecify.annotations.NullMarked;
