package dev.protontool.acceptance;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import com.tngtech.archunit.library.dependencies.SlicesRuleDefinition;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ModuleRulesTest {
  private static final String SAFETY = "dev.protontool.safety..";
  private static final String CORE_MAIL = "dev.protontool.mail..";
  private static final String CORE_PASS = "dev.protontool.pass..";
  private static final String MCP_PASS = "dev.protontool.mcp.pass..";
  private static final String MCP_COMMON = "dev.protontool.mcp.common..";
  private static final String MCP_MAIL = "dev.protontool.mcp.mail..";
  private static final String CLI = "dev.protontool.cli..";
  private static final String SANDBOX = "dev.protontool.sandbox..";
  private static final String EXAMPLES = "dev.protontool.examples..";

  private static final Map<String, List<String>> MAY_USE =
      Map.of(
          SAFETY, List.of(),
          SANDBOX, List.of(),
          CORE_MAIL, List.of(SAFETY),
          CORE_PASS, List.of(SAFETY),
          MCP_PASS, List.of(SAFETY, CORE_PASS, MCP_COMMON),
          MCP_COMMON, List.of(SAFETY),
          MCP_MAIL, List.of(SAFETY, CORE_MAIL, MCP_COMMON),
          CLI, List.of(SAFETY, CORE_MAIL, CORE_PASS, SANDBOX),
          EXAMPLES, List.of(SAFETY, CORE_MAIL, CORE_PASS, SANDBOX));

  private static final Map<String, String> LIBRARY_OWNERS =
      Map.of(
          "jakarta.mail..",
          CORE_MAIL,
          "org.eclipse.angus..",
          CORE_MAIL,
          "org.apache.pdfbox..",
          CORE_MAIL,
          "org.jsoup..",
          CORE_MAIL,
          "org.freedesktop..",
          CORE_MAIL,
          "org.apache.poi..",
          CORE_MAIL,
          "org.apache.tika..",
          CORE_MAIL,
          "org.commonmark..",
          CORE_MAIL,
          "picocli..",
          CLI);

  private static final List<String> MAIL_LAYERS =
      List.of(
          "arguments model",
          "network credentials html rtf mime prose documents imap smtp",
          "store",
          "view",
          "query",
          "reading changes compose export",
          "later",
          "account");

  /**
   * They stand beside the records that users import, and call the packages that use those records.
   */
  private static final Set<String> ENTRY_POINTS =
      Set.of(
          "mail.Mail",
          "mail.Bulk",
          "mail.FrontEnd",
          "mail.Later",
          "mail.Accounts",
          "mail.MergedSearch",
          "mail.MailSetup",
          "pass.Pass",
          "safety.Json");

  static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(location -> !location.contains("/test-classes/"))
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("dev.protontool");

  @Test
  void everyClassBelongsToAModuleThatTheRulesKnow() {
    assertThat(PRODUCT).allMatch(resideInAnyPackage(MAY_USE.keySet().toArray(String[]::new)));
  }

  @Test
  void aModuleUsesOnlyTheModulesBelowIt() {
    MAY_USE.forEach(
        (module, allowed) ->
            noClasses()
                .that()
                .resideInAPackage(module)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                    MAY_USE.keySet().stream()
                        .filter(other -> !other.equals(module) && !allowed.contains(other))
                        .toArray(String[]::new))
                .check(PRODUCT));
  }

  @Test
  void eachLibraryIsUsedByOneModule() {
    LIBRARY_OWNERS.forEach((library, owner) -> staysInside(owner, library));
  }

  @Test
  void noModuleUsesAnothersInternals() {
    for (String module : MAY_USE.keySet()) {
      staysInside(module, module + "internal..");
    }
  }

  @Test
  void coreMailIsBuiltInLayers() {
    for (int layer = 0; layer < MAIL_LAYERS.size() - 1; layer++) {
      noClasses()
          .that()
          .resideInAnyPackage(mailPackages(MAIL_LAYERS.subList(layer, layer + 1)))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(mailPackages(MAIL_LAYERS.subList(layer + 1, MAIL_LAYERS.size())))
          .check(PRODUCT);
    }
    assertThat(PRODUCT.that(resideInAnyPackage("dev.protontool.mail.internal..")))
        .allMatch(resideInAnyPackage(mailPackages(MAIL_LAYERS)));
  }

  @Test
  void whatReadsGetsItsMailFromTheViewAlone() {
    noClasses()
        .that()
        .resideInAnyPackage(mailPackages(List.of("query reading export")))
        .should()
        .dependOnClassesThat()
        .haveSimpleName("MailStore")
        .check(PRODUCT);
  }

  @Test
  void noPackagesFormACycle() {
    SlicesRuleDefinition.slices()
        .assignedFrom(
            new SliceAssignment() {
              @Override
              public SliceIdentifier getIdentifierOf(JavaClass type) {
                String outermost = type.getName().replaceFirst("\\$.*", "");
                return SliceIdentifier.of(
                    ENTRY_POINTS.contains(outermost.replace("dev.protontool.", ""))
                        ? outermost
                        : type.getPackageName());
              }

              @Override
              public String getDescription() {
                return "packages, with each entry point above its own";
              }
            })
        .should()
        .beFreeOfCycles()
        .check(PRODUCT);
  }

  @Test
  void examplesUseOnlyThePublicApi() {
    noClasses()
        .that()
        .resideInAPackage(EXAMPLES)
        .should()
        .dependOnClassesThat()
        .resideInAPackage("dev.protontool..internal..")
        .orShould()
        .dependOnClassesThat()
        .resideInAPackage("dev.protontool.safety.shared..")
        .check(PRODUCT);
  }

  @Test
  void thePublicApiShowsNoLibraryTypeAndNoInternalOfACore() {
    assertThat(
            PRODUCT.stream()
                .filter(resideInAnyPackage(SAFETY, CORE_MAIL, CORE_PASS))
                .filter(type -> !type.getPackageName().matches(".*\\.(internal|shared)\\b.*"))
                .filter(type -> isVisible(type.getModifiers()))
                .flatMap(ModuleRulesTest::typesShownBy)
                .distinct())
        .isNotEmpty()
        .allMatch(resideInAnyPackage("java..", SAFETY, CORE_MAIL, CORE_PASS))
        .noneMatch(
            resideInAnyPackage(
                "dev.protontool.mail..internal..", "dev.protontool.pass..internal.."));
  }

  @Test
  void everyPackageIsNullMarked() {
    assertThat(PRODUCT).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
  }

  private static String[] mailPackages(List<String> layers) {
    return layers.stream()
        .flatMap(layer -> Stream.of(layer.split(" ")))
        .map(name -> "dev.protontool.mail.internal." + name + "..")
        .toArray(String[]::new);
  }

  private static void staysInside(String module, String used) {
    noClasses()
        .that()
        .resideOutsideOfPackage(module)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(used)
        .check(PRODUCT);
  }

  private static Stream<JavaClass> typesShownBy(JavaClass type) {
    Stream<JavaClass> inherited =
        Stream.concat(type.getSuperclass().stream(), type.getInterfaces().stream())
            .map(JavaType::getAllInvolvedRawTypes)
            .flatMap(Set::stream);
    Stream<JavaClass> declared =
        type.getMembers().stream()
            .filter(member -> isVisible(member.getModifiers()))
            .flatMap(member -> member.getAllInvolvedRawTypes().stream());
    Stream<JavaClass> thrown =
        type.getCodeUnits().stream()
            .filter(unit -> isVisible(unit.getModifiers()))
            .flatMap(unit -> unit.getExceptionTypes().stream());
    return Stream.of(inherited, declared, thrown).flatMap(types -> types);
  }

  private static boolean isVisible(Set<JavaModifier> modifiers) {
    return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
  }
}
