/** Local state that can be deleted and rebuilt from the topics. */
@NullMarked
package dev.bugline.platform.store;

import org.jspecify.annotations.NullMarked;
