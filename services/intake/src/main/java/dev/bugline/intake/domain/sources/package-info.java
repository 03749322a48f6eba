/** What each kind of source means: documents, rows, logs, test results and the payloads of other tools. */
@NullMarked
package dev.bugline.intake.domain.sources;

import org.jspecify.annotations.NullMarked;
