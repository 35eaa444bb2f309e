package dev.protontool.mail.internal.compose;

import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.mail.internal.compose.verbatim.TypedText;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.text.Invisible;
import dev.protontool.safety.shared.text.Legible;
import jakarta.mail.internet.AddressException;
import jakarta.mail.internet.InternetAddress;
import java.net.IDN;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes addresses strictly, so that the one checked by the rules is the one that gets the mail. */
public final class Recipients {
  /** No quotes, and neither % nor !, with which some servers would relay to another address. */
  private static final Pattern MAILBOX =
      Pattern.compile("([\\w#$&'*+/=?^`{|}~.-]{1,64})@([^@\\s]{1,255})");

  private static final Pattern DOMAIN = Pattern.compile("[A-Za-z0-9-]+(\\.[A-Za-z0-9-]+)+");

  private static final int LONGEST_NAME = 100;

  private Recipients() {}

  /** Reads what a caller typed; each entry may hold several addresses. */
  public static List<Address> typed(String argument, List<String> entries) {
    List<Address> all = new ArrayList<>();
    for (String entry : entries) {
      Require.that(
          entry.length() <= 20_000 && !entry.strip().matches("(?s).*\\p{Cc}.*"),
          argument + " must hold addresses on one line, separated by commas.");
      try {
        for (InternetAddress parsed : InternetAddress.parseHeader(entry, true)) {
          all.add(new Address(name(argument, parsed.getPersonal()), parsed.getAddress()));
        }
      } catch (AddressException e) {
        throw malformed(argument);
      }
    }
    return checked(argument, all);
  }

  /** No mail program shows more of a name, so the rest could only be padding or data. */
  private static String name(String argument, @Nullable String typed) {
    String name = TypedText.checked(argument, Headings.oneLine(Objects.toString(typed, "")));
    return Legible.cut(name.replaceAll("[\\p{Zs}\\u2800]{2,}", " "), LONGEST_NAME);
  }

  /** The same addresses in the form in which they are sent. */
  public static List<Address> checked(String where, List<Address> entries) {
    return entries.stream()
        .map(entry -> new Address(Headings.oneLine(entry.name()), mailbox(where, entry.address())))
        .toList();
  }

  private static String mailbox(String where, String address) {
    Matcher parts =
        MAILBOX.matcher(Normalizer.normalize(Invisible.without(address), Normalizer.Form.NFKC));
    try {
      String domain = parts.matches() ? IDN.toASCII(parts.group(2)) : "";
      if (DOMAIN.matcher(domain).matches() && !address.contains("=?")) {
        return parts.group(1) + "@" + domain;
      }
    } catch (IllegalArgumentException e) {
      // Not a domain name.
    }
    throw malformed(where);
  }

  private static ToolException malformed(String where) {
    return new ToolException(
        ErrorCode.BAD_ARGUMENT,
        where
            + " holds something that mail cannot be sent to. Write each address as sam@example.org or Sam <sam@example.org>, with plain ASCII before the @ and commas between them.");
  }
}
