/** What a ticket and its comments say. */
@NullMarked
package dev.bugline.formatting.domain;

import org.jspecify.annotations.NullMarked;
