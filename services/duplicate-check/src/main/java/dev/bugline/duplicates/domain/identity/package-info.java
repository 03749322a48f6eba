/** What makes two reports the same problem beyond doubt. */
@NullMarked
package dev.bugline.duplicates.domain.identity;

import org.jspecify.annotations.NullMarked;
