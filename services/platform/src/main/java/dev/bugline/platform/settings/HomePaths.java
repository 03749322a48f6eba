package dev.bugline.platform.settings;

import java.nio.file.Path;

/** Writes the home folder as "~", so that no account name reaches a topic, and reads it back. */
public final class HomePaths {
    private HomePaths() {}

    public static Path home() {
        return Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")));
    }

    public static String contract(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        return absolute.startsWith(home()) ? "~/" + home().relativize(absolute) : absolute.toString();
    }

    public static Path expand(String text) {
        return text.equals("~") || text.startsWith("~/") ? Path.of(home() + text.substring(1)) : Path.of(text);
    }
}
