/** Builds indexes, and keeps their parts on disk by blob and by commit. */
@NullMarked
package dev.bugline.analysis.store;

import org.jspecify.annotations.NullMarked;
