package dev.protontool.mail.internal.reading.headers;

import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.HeaderReport.Alias;
import dev.protontool.mail.HeaderReport.Header;
import dev.protontool.mail.HeaderReport.MailingList;
import dev.protontool.mail.HeaderReport.Proton;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.mime.Addresses;
import dev.protontool.mail.internal.mime.HeaderText;
import dev.protontool.mail.internal.mime.Headers;
import dev.protontool.mail.internal.mime.Headers.Field;
import dev.protontool.mail.internal.mime.MailDates;
import dev.protontool.mail.internal.mime.MessageIds;
import dev.protontool.mail.internal.mime.RawMessage;
import dev.protontool.mail.internal.model.Domains;
import dev.protontool.safety.Address;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes the result of {@code get_headers}. */
public final class HeaderReports {
  private static final int MAX_RAW_CHARS = 20_000;
  private static final int MAX_VALUE_CHARS = 4_000;
  private static final int MAX_ENTRIES = 200;
  private static final String SIMPLELOGIN = "simplelogin.co";
  private static final Pattern BRACKETED = Pattern.compile("<([^<>]++)>");

  private final Headers headers;
  private final @Nullable String bodyCharset;
  private boolean cut;

  private HeaderReports(Headers headers) {
    this.headers = headers;
    bodyCharset = RawMessage.charsetIn(headers);
  }

  public static HeaderReport of(
      MessageRef ref, boolean draft, byte[] headerBlock, boolean raw, String authservId) {
    return of(ref, draft, headerBlock, raw, authservId, null);
  }

  public static HeaderReport of(
      MessageRef ref,
      boolean draft,
      byte[] headerBlock,
      boolean raw,
      String authservId,
      @Nullable String caution) {
    return new HeaderReports(Headers.parse(headerBlock))
        .report(ref, draft, raw, authservId, caution);
  }

  private HeaderReport report(
      MessageRef ref, boolean draft, boolean raw, String authservId, @Nullable String caution) {
    ServerChecks checks = ServerChecks.in(headers, authservId);
    List<Address> from = addresses("From");
    List<Address> to = addresses("To");
    List<Address> cc = addresses("Cc");
    List<Address> bcc = addresses("Bcc");
    List<Address> replyTo = addresses("Reply-To");
    String returnPath = firstAddress("Return-Path");
    String subject = Objects.requireNonNullElse(text("Subject"), "");
    Alias alias = alias(checks);
    MailingList list = mailingList();
    List<Header> all = raw ? everyHeader() : null;

    List<String> notes = new ArrayList<>(Notes.onChecks(checks));
    notes.addAll(Notes.onSender(from, replyTo, returnPath, alias, checks));
    if (cut) {
      notes.add("The headers are too long to show in full. A mail client can show the rest.");
    }
    return new HeaderReport(
        ref,
        caution,
        checks.verdicts(),
        List.copyOf(notes),
        from.isEmpty() ? null : from.get(0),
        to,
        cc,
        bcc,
        replyTo,
        returnPath,
        firstAddress("X-Original-To", "Delivered-To"),
        subject,
        MailDates.parse(headers.wireValue("Date")),
        messageId("Message-ID"),
        messageId("In-Reply-To"),
        draft,
        list,
        proton(),
        alias,
        all);
  }

  private @Nullable Alias alias(ServerChecks checks) {
    if (headers.fields().stream()
        .noneMatch(field -> field.name().toLowerCase(Locale.ROOT).startsWith("x-simplelogin-"))) {
      return null;
    }
    boolean confirmed =
        checks.provenDomains().stream().anyMatch(domain -> Domains.isWithin(domain, SIMPLELOGIN));
    return new Alias(
        confirmed, firstAddress("X-Simplelogin-Envelope-To"), confirmed ? reverseAlias() : null);
  }

  /**
   * Headers from inside encrypted mail get past SimpleLogin, and Bridge copies them to the top. So
   * the address must stand alone in its header, and be at SimpleLogin's own domain unless the mail
   * was not encrypted and both headers agree on another.
   */
  private @Nullable String reverseAlias() {
    List<String> replyTo = addresses("Reply-To").stream().map(Address::address).distinct().toList();
    List<String> original =
        addresses("X-Pm-Original-From").stream().map(Address::address).distinct().toList();
    List<String> named = original.isEmpty() ? replyTo : original;
    if (named.size() != 1) {
      return null;
    }
    String domain = Domains.of(named.get(0));
    boolean agreed =
        !original.isEmpty()
            && replyTo.stream().map(Domains::of).toList().equals(List.of(domain))
            && headers.wireValues("X-Pm-Content-Encryption").stream()
                .noneMatch("end-to-end"::equalsIgnoreCase);
    return agreed || Domains.isWithin(domain, SIMPLELOGIN) ? named.get(0) : null;
  }

  private @Nullable MailingList mailingList() {
    String id = text("List-Id");
    List<String> unsubscribe =
        BRACKETED
            .matcher(shortened(HeaderText.decode(headers.wireValue("List-Unsubscribe"))))
            .results()
            .map(uri -> uri.group(1).replace(" ", ""))
            .toList();
    boolean oneClick =
        headers.wireValue("List-Unsubscribe-Post").equalsIgnoreCase("List-Unsubscribe=One-Click");
    return id == null && unsubscribe.isEmpty() ? null : new MailingList(id, unsubscribe, oneClick);
  }

  private @Nullable Proton proton() {
    Proton proton =
        new Proton(
            text("X-Pm-Origin"),
            text("X-Pm-Content-Encryption"),
            text("X-Pm-Transfer-Encryption"),
            text("X-Pm-Spamscore"),
            text("X-Pm-Spam-Action"));
    return proton.equals(new Proton(null, null, null, null, null)) ? null : proton;
  }

  private List<Header> everyHeader() {
    List<Header> all = new ArrayList<>();
    int room = MAX_RAW_CHARS;
    for (Field field : headers.fields()) {
      Header header = new Header(field.name(), shortened(HeaderText.decode(field.wireValue())));
      room -= header.name().length() + header.value().length() + "{name:,value:},".length();
      if (room < 0) {
        cut = true;
        break;
      }
      all.add(header);
    }
    return List.copyOf(all);
  }

  private List<Address> addresses(String name) {
    List<Address> all =
        headers.wireValues(name).stream().flatMap(wire -> Addresses.parse(wire).stream()).toList();
    cut |= all.size() > MAX_ENTRIES;
    return all.stream()
        .limit(MAX_ENTRIES)
        .map(entry -> new Address(shortened(entry.name()), shortened(entry.address())))
        .toList();
  }

  private @Nullable String firstAddress(String... names) {
    for (String name : names) {
      for (Address entry : Addresses.parse(headers.wireValue(name))) {
        if (!entry.address().isEmpty()) {
          return shortened(entry.address());
        }
      }
    }
    return null;
  }

  private @Nullable String messageId(String name) {
    List<String> ids = MessageIds.in(headers.wireValue(name));
    return ids.isEmpty() ? null : shortened(ids.get(0));
  }

  private @Nullable String text(String name) {
    String text = HeaderText.decode(headers.wireValue(name), bodyCharset);
    return text.isEmpty() ? null : shortened(text);
  }

  private String shortened(String text) {
    if (text.codePointCount(0, text.length()) <= MAX_VALUE_CHARS) {
      return text;
    }
    cut = true;
    return text.substring(0, text.offsetByCodePoints(0, MAX_VALUE_CHARS)) + "…";
  }
}
