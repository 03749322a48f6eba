/** The stage that decides whether a report is a new problem, a repeat or a regression. */
@NullMarked
package dev.bugline.duplicates;

import org.jspecify.annotations.NullMarked;
