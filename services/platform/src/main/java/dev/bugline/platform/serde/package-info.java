/** Events in Confluent's wire format, with ids from a Schema Registry or from the bundled list. */
@NullMarked
package dev.bugline.platform.serde;

import org.jspecify.annotations.NullMarked;
