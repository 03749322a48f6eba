package dev.bugline.analysis.source;

import dev.bugline.platform.settings.Checks;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** Where a configured repository is. Without a branch, its HEAD is read. */
public record RepositoryAddress(
        @Nullable String path,
        @Nullable URI url,
        @Nullable String branch,
        @Nullable String tokenVariable) {

    public boolean usable() {
        return url == null ? path != null : path == null && (Checks.webAddress(url) || "file".equals(url.getScheme()));
    }
}
