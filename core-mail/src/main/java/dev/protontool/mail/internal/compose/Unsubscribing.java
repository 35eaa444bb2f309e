package dev.protontool.mail.internal.compose;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.UnsubscribeOptions;
import dev.protontool.mail.internal.arguments.Require;
import dev.protontool.safety.Address;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.net.URLDecoder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Reads List-Unsubscribe, and writes the request that its mailto: asks for. */
final class Unsubscribing {
  private static final String MAILTO = "mailto:";

  private Unsubscribing() {}

  static UnsubscribeOptions options(HeaderReport report) {
    HeaderReport.MailingList list = report.list();
    List<String> offered = list == null ? List.of() : list.unsubscribe();
    String mailto =
        offered.stream()
            .filter(uri -> uri.matches("(?i)" + MAILTO + ".+"))
            .findFirst()
            .orElse(null);
    List<String> urls = offered.stream().filter(uri -> uri.matches("(?i)https?://.+")).toList();
    HeaderReport.Alias alias = report.alias();
    String note;
    if (alias != null && alias.confirmed()) {
      note =
          "The subscriber is a SimpleLogin alias. Disabling the alias in SimpleLogin or Proton Pass stops this mail, and tells the sender nothing.";
    } else if (mailto != null) {
      note =
          "send=true mails the mailto request. It tells the sender that the address is read, so do not use it on spam.";
    } else {
      note =
          urls.isEmpty()
              ? "This message offers no way to unsubscribe."
              : "There is only a web address, for the owner to open.";
    }
    return new UnsubscribeOptions(
        report.ref(),
        mailto,
        urls,
        list != null && list.oneClick(),
        alias != null && alias.confirmed() ? alias.address() : null,
        note);
  }

  /** Only the address, subject and body are taken: a mailto: can also ask for copies to anyone. */
  static OutgoingMail request(HeaderReport report, Address from) {
    Require.that(!report.draft(), "This is a draft, not mail from a list.");
    String mailto = options(report).mailto();
    if (mailto == null) {
      throw new ToolException(
          ErrorCode.NOT_FOUND,
          "This message offers no address to unsubscribe by mail. Leave send out to see what it offers.");
    }
    String[] halves = mailto.substring(MAILTO.length()).split("\\?", 2);
    List<Address> to =
        Recipients.checked("List-Unsubscribe", List.of(new Address("", decoded(halves[0]))));
    String query = halves.length > 1 ? halves[1] : "";
    Composed mail =
        new Composed(
            from,
            to,
            List.of(),
            List.of(),
            List.of(),
            field(query, "subject"),
            Threading.NONE,
            Content.text(field(query, "body")));
    List<String> warnings =
        report.alias() == null
            ? List.of()
            : List.of(
                "The subscriber is a SimpleLogin alias, and this request comes from the owner's real address. Disabling the alias reveals nothing.");
    return new OutgoingMail(
        mail,
        "",
        Optional.of(report.ref()),
        Optional.empty(),
        warnings,
        List.of(),
        Optional.empty(),
        Optional.empty(),
        true);
  }

  private static String field(String query, String name) {
    return Arrays.stream(query.split("&", -1))
        .filter(pair -> pair.matches("(?i)" + name + "=.+"))
        .map(pair -> decoded(pair.substring(name.length() + 1)))
        .findFirst()
        .orElse("unsubscribe");
  }

  /** In a mailto: a plus is a plus, and a stray percent sign is common. */
  private static String decoded(String text) {
    return URLDecoder.decode(
        text.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }
}
