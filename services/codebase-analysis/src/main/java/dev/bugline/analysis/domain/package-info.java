/** What a repository holds, and what that says about a report. */
@NullMarked
package dev.bugline.analysis.domain;

import org.jspecify.annotations.NullMarked;
