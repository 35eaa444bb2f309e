package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Rule;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The owner's addresses, and the rule that mail is from one of them. */
public final class Senders implements Rule {
  static final String ADDRESS = "[^\\s@<>]+@[^\\s@<>*]+";

  private final List<String> addresses;
  private final Optional<String> aliasOwner;

  public Senders(Settings settings) {
    List<String> more = settings.words(Setting.PROTON_ALLOWED_SENDERS);
    if (!more.stream().allMatch(address -> address.matches(ADDRESS))) {
      throw settings.invalid(Setting.PROTON_ALLOWED_SENDERS, "bare addresses, separated by commas");
    }
    aliasOwner = settings.text(Setting.PROTON_ALIAS_FROM);
    if (!aliasOwner.stream().allMatch(address -> address.matches(ADDRESS))) {
      throw settings.invalid(Setting.PROTON_ALIAS_FROM, "one bare address");
    }
    // Some servers take a login that is no address.
    Stream<String> user =
        settings.text(Setting.PROTON_USER).stream().filter(name -> name.matches(ADDRESS));
    addresses =
        Stream.of(user, more.stream(), aliasOwner.stream()).flatMap(all -> all).distinct().toList();
  }

  /** The sender when none is named. */
  public String usual() {
    if (addresses.isEmpty()) {
      throw new ToolException(
          ErrorCode.NOT_CONFIGURED,
          "PROTON_USER is not an address, so put the address to send from in PROTON_ALLOWED_SENDERS.");
    }
    return addresses.get(0);
  }

  public List<String> all() {
    return addresses;
  }

  public Optional<String> aliasOwner() {
    return aliasOwner;
  }

  /** The owner's address that mail to this one reaches, whatever its letter case or +tag. */
  public Optional<String> own(String address) {
    String canonical = AddressSpellings.canonical(address);
    return addresses.stream()
        .filter(own -> AddressSpellings.canonical(own).equals(canonical))
        .findFirst();
  }

  @Override
  public void check(Action<?> action) {
    if (action instanceof Outgoing mail
        && addresses.stream().noneMatch(mail.sender()::equalsIgnoreCase)
        && !mail.keepsAnAddressInUse()) {
      throw new ToolException(
          ErrorCode.SENDER_NOT_ALLOWED,
          "Mail can be from %s only. The owner can add an address to PROTON_ALLOWED_SENDERS."
              .formatted(String.join(", ", addresses)));
    }
  }
}
