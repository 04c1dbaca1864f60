/** The messages of the driver protocol, shared by its client, its server and HTTP mappings. */
@NullMarked
package dev.nextup.driver.protocol;

import org.jspecify.annotations.NullMarked;
