/** Asks a model for a plan and a wording. Only its settings are loaded unless one is configured. */
@NullMarked
package dev.bugline.planning.model;

import org.jspecify.annotations.NullMarked;
