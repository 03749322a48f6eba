package dev.bugline.platform.settings;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.type.TypeFactory;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The one declaration of a setting. Its variable, its checks and its line in the reference all come from here. */
public record Setting<T>(
        String name,
        JavaType type,
        String description,
        @Nullable T fallback,
        Predicate<T> check,
        String requirement,
        Set<Trait> traits) {

    /** What sets a setting apart from the others. */
    public enum Trait {
        /** A file in the repository may set it: it is no address, credential, path to write to, or guard. */
        SHAREABLE,
        /** A bad value is never shown. */
        SECRET,
        /** It bears on decisions, so the log records its value. */
        DECISIVE
    }

    public static <T> Setting<T> of(String name, Class<T> type, String description) {
        return declare(name, TypeFactory.defaultInstance().constructType(type), description);
    }

    public static <T> Setting<T> of(String name, TypeReference<T> type, String description) {
        return declare(name, TypeFactory.defaultInstance().constructType(type), description);
    }

    private static <T> Setting<T> declare(String name, JavaType type, String description) {
        return new Setting<>(name, type, description, null, value -> true, "", Set.of());
    }

    public Setting<T> withDefault(T value) {
        return new Setting<>(name, type, description, value, check, requirement, traits);
    }

    /** The words complete "must be", as in "at least 1". */
    public Setting<T> mustBe(String words, Predicate<T> test) {
        return new Setting<>(name, type, description, fallback, test, words, traits);
    }

    public Setting<T> with(Trait... all) {
        return new Setting<>(name, type, description, fallback, check, requirement, Set.of(all));
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    public String variable() {
        return "BUGLINE_" + name.toUpperCase(Locale.ROOT).replace('.', '_').replace('-', '_');
    }
}
