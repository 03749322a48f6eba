/** A real Kafka controller and broker inside the process. */
@NullMarked
package dev.bugline.embedded;

import org.jspecify.annotations.NullMarked;
