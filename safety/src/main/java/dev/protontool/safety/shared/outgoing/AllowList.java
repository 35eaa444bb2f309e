package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.StateFile;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The recipients that the owner has allowed: by the setting, and by {@code proton-tool allow}. */
public final class AllowList {
  public static final String FILE_NAME = "allowed.json";

  private static final String ENTRY = "[^\\s@<>*]*@[^\\s@<>*]+";

  record Stored(List<String> recipients) {}

  private static final StateFile.Section<Stored> SECTION =
      new StateFile.Section<>("allowed", Stored.class, new Stored(List.of()));

  private final List<String> configured;
  private final StateFile file;

  public AllowList(Settings settings) {
    configured = settings.words(Setting.PROTON_ALLOWED_RECIPIENTS);
    if (!configured.stream().allMatch(entry -> entry.matches(ENTRY))) {
      throw settings.invalid(
          Setting.PROTON_ALLOWED_RECIPIENTS, "addresses or @domains, separated by commas");
    }
    file = new StateFile(settings.home().path().resolve(FILE_NAME));
  }

  /** An address or {@code @domain} in the form in which it is kept. */
  public static String entry(String typed) {
    if (!typed.strip().matches(ENTRY)) {
      throw new ToolException(
          ErrorCode.BAD_ARGUMENT,
          "Give one address, such as sam@example.org, or a domain, such as @example.org.");
    }
    return AddressSpellings.withTag(typed);
  }

  /** Takes {@link #entry entries}, or the recipients of a message. */
  public void addAll(List<String> entries) {
    file.update(
        SECTION,
        stored ->
            new Stored(
                Stream.concat(
                        stored.recipients().stream(),
                        entries.stream().map(AddressSpellings::withTag))
                    .distinct()
                    .toList()));
  }

  /**
   * An address allows itself alone, with its own +tag or none: at a help desk or a forge, another
   * tag is another person's thread.
   */
  public boolean allows(String address) {
    return !Collections.disjoint(
        entries(),
        List.of(AddressSpellings.withTag(address), "@" + AddressSpellings.domainOf(address)));
  }

  /** Reads the file each time, so that a running server needs no restart. */
  List<String> entries() {
    return Stream.concat(configured.stream(), added().stream())
        .map(AddressSpellings::withTag)
        .toList();
  }

  private List<String> added() {
    try {
      return file.read(SECTION).recipients();
    } catch (ToolException e) {
      // An unreadable list allows nobody.
      return List.of();
    }
  }
}
