/** The catalogue of topics and the ids of schemas. The events are generated into {@code dev.bugline.events}. */
@NullMarked
package dev.bugline.schemas;

import org.jspecify.annotations.NullMarked;
