/** Commands that run and steer the services. */
@NullMarked
package dev.bugline.cli.operate;

import org.jspecify.annotations.NullMarked;
