/** Pure rules that every stage shares: ids, envelopes, markers, scrubbing and the fold of a filing. */
@NullMarked
package dev.bugline.platform.domain;

import org.jspecify.annotations.NullMarked;
