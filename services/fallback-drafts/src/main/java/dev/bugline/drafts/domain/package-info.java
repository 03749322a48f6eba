/** What a draft says and what it is called. */
@NullMarked
package dev.bugline.drafts.domain;

import org.jspecify.annotations.NullMarked;
