/** What commands share: settings, the terminal, logs and the running pipeline. */
@NullMarked
package dev.bugline.cli.runtime;

import org.jspecify.annotations.NullMarked;
