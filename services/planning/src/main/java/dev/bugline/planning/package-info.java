/** The stage that gives each new problem a plan. */
@NullMarked
package dev.bugline.planning;

import org.jspecify.annotations.NullMarked;
