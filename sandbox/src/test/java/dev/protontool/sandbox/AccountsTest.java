package dev.protontool.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.sandbox.GeneratedAccount.Truth;
import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.internet.InternetAddress;
import jakarta.mail.internet.MimeMessage;
import java.io.ByteArrayInputStream;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The made-up mail is read back with Jakarta Mail, which had no part in writing it. */
class AccountsTest {
  private static final Pattern TOTAL = Pattern.compile("Total due: ([\\d,.]+) EUR");

  @ParameterizedTest
  @CsvSource({
    "2026-07-01T00:00:00, 2026-07-01",
    "2027-01-01T00:05:00, 2027-01-01",
    "2026-12-31T23:59:59, 2026-10-01"
  })
  void theQuartersInvoicesAddUpOnAnyDay(LocalDateTime time, LocalDate quarter) throws Exception {
    Instant now = time.atZone(ZoneId.systemDefault()).toInstant();
    Instant start = quarter.atStartOfDay(ZoneId.systemDefault()).toInstant();
    List<BigDecimal> totals = new ArrayList<>();
    for (SandboxMessage message : SampleAccount.messages(now)) {
      assertThat(message.arrived()).isBeforeOrEqualTo(now);
      MimeMessage mail = parse(message);
      if (sender(mail).getAddress().equals(SampleAccount.ACCOUNTANT)
          && !message.arrived().isBefore(start)
          && mail.getContent() instanceof Multipart parts) {
        Matcher total =
            TOTAL.matcher(new String(parts.getBodyPart(1).getInputStream().readAllBytes(), UTF_8));
        assertThat(total.find()).isTrue();
        totals.add(new BigDecimal(total.group(1).replace(",", "")));
      }
    }
    assertThat(totals).hasSize(4);
    assertThat(totals.stream().reduce(BigDecimal::add)).contains(SampleAccount.invoiceTotal());
  }

  @Test
  void theSampleIsEncodedSoThatBridgesSearchMissesItsJapanese() throws Exception {
    List<SandboxMessage> messages = SampleAccount.messages(BridgeFixture.NOON);
    List<String> subjects = new ArrayList<>();
    for (SandboxMessage message : messages) {
      assertThat(new String(message.raw(), UTF_8)).isASCII();
      subjects.add(parse(message).getSubject());
    }
    assertThat(subjects).contains("請求書の送付先について", "Überweisung der Nebenkosten für das Büro");
    try (SandboxBridge bridge = SandboxBridge.start(messages);
        BareClient client = BareClient.loggedIn(bridge)) {
      assertThat(client.ask("EXAMINE \"All Mail\"")).contains("* " + messages.size() + " EXISTS");
      assertThat(client.ask("SEARCH TEXT \"請求書\"")).startsWith("* SEARCH\r\n");
    }
  }

  @Test
  void generatedMailSaysWhatItsTruthSays() throws Exception {
    GeneratedAccount account = GeneratedAccount.of(200, 7);
    Iterator<SandboxMessage> messages = account.iterator();
    for (Truth truth : account.truths()) {
      SandboxMessage message = messages.next();
      MimeMessage mail = parse(message);
      Part body = mail.getContent() instanceof Multipart parts ? parts.getBodyPart(0) : mail;
      assertThat(message.folder()).isEqualTo(truth.folder());
      assertThat(mail.getSubject()).isEqualTo(truth.subject()).endsWith("#" + truth.thread());
      assertThat(sender(mail).getPersonal() + " <" + sender(mail).getAddress() + ">")
          .isEqualTo(truth.from());
      assertThat((String) body.getContent()).contains(truth.reference());
      assertThat(mail.getHeader("In-Reply-To") == null).isEqualTo(truth.thread() == truth.number());
    }
    assertThat(messages.hasNext()).isFalse();
  }

  @Test
  void theSameSeedGivesTheSameAccount() {
    assertThat(GeneratedAccount.of(50, 1).iterator().next().raw())
        .isEqualTo(GeneratedAccount.of(50, 1).iterator().next().raw())
        .isNotEqualTo(GeneratedAccount.of(50, 2).iterator().next().raw());
  }

  private static MimeMessage parse(SandboxMessage message) throws MessagingException {
    return new MimeMessage(null, new ByteArrayInputStream(message.raw()));
  }

  private static InternetAddress sender(MimeMessage mail) throws MessagingException {
    return (InternetAddress) mail.getFrom()[0];
  }
}
