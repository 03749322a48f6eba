/** What a stage is, and the loops that run one. */
@NullMarked
package dev.bugline.platform.stage;

import org.jspecify.annotations.NullMarked;
