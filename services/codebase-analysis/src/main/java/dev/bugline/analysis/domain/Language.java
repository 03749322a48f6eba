package dev.bugline.analysis.domain;

import com.google.common.base.Splitter;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** The programming language of a file, by its extension. The first six have symbols. */
public enum Language {
    JAVA("java"),
    PYTHON("py pyi pyx"),
    JAVASCRIPT("js jsx mjs cjs"),
    TYPESCRIPT("ts tsx mts cts"),
    GO("go"),
    RUST("rs"),
    C("c h"),
    CPP("cc cpp cxx hh hpp hxx cu"),
    CSHARP("cs"),
    KOTLIN("kt"),
    SCALA("scala"),
    GROOVY("groovy"),
    SWIFT("swift"),
    OBJECTIVEC("m mm"),
    RUBY("rb"),
    PHP("php"),
    DART("dart"),
    ELIXIR("ex exs"),
    ERLANG("erl"),
    HASKELL("hs"),
    OCAML("ml"),
    CLOJURE("clj cljs cljc"),
    FSHARP("fs"),
    LUA("lua"),
    PERL("pl pm"),
    R("r"),
    JULIA("jl"),
    ZIG("zig"),
    VUE("vue"),
    SVELTE("svelte"),
    BASH("sh bash"),
    SQL("sql"),
    UNKNOWN("");

    private static final Map<String, Language> BY_EXTENSION = new HashMap<>();

    static {
        for (Language language : values()) {
            Splitter.on(' ')
                    .omitEmptyStrings()
                    .split(language.extensions)
                    .forEach(extension -> BY_EXTENSION.put(extension, language));
        }
    }

    private final String extensions;

    Language(String extensions) {
        this.extensions = extensions;
    }

    public static Language of(String path) {
        return BY_EXTENSION.getOrDefault(SourceFile.extension(path), UNKNOWN);
    }

    public boolean hasSymbols() {
        return compareTo(RUST) <= 0;
    }

    public boolean isScript() {
        return this == JAVASCRIPT || this == TYPESCRIPT;
    }

    /** Its name on a code fence. */
    public String fence() {
        return this == UNKNOWN ? "" : name().toLowerCase(Locale.ROOT);
    }
}
