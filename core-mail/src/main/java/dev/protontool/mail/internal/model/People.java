package dev.protontool.mail.internal.model;

import dev.protontool.safety.Address;
import dev.protontool.safety.shared.text.Accents;
import dev.protontool.safety.shared.text.Folding;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One address header.
 *
 * @param folded every entry as a row shows it, folded for searching, one to a line
 */
public record People(List<Address> addresses, String folded) implements Envelope.Shared {
  public static final People NOBODY = new People(List.of(), "");

  public static People of(List<Address> addresses) {
    return new People(List.copyOf(addresses), Accents.removed(withAccents(addresses)));
  }

  @Override
  public int bytes() {
    int bytes = 24 + Footprint.ofList(addresses.size()) + Footprint.of(folded);
    for (Address entry : addresses) {
      bytes += 24 + Footprint.of(entry.name()) + Footprint.of(entry.address());
    }
    return bytes;
  }

  /** Asked of every header that is cached, and a string remembers its own. */
  @Override
  public int hashCode() {
    return folded.hashCode();
  }

  /** Undo records hold fingerprints of this form. */
  public String withAccents() {
    return withAccents(addresses);
  }

  private static String withAccents(List<Address> addresses) {
    return addresses.stream().map(People::spellings).collect(Collectors.joining("\n"));
  }

  /** A name that is shown in quotes is found with them and without. */
  private static String spellings(Address entry) {
    String plain = Folding.of(entry.name() + " <" + entry.address() + ">");
    String shown = entry.toString();
    return shown.startsWith("\"") ? plain + "\n" + Folding.of(shown) : plain;
  }
}
