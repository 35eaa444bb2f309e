package dev.protontool.mail.internal.compose;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.internal.compose.verbatim.Transcript;
import dev.protontool.mail.internal.html.QuotedHtml;
import dev.protontool.mail.internal.html.VerbatimHtml;
import dev.protontool.mail.internal.model.Link;
import dev.protontool.mail.internal.model.Part;
import dev.protontool.mail.internal.view.Owner;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.intake.AddressSpellings;
import dev.protontool.safety.shared.outgoing.Senders;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The message that a mail answers or passes on. It tells what in that mail is nothing new, and so
 * need not be read before a yes. Each thing is compared, since a draft can have been edited.
 */
final class EarlierMail {
  private static final Pattern BLANKS = Pattern.compile("[\\s\\u00A0]+");

  /** A text without the quotation that ends it. */
  record Unquoted(String words, int lines) {}

  private final Original original;
  private final List<Address> named;
  private final boolean everyoneHasIt;

  /** The model can write to the owner unasked, so what came from the owner may be the model's. */
  private final boolean byAnother;

  EarlierMail(Original original, List<String> recipients, Senders senders, Owner owner) {
    HeaderReport report = original.report();
    this.original = original;
    named =
        Stream.of(
                Stream.ofNullable(report.from()).toList(),
                report.replyTo(),
                report.to(),
                report.cc(),
                report.bcc())
            .flatMap(List::stream)
            .toList();
    Set<String> holders =
        Stream.concat(
                named.stream().map(Address::address),
                Stream.ofNullable(report.alias())
                    .flatMap(alias -> Stream.ofNullable(alias.reverseAlias())))
            .map(AddressSpellings::withTag)
            .collect(Collectors.toSet());
    byAnother = !report.draft() && Stream.ofNullable(report.from()).noneMatch(owner::has);
    // A draft that was moved names recipients too, and they have never seen it.
    boolean wasSent = byAnother || original.message().copy().mailbox().role() == Role.SENT;
    everyoneHasIt =
        recipients.stream()
            .allMatch(
                one ->
                    senders.own(one).isPresent()
                        || (wasSent && holders.contains(AddressSpellings.withTag(one))));
  }

  /** Empty unless the text ends with exactly this message, and every recipient has that. */
  Optional<Unquoted> unquoted(String text) {
    if (!everyoneHasIt) {
      return Optional.empty();
    }
    List<String> lines = text.lines().toList();
    return Stream.<Supplier<Stream<String>>>of(this::quotedAsText, this::quotedAsPage)
        .flatMap(
            quoted ->
                without(
                    lines,
                    quoted.get().map(EarlierMail::bare).filter(line -> !line.isEmpty()).toList())
                    .stream())
        .findFirst();
  }

  boolean names(Address entry) {
    return (everyoneHasIt || byAnother) && named.contains(entry);
  }

  boolean accountsFor(Threading threading) {
    return threading.equals(Threading.forwarding(original.headers()))
        || ((everyoneHasIt || byAnother)
            && threading.equals(Threading.answering(original.headers())));
  }

  boolean embeds(Part picture) {
    return original.message().envelope().layout().files().stream()
        .anyMatch(file -> file.part().contentId().equals(picture.contentId()));
  }

  /** Those of another's making: a newsletter's links nearly all lead through a tracker. */
  List<Link> links() {
    return byAnother && isPage() ? Transcript.of(original.whole()).links() : List.of();
  }

  private boolean isPage() {
    return original.message().envelope().layout().body().stream().anyMatch(Body::isHtml);
  }

  private Stream<String> quotedAsText() {
    return original.body().get().text().lines().map(line -> "> " + line);
  }

  private Stream<String> quotedAsPage() {
    return isPage()
        ? VerbatimHtml.of(QuotedHtml.inReply("", Body.of(original.whole()).asHtml())).text().lines()
        : Stream.empty();
  }

  private Optional<Unquoted> without(List<String> lines, List<String> quoted) {
    int end = lines.size();
    for (int at = quoted.size() - 1; at >= 0; at--) {
      end = lastFilledBefore(lines, end);
      if (end < 0 || !bare(lines.get(end)).equals(quoted.get(at))) {
        return Optional.empty();
      }
    }
    int above = lastFilledBefore(lines, end);
    if (above >= 0 && bare(lines.get(above)).equals(bare(ReplyWriter.attribution(original)))) {
      end = above;
    }
    return quoted.isEmpty()
        ? Optional.empty()
        : Optional.of(new Unquoted(String.join("\n", lines.subList(0, end)), quoted.size()));
  }

  private static int lastFilledBefore(List<String> lines, int end) {
    int at = end - 1;
    while (at >= 0 && bare(lines.get(at)).isEmpty()) {
      at--;
    }
    return at;
  }

  /** An empty line of a quotation is an empty line. */
  private static String bare(String line) {
    String bare = BLANKS.matcher(line).replaceAll(" ").strip();
    return bare.equals(">") ? "" : bare;
  }
}
