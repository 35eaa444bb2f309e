package dev.protontool.mail.internal.reading.headers;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.HeaderReport;
import dev.protontool.mail.HeaderReport.Alias;
import dev.protontool.mail.HeaderReport.Verdicts;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.reading.headers.AuthResults.Check;
import dev.protontool.safety.Json;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeaderReportsTest {
  private static final MessageRef REF = new MessageRef("INBOX", 7, 1L);
  private static final String PROTON = "mail.protonmail.ch";
  private static final String RESULTS = "Authentication-Results: " + PROTON + "; ";
  private static final String RECEIVED = "Received: from a.example by b.example with ESMTPS\n";
  private static final Verdicts NONE = new Verdicts(null, null, null, null);

  @Test
  void aGoodMessageHasFourVerdictsAndNoNotes() {
    HeaderReport report =
        report(
            """
            Return-Path: <b@bounce.shop.example>
            Authentication-Results: mailin012.protonmail.ch; dkim=pass header.d=mailer.example
            Authentication-Results: mail.protonmail.ch 1; DKIM=Pass header.d=shop.example
            Authentication-Results: mail.protonmail.ch; spf = pass;
              dmarc=pass (p=none) header.from=shop.example; arc=none
            Received: from a.example
            From: Shop <news@shop.example>
            Subject: =?utf-8?q?M=C3=A4rz?=
            List-Unsubscribe: <mailto:u@shop.example>, <https://shop.example/u>
            X-Pm-Origin: external
            """);
    assertThat(Json.of(report))
        .startsWith("{\"untrusted\":")
        .endsWith(
            """
            "folder":"INBOX","uid":7,"uidvalidity":1,\
            "verdicts":{"spf":"pass","dkim":"pass","dmarc":"pass","arc":"none"},"notes":[],\
            "from":"Shop <news@shop.example>","return_path":"b@bounce.shop.example",\
            "subject":"März",\
            "list":{"unsubscribe":["mailto:u@shop.example","https://shop.example/u"]},\
            "proton":{"origin":"external"}}\
            """);
  }

  @Test
  void forgedVerdictsDoNotCountAndFailuresAreNoted() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("/samples/forged-verdict.eml")) {
      HeaderReport report = HeaderReports.of(REF, false, in.readAllBytes(), false, PROTON);
      assertThat(report.verdicts()).isEqualTo(new Verdicts("fail", null, "fail", null));
      assertThat(String.join(" ", report.notes()))
          .contains("SPF failed", "DMARC failed", "no verdict for DKIM, ARC", "Return-Path domain");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        RESULTS + "dmarc=pass\n",
        RECEIVED + RESULTS + "dmarc=pass\n",
        "Authentication-Results: mail.protonmail.ch.evil.example; dmarc=pass\n" + RECEIVED,
        "Authentication-Results: (mail.protonmail.ch) evil.example; dmarc=pass\n" + RECEIVED,
        "ARC-" + RESULTS + "dmarc=pass\n" + RECEIVED,
        "X-Pm-Origin: import\n" + RESULTS + "dmarc=pass\n" + RECEIVED,
        "X-Pm-Origin: internal\nX-Pm-Origin: external\n" + RESULTS + "dmarc=pass\n" + RECEIVED,
        "X-Pm-Origin: internal\nX-Pm-Content-Encryption: end-to-end\n"
            + (RESULTS + "dmarc=pass\n" + RECEIVED),
        RESULTS + "dmarc=pass\n" + RECEIVED + RESULTS + "dmarc=fail\n",
        RESULTS
            + "dmarc=pass header.from=bank.example\n"
            + (RECEIVED + RESULTS + "dmarc=pass header.from=evil.example\n")
      })
  void resultsThatASenderCouldHaveWrittenGiveNoVerdict(String block) {
    assertThat(report(block).verdicts()).isEqualTo(NONE);
    assertThat(report(block).notes()).anyMatch(note -> note.contains("no verdict"));
  }

  @Test
  void anOrdinaryHostMayDeliverLocallyAboveItsResults() {
    String block =
        "Received: from mx.host.example by box with LMTP id 1\n"
            + "Authentication-Results: mx.host.example; spf=softfail\n"
            + RECEIVED
            + "Authentication-Results: mx.host.example; dkim=pass\n";
    assertThat(
            HeaderReports.of(REF, false, block.getBytes(UTF_8), false, "MX.host.example")
                .verdicts())
        .isEqualTo(new Verdicts("softfail", null, null, null));
  }

  @Test
  void aliasMailIsDescribedOnlyWhenTheServerSawSimpleLogin() {
    String rest =
        RECEIVED
            + """
            Return-Path: <sl@simplelogin.co>
            From: news@shop.example
            Reply-To: reverse@simplelogin.co
            X-SimpleLogin-Envelope-To: alias@slmail.example
            """;
    HeaderReport real = report(passesFor("simplelogin.co") + rest);
    assertThat(real.alias())
        .isEqualTo(new Alias(true, "alias@slmail.example", "reverse@simplelogin.co"));
    assertThat(String.join(" ", real.notes())).contains("say nothing").doesNotContain("differ");

    HeaderReport claimed = report(passesFor("notsimplelogin.co") + rest);
    assertThat(claimed.alias()).isEqualTo(new Alias(false, "alias@slmail.example", null));
    for (String planted :
        List.of("X-Pm-Original-From: evil@x.example\n", "Reply-To: evil@simplelogin.co\n")) {
      assertThat(report(passesFor("simplelogin.co") + rest + planted).alias().reverseAlias())
          .isNull();
    }
    assertThat(String.join(" ", claimed.notes())).contains("do not confirm", "Return-Path");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "dmarc=pass header.from=evil.example; dkim=pass header.d=evil.example|dkim=pass header.d=simplelogin.co|pass|pass",
        "dmarc=pass header.from=evil.example; dkim=none|dkim=pass header.d=simplelogin.co|none|pass",
        "dmarc=fail header.from=simplelogin.co; dkim=fail|dkim=pass header.d=simplelogin.co|fail|fail",
        "dmarc=none header.from=evil.example|dkim=pass header.d=simplelogin.co||none",
        "dmarc=pass header.from=evil.example|dmarc=pass header.from=simplelogin.co; dkim=pass header.d=simplelogin.co||"
      })
  void aSendersResultsBesideProtonsConfirmNothing(
      String protons, String senders, String dkim, String dmarc) {
    String alias = "X-SimpleLogin-Envelope-To: a@slmail.example\nReply-To: evil@simplelogin.co\n";
    String flood = (RESULTS + senders + "\n").repeat(200);

    for (String results :
        List.of(RESULTS + protons + "\n" + flood, flood + RESULTS + protons + "\n")) {
      HeaderReport report = report(results + RECEIVED + alias);
      assertThat(report.verdicts()).isEqualTo(new Verdicts(null, dkim, dmarc, null));
      assertThat(report.alias()).isEqualTo(new Alias(false, "a@slmail.example", null));
    }
  }

  private static String passesFor(String domain) {
    return RESULTS
        + "dkim=pass header.d="
        + domain
        + "\n"
        + RESULTS
        + "dmarc=pass header.from="
        + domain
        + "\n";
  }

  @Test
  void rawHeadersAreCapped() {
    byte[] block = "X-Filler: words\n".repeat(50_000).getBytes(UTF_8);
    HeaderReport report = HeaderReports.of(REF, true, block, true, PROTON);
    assertThat(report.headers()).hasSizeBetween(500, 1000);
    assertThat(report.notes()).anyMatch(note -> note.contains("too long"));
  }

  @Property(seed = "3", tries = 500)
  void nothingInACommentOrQuotedStringChangesAResult(@ForAll("scraps") String words) {
    String escaped = words.replaceAll("[\\\\\"()]", "\\\\$0");
    String wire =
        "(%s) host; spf=fail (a (%s)) smtp.mailfrom=\"%s\"@x.example"
            .formatted(escaped, escaped, escaped);
    assertThat(AuthResults.parse(wire).authservId()).isEqualTo("host");
    assertThat(AuthResults.parse(wire).checks())
        .containsExactly(new Check("spf", "fail", "x.example"));
  }

  @Property(seed = "4", tries = 500)
  void nothingBelowTheReceivedLineAddsOrImprovesAVerdict(@ForAll("scraps") String words) {
    assertThat(report(RESULTS + "dmarc=fail\n" + RECEIVED + RESULTS + words + "\n").verdicts())
        .isEqualTo(new Verdicts(null, null, "fail", null));
  }

  @Provide
  Arbitrary<String> scraps() {
    return Arbitraries.of("dkim=pass", "dmarc=pass", " header.d=a", ";", "(", ")", "\"", "\\", " ")
        .list()
        .ofMaxSize(20)
        .map(list -> String.join("", list));
  }

  private static HeaderReport report(String block) {
    return HeaderReports.of(REF, false, block.getBytes(UTF_8), false, PROTON);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          imap.gmail.com      | mx.google.com; spf=pass; dmarc=fail | mx.google.com
          imap.mail.yahoo.com | atlas2.mail.yahoo.com; spf=pass; dmarc=fail | atlas2.mail.yahoo.com
          imap.fastmail.com   | mx3.messagingengine.com; x-csa=none/mx3.messagingengine.com; dkim=none; spf=pass; dmarc=fail | mx3.messagingengine.com
          imap.mail.me.com    | dmarc.icloud.com; dmarc=fail/dkim-verifier.icloud.com; dkim=none/spf.icloud.com; spf=pass | dkim-verifier.icloud.com
          """)
  void aKnownHostsResultsCountBelowItsReceivedLinesAndASendersBesideThemDoNot(
      String host, String own, String forgedId) {
    String name = "Authentication-Results: ";
    String block =
        RECEIVED
            + RECEIVED
            + name
            + own.replace("/", "\n" + name)
            + "\n"
            + name
            + forgedId
            + "; dkim=pass\n";

    Verdicts verdicts =
        HeaderReports.of(REF, false, block.getBytes(UTF_8), false, Provider.authservIdOf(host))
            .verdicts();

    assertThat(verdicts).extracting(Verdicts::spf, Verdicts::dmarc).containsExactly("pass", "fail");
    assertThat(verdicts.dkim()).isNotEqualTo("pass");
  }
}
