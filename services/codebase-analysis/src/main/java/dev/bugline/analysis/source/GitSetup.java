package dev.bugline.analysis.source;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.jgit.lib.Config;
import org.eclipse.jgit.lib.ConfigConstants;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileBasedConfig;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.storage.file.WindowCacheConfig;
import org.eclipse.jgit.util.FS;
import org.eclipse.jgit.util.SystemReader;
import org.jspecify.annotations.Nullable;

/**
 * Opens repositories with JGit cut off from the machine. Left alone, it runs git to find the system's settings, writes
 * probe files into a repository to time its file system, and saves the result in the home folder.
 */
final class GitSetup {
    static {
        SystemReader.setInstance(new SystemReader.Delegate(SystemReader.getInstance()) {
            @Override
            public FileBasedConfig openSystemConfig(@Nullable Config parent, FS fileSystem) {
                return new Fixed(fileSystem);
            }

            @Override
            public FileBasedConfig openUserConfig(@Nullable Config parent, FS fileSystem) {
                return new Fixed(fileSystem);
            }

            @Override
            public FileBasedConfig openJGitConfig(@Nullable Config parent, FS fileSystem) {
                return new Fixed(fileSystem);
            }
        });
        WindowCacheConfig cache = new WindowCacheConfig();
        cache.setExposeStatsViaJmx(false);
        cache.setPackedGitWindowSize(32 * WindowCacheConfig.KB);
        cache.setPackedGitLimit(32L * WindowCacheConfig.MB);
        cache.install();
    }

    private GitSetup() {}

    /** The folder is a work tree or a bare repository. */
    static Repository open(Path folder, boolean bare) throws IOException {
        FileRepositoryBuilder builder = new FileRepositoryBuilder();
        return (bare ? builder.setGitDir(folder.toFile()).setBare() : builder.setWorkTree(folder.toFile())).build();
    }

    /** Settings with no file behind them, which answer for every file system so that none is probed. */
    private static final class Fixed extends FileBasedConfig {
        Fixed(FS fileSystem) {
            super(null, null, fileSystem);
            setInt(ConfigConstants.CONFIG_GC_SECTION, null, ConfigConstants.CONFIG_KEY_AUTO, 0);
        }

        @Override
        public @Nullable String getString(String section, @Nullable String subsection, String name) {
            return section.equals(ConfigConstants.CONFIG_FILESYSTEM_SECTION)
                    ? "2 seconds"
                    : super.getString(section, subsection, name);
        }

        @Override
        public void load() {}

        @Override
        public void save() {}

        @Override
        public boolean isOutdated() {
            return false;
        }
    }
}
