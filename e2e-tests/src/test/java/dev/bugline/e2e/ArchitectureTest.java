package dev.bugline.e2e;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.regex.Pattern;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The module rule and the rule that reasoning is pure. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/simulator/") && !location.contains("/events/"))
            .importPackages("dev.bugline");

    private static final Pattern IMPURE_TYPE = Pattern.compile(
            "java\\.io\\.(File|RandomAccessFile|Console).*|java\\.nio\\.(file|channels)\\..*|java\\.net\\.(?!URI|URL(En|De)coder|IDN).*"
                    + "|java\\.sql\\..*|java\\.time\\.Clock|.*Random(Generator)?|java\\.lang\\.(Thread|Process.*|Runtime)"
                    + "|org\\.apache\\.kafka\\..*|org\\.slf4j\\..*|org\\.eclipse\\.jgit\\.(lib|api|storage|transport)\\..*|org\\.apache\\.lucene\\.store\\..*");

    private static final Pattern IMPURE_CALL = Pattern.compile(
            "java\\.time\\.\\w+\\.(now|systemDefault)|java\\.lang\\.System\\.(currentTimeMillis|nanoTime|getenv|getProperty)"
                    + "|java\\.lang\\.Math\\.random|java\\.util\\.UUID\\.randomUUID");

    @ParameterizedTest
    @ValueSource(strings = {"intake", "analysis", "duplicates", "planning", "formatting", "jira", "drafts"})
    void shouldKeepEachStageToSchemasAndPlatform(String stage) {
        String own = "dev.bugline." + stage + "..";
        noClasses()
                .that()
                .resideInAPackage(own)
                .should()
                .dependOnClassesThat(resideInAPackage("dev.bugline..")
                        .and(resideOutsideOfPackages(
                                own, "dev.bugline.events..", "dev.bugline.schemas..", "dev.bugline.platform..")))
                .check(PRODUCT);
    }

    @Test
    void shouldKeepReasoningFreeOfFilesSocketsAndKafka() {
        noClasses()
                .that()
                .resideInAPackage("..domain..")
                .should()
                .dependOnClassesThat(describe(
                        "do I/O", type -> IMPURE_TYPE.matcher(type.getName()).matches()))
                .orShould()
                .dependOnClassesThat(resideInAPackage("dev.bugline..")
                        .and(resideOutsideOfPackages("..domain..", "dev.bugline.events..", "dev.bugline.schemas..")))
                .check(PRODUCT);
    }

    @Test
    void shouldKeepReasoningFreeOfClocksAndChance() {
        noClasses()
                .that()
                .resideInAPackage("..domain..")
                .should()
                .accessTargetWhere(describe(
                        "reads the clock, the machine or chance",
                        access -> IMPURE_CALL
                                .matcher(access.getTargetOwner().getName() + "." + access.getName())
                                .matches()))
                .check(PRODUCT);
    }

    @Test
    void shouldMarkEveryPackageForNullness() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
                .isNotEmpty()
                .allSatisfy(each -> assertThat(each.isAnnotatedWith(NullMarked.class))
                        .as(each.getName())
                        .isTrue());
    }
}
