package dev.bugline.analysis.domain;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What a file is for, by its path. */
public enum Role {
    SOURCE,
    /** Examples, benchmarks and the code that builds the documentation. */
    SAMPLE,
    TEST,
    DOCUMENTATION,
    /** Settings, templates, styles, build files and languages that are not listed. */
    OTHER,
    /** Media, generated files, test data and other people's code: known by path, never indexed. */
    ASSET,
    /** Plainly holds secrets: never indexed or quoted. */
    SECRET;

    private static final CharMatcher NOT_SEPARATORS = CharMatcher.noneOf("_-");
    private static final Set<String> SECRET_EXTENSIONS = WordSets.of(
            "env envrc pem key p8 p12 pfx ppk jks keystore gpg asc kdbx tfvars tfstate ovpn secret secrets");
    private static final Set<String> SECRET_STEMS = WordSets.of("""
            .env .netrc _netrc .npmrc .pypirc .pgpass .htpasswd htpasswd .git-credentials .dockercfg .s3cfg .vault_pass
            id_rsa id_dsa id_ecdsa id_ed25519 kubeconfig shadow""");
    private static final List<String> SECRET_WORDS =
            List.of("secret", "credential", "password", "service-account", "service_account", "serviceaccount");
    private static final Set<String> SECRET_FOLDERS = WordSets.of(".ssh .aws .gnupg .kube .docker secrets .secrets");
    private static final Set<String> ASSET_EXTENSIONS = WordSets.of("""
            png jpg jpeg gif ico bmp webp tif tiff svg eps ps pdf psd ttf otf woff woff2 eot afm mp3 mp4 wav ogg mov webm
            zip gz tgz bz2 xz zst tar jar war class pyc so dll dylib exe bin o a wasm db sqlite sqlite3 npy npz pkl
            parquet fits dat csv tsv po pot mo map lock sum snap ipynb log patch diff""");
    private static final Set<String> FOREIGN_FOLDERS =
            WordSets.of("node_modules vendor third_party site-packages bower_components .yarn .claude");
    private static final Set<String> TEST_FOLDERS = WordSets.of("""
            tests __tests__ __mocks__ spec specs e2e testdata fixtures __fixtures__ integration-test integration-tests
            integrationtest androidtest""");
    private static final Set<String> SAMPLE_FOLDERS = WordSets.of("""
            doc docs examples example samples demo demos tutorials galleries benches benchmark benchmarks website scripts""");
    private static final Set<String> PROSE_EXTENSIONS = WordSets.of("md mdx markdown rst txt adoc tex");
    private static final Set<String> HOUSEKEEPING_STEMS = WordSets.of("""
            codeowners owners maintainers authors contributors license licence licenses unlicense copying copyright notice
            .gitattributes .gitkeep .mailmap .editorconfig""");

    public static Role of(String path) {
        String lower = path.toLowerCase(Locale.ROOT);
        List<String> folders = Splitter.on('/').omitEmptyStrings().splitToList(SourceFile.folder(lower));
        String extension = SourceFile.extension(lower);
        boolean code = Language.of(lower) != Language.UNKNOWN;
        if (!code && secret(lower, folders)) {
            return SECRET;
        }
        if (ASSET_EXTENSIONS.contains(extension)
                || !Collections.disjoint(folders, FOREIGN_FOLDERS)
                || lower.contains(".min.")
                || lower.contains("-lock.")) {
            return ASSET;
        }
        if (inTestFolder(folders) || (code && namedAsTest(SourceFile.name(path)))) {
            return code ? TEST : ASSET;
        }
        // Below src, such names are packages, as in com/example.
        int sources = folders.indexOf("src");
        boolean sample = !Collections.disjoint(sources < 0 ? folders : folders.subList(0, sources), SAMPLE_FOLDERS);
        if (code) {
            return sample ? SAMPLE : SOURCE;
        }
        return sample || PROSE_EXTENSIONS.contains(extension) ? DOCUMENTATION : OTHER;
    }

    /** Whether the file is about the repository and not the product, as owners, licences and ignore files are. */
    public static boolean housekeeping(String path) {
        String stem = SourceFile.stem(path).toLowerCase(Locale.ROOT);
        String extension = SourceFile.extension(path);
        return stem.startsWith(".")
                ? stem.endsWith("ignore") || HOUSEKEEPING_STEMS.contains(stem)
                : (extension.isEmpty() || PROSE_EXTENSIONS.contains(extension))
                        && HOUSEKEEPING_STEMS.contains(
                                Splitter.on('-').splitToList(stem).get(0));
    }

    private static boolean secret(String path, List<String> folders) {
        String stem = SourceFile.stem(path);
        String extension = SourceFile.extension(path);
        boolean page = extension.equals("md") || extension.equals("rst") || extension.equals("html");
        return SECRET_EXTENSIONS.contains(extension)
                || SECRET_STEMS.contains(stem)
                || stem.startsWith(".env")
                || !Collections.disjoint(folders, SECRET_FOLDERS)
                || (!page && SECRET_WORDS.stream().anyMatch(SourceFile.name(path)::contains));
    }

    /** A "test" or "testing" folder inside a package is usually a product's support for tests, and so is source. */
    private static boolean inTestFolder(List<String> folders) {
        return !Collections.disjoint(folders, TEST_FOLDERS)
                || (!folders.isEmpty() && folders.get(0).equals("testing"))
                || (folders.contains("test") && folders.indexOf("test") != 1)
                || Collections.indexOfSubList(folders, List.of("src", "test")) >= 0;
    }

    private static boolean namedAsTest(String name) {
        String stem = SourceFile.stem(name);
        return !subject(name).equals(stem)
                || name.contains(".test.")
                || name.contains(".spec.")
                || stem.equals("tests")
                || stem.equals("conftest");
    }

    /** Whether a test is named after the file, as {@code test_cart.py} and {@code CartTest.java} are. */
    public static boolean namedAfter(String testPath, String path) {
        return NOT_SEPARATORS
                .retainFrom(subject(testPath))
                .equalsIgnoreCase(NOT_SEPARATORS.retainFrom(SourceFile.moduleName(path)));
    }

    private static String subject(String testPath) {
        String stem = SourceFile.stem(testPath);
        for (String suffix : List.of("_test", "_tests", "_spec", "Test", "Tests")) {
            if (stem.endsWith(suffix)) {
                return stem.substring(0, stem.length() - suffix.length());
            }
        }
        return stem.startsWith("test_") ? stem.substring("test_".length()) : stem;
    }

    public boolean indexed() {
        return this != ASSET && this != SECRET;
    }
}
