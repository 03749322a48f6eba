/** What became of a report, from its decision and its problem's filing. */
@NullMarked
package dev.bugline.audit.domain;

import org.jspecify.annotations.NullMarked;
