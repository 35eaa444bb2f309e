package dev.protontool.acceptance;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** The documented Java API, a line for each thing that a program could depend on. */
final class PublicApi {
  private static final Set<String> PACKAGES =
      Set.of(
          "dev.protontool.safety",
          "dev.protontool.mail",
          "dev.protontool.pass",
          "dev.protontool.sandbox",
          "dev.protontool.sandbox.pass");

  private PublicApi() {}

  /** Prints the baseline of a release, from its folders of classes. */
  public static void main(String[] folders) {
    of(new ClassFileImporter().importPaths(folders)).forEach(System.out::println);
  }

  static Set<String> of(JavaClasses classes) {
    List<JavaClass> types =
        classes.stream()
            .filter(type -> PACKAGES.contains(type.getPackageName()) && isReachable(type))
            .toList();
    Set<JavaClass> taken =
        types.stream()
            .filter(type -> !type.isRecord())
            .flatMap(type -> type.getMethods().stream())
            .filter(PublicApi::isVisible)
            .flatMap(method -> method.getParameterTypes().stream())
            .flatMap(parameter -> parameter.getAllInvolvedRawTypes().stream())
            .collect(Collectors.toSet());
    Set<String> lines = new TreeSet<>();
    for (JavaClass type : types) {
      lines.add(type.getName() + (type.isInterface() ? " interface" : " class"));
      type.getAllClassesSelfIsAssignableTo().stream()
          .filter(
              parent ->
                  !parent.equals(type)
                      && (types.contains(parent)
                          || parent
                              .getName()
                              .matches("java.lang.(AutoCloseable|Record|RuntimeException)")))
          .forEach(parent -> lines.add(type.getName() + " is " + parent.getName()));
      type.getMembers().stream()
          .filter(
              member -> isVisible(member) && !member.getName().matches("equals|hashCode|toString"))
          // A record may gain components, unless programs hand it in and it has no builder.
          .filter(
              member ->
                  !member.getName().equals("<init>")
                      || !type.isRecord()
                      || (taken.contains(type) && type.tryGetMethod("builder").isEmpty()))
          .forEach(member -> lines.add(type.getName() + " " + signature(member)));
    }
    return lines.stream()
        .map(line -> line.replaceAll("dev\\.protontool\\.|java\\.(lang|util)\\.", ""))
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private static String signature(JavaMember member) {
    String modifier =
        member.getModifiers().contains(JavaModifier.STATIC)
            ? "static "
            : member.getModifiers().contains(JavaModifier.ABSTRACT) ? "abstract " : "";
    if (member instanceof JavaCodeUnit code) {
      return "%s%s(%s) %s%s"
          .formatted(
              modifier,
              code.getName(),
              code.getParameterTypes().stream()
                  .map(JavaType::getName)
                  .collect(Collectors.joining(", ")),
              code.getReturnType().getName(),
              code.getExceptionTypes().stream()
                  .map(thrown -> " throws " + thrown.getName())
                  .collect(Collectors.joining()));
    }
    return modifier + member.getName() + " " + ((JavaField) member).getType().getName();
  }

  private static boolean isReachable(JavaClass type) {
    return type.getModifiers().contains(JavaModifier.PUBLIC)
        && type.getEnclosingClass().map(PublicApi::isReachable).orElse(true);
  }

  private static boolean isVisible(JavaMember member) {
    return member.getModifiers().contains(JavaModifier.PUBLIC)
        && !member.getModifiers().contains(JavaModifier.SYNTHETIC);
  }
}
