/** Settings: how they are declared, found and checked. */
@NullMarked
package dev.bugline.platform.settings;

import org.jspecify.annotations.NullMarked;
