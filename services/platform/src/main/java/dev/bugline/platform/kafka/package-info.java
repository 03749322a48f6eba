/** The connection to a cluster: clients, topics, writing and following. */
@NullMarked
package dev.bugline.platform.kafka;

import org.jspecify.annotations.NullMarked;
