/** The read model: every report's history, rebuilt from the topics. */
@NullMarked
package dev.bugline.audit;

import org.jspecify.annotations.NullMarked;
