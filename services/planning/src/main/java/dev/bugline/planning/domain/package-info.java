/** How a plan follows from a report and its analysis. */
@NullMarked
package dev.bugline.planning.domain;

import org.jspecify.annotations.NullMarked;
