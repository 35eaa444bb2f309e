package dev.protontool.mail.internal.account;

import dev.protontool.mail.HideChoice;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.model.Folders;
import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.view.HiddenNames;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.text.CommaList;
import dev.protontool.safety.shared.text.Folding;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What can be hidden in an account. The owner is at hand here, so messages name the folders. */
record SetupHidden(Folders folders) {
  /** The entries that there are, and then every folder and label that can be hidden. */
  List<HideChoice> choices(List<String> entries) {
    List<String> names = names();
    Map<Mailbox, String> folded =
        folders.all().stream()
            .collect(Collectors.toMap(mailbox -> mailbox, mailbox -> Folding.of(mailbox.name())));
    Stream<HideChoice> others =
        entries.stream()
            .filter(entry -> !names.contains(entry))
            .map(entry -> choice(entry, folders.all().stream()));
    // Matching every name against every mailbox would take seconds for thousands.
    Stream<HideChoice> own =
        names.stream()
            .map(
                name -> {
                  String part = Folding.of(name);
                  return choice(
                      name,
                      folders.all().stream()
                          .filter(mailbox -> folded.getOrDefault(mailbox, "").contains(part)));
                });
    return Stream.concat(others, own).toList();
  }

  /** The names in what was typed, where that of a folder needs no quotes round its commas. */
  List<String> namesIn(String typed) {
    return typed
        .lines()
        .flatMap(line -> CommaList.split(line, this::matches).stream())
        .distinct()
        .toList();
  }

  void requireUsable(List<String> entries) {
    for (String entry : entries) {
      Require.that(
          !hidesEverything(entry),
          "%s has \"%s\", which holds every message, so the assistant would see no mail at all. Take it out."
              .formatted(Setting.PROTON_HIDDEN_FOLDERS, entry));
      if (!matches(entry)) {
        Require.that(
            false,
            "%s has \"%s\", which matches nothing. Choose from: %s."
                .formatted(Setting.PROTON_HIDDEN_FOLDERS, entry, CommaList.join(names())));
      }
    }
  }

  private List<String> names() {
    return folders.all().stream()
        .filter(Mailbox::listed)
        .map(Mailbox::name)
        .filter(name -> !hidesEverything(name))
        .toList();
  }

  private boolean matches(String name) {
    return HiddenNames.of(List.of(name)).firstUnmatched(folders.all()).isEmpty();
  }

  private boolean hidesEverything(String name) {
    return HiddenNames.of(List.of(name)).coverEverything(folders.all());
  }

  private static HideChoice choice(String name, Stream<Mailbox> among) {
    HiddenNames hidden = HiddenNames.of(List.of(name));
    return new HideChoice(name, among.filter(hidden::covers).map(Mailbox::name).toList());
  }
}
