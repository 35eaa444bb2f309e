package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.protontool.mail.internal.matching.Folding;
import dev.protontool.mail.servers.DovecotServer;
import dev.protontool.mail.servers.TestAccount;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Dovecot narrows a search, and never rules out a message that the client would have found. */
class ServerFilterTest extends AccountFixture {
  /** Letters in brackets or boxes, segmented digits, one-character digraphs and a dotless i. */
  private static final String FOUND_ONLY_AS_TYPED = "[🄀-🄩🄭🄮🅊-🅏🅪-🅬🆐🯰-🯹Ǆ-ǌǱ-ǳ𝚤]";

  private static DovecotServer server;

  @BeforeAll
  static void startServer(@TempDir Path folder) throws Exception {
    server = DovecotServer.start(folder);
  }

  @AfterAll
  static void stopServer() {
    if (server != null) {
      server.close();
    }
  }

  @Override
  TestAccount newAccount() {
    return server.newAccount();
  }

  @Test
  void onlyMailThatMayMatchIsLookedAtAndItsLabelsAreStillFound() {
    IntStream.range(0, 5).forEach(minute -> deliver("INBOX", minute, about("Lunch")));
    account().label(deliver("Archive", 9, about("Invoice 47").from("Zoë", "z@x.example")), "Work");

    for (Search.Builder search :
        List.of(
            Search.builder().subject("invoice 47"),
            Search.builder().from("Zoë <Z@x.example>"),
            Search.builder().from("zoë").to("me@proton"))) {
      AtomicLong lookedAt = new AtomicLong();
      List<Row> rows =
          mail()
              .search(search.allFolders(true).build(), (done, total, what) -> lookedAt.set(total))
              .messages();

      assertThat(rows).extracting(Row::alsoIn).containsExactly(List.of("Work"));
      assertThat(lookedAt).as("the message and its copy").hasValue(2);
    }
  }

  @Test
  void spellingsThatTheServersOwnSearchMissesAreFound() {
    List<String> subjects =
        List.of(
            "Grosse Kaffee-Quiz",
            encoded("Große Kaf\u00adfee\u2010Qu\u200biz"),
            encoded("Grosse Ka\ufb00ee-Quiz"),
            encoded("Grosse Kaffee-𝐐𝐮𝐢𝐳"),
            encoded("GROSSE KAFFEE-QU\u0130Z"),
            "Gro\u00dfe Kaffee-Quiz",
            "Grosse\r\n   Kaffee-Quiz",
            "=?utf-8?Q?Gro=DFe_Kaffee-Quiz?=",
            "=?x-unknown?B?R3Jvc3NlIEthZmZlZS1RdWl6?=",
            "=?utf-8?B?R3Jvc3Nl IEthZmZlZS1RdWl6?=",
            "=?utf-8?B?R3Jvc3NlIEthZmZlZS1RdWl6IQ?=",
            "=?utf-8?B?R3Jvc3NlIEthZmZlZS1RdWk=?= =?utf-8?B?eg?=",
            "=?utf-8*de?Q?Grosse_Kaffee-=51uiz?=",
            "=?utf-7?Q?Grosse_Kaffee-+AFE-uiz?=",
            "=?iso-8859-1?B?//5HAHIAbwBzAHMAZQAgAEsAYQBmAGYAZQBlAC0AUQB1AGkAegA=?=",
            "=?utf-8?Q?Grosse_Kaffee_=ZZ?= Grosse Kaffee-=?utf-8?Q?=51uiz?=");
    subjects.forEach(this::deliverSubject);

    assertThat(uids(Search.builder().subject("grosse kaffee-quiz")))
        .containsExactlyInAnyOrderElementsOf(uids(Search.builder()));
  }

  @Test
  void aNameOrAddressIsFoundHoweverItsHeaderIsWritten() {
    List<String> senders =
        List.of(
            "Juergen Weiss <jw@firm.example>",
            "jw@firm.example (Juergen Weiss)",
            "\"Juergen Weiss\" <JW@Firm.Example>",
            encoded("Juer\u00adgen Weiß") + " <jw@firm.example>",
            "\"" + encoded("Juergen Weiss") + "\" <jw@firm.example>",
            "Juergen\r\n Weiss <jw @ firm.example>",
            "Team: a@b.example, Juergen Weiss <\"jw\"@firm.example>;");
    senders.forEach(sender -> deliverHeaders("From: " + sender + "\r\nCc: " + sender));
    List<Long> all = uids(Search.builder());

    for (String term : List.of("juergen weiss", "jw@firm.example", "@firm.example")) {
      assertThat(uids(Search.builder().from(term))).as(term).isEqualTo(all);
      assertThat(uids(Search.builder().to(term))).as(term).isEqualTo(all);
    }
  }

  @Test
  void aCharacterThatTheServerCannotTakeApartIsFoundAsTyped() {
    deliverSubject(encoded("Plan 🄑 for ǅemal"));

    assertThat(uids(Search.builder().subject("plan 🄑 for ǆemal"))).hasSize(1);
  }

  @Test
  @Tag("thorough")
  void everyCharacterThatStandsForALetterOrDigitIsFoundByIt() {
    IntStream.rangeClosed(0x80, Character.MAX_CODE_POINT)
        .filter(c -> Character.getType(c) != Character.SURROGATE && Character.isDefined(c))
        .mapToObj(Character::toString)
        .filter(text -> Folding.of(text).matches(".*[a-z0-9].*"))
        .filter(text -> !text.matches(FOUND_ONLY_AS_TYPED))
        .forEach(text -> deliverSubject(encoded(text)));

    assertThat(rows(Search.builder())).hasSizeGreaterThan(1000);
    eachIsFoundWhereItShows("abcdefghijklmnopqrstuvwxyz0123456789");
  }

  @Test
  void damagedAndMislabelledSubjectsAreFoundByWhatTheyShow() {
    Random random = new Random(1);
    List<String> labels =
        List.of("utf-8", "latin1", "us-ascii", "shift_jis", "gb2312", "iso-2022-jp", "x-no", "");
    for (int i = 0; i < 400; i++) {
      StringBuilder subject = new StringBuilder();
      for (int word = random.nextInt(3); word >= 0; word--) {
        String bytes = pick(random, "jk79jéðÃ", 1 + random.nextInt(4));
        String label = "=?" + labels.get(random.nextInt(labels.size()));
        String base64 = Base64.getEncoder().encodeToString(bytes.getBytes(ISO_8859_1));
        String quoted = HexFormat.of().withPrefix("=").formatHex(bytes.getBytes(ISO_8859_1));
        String damage = pick(random, "! =*", random.nextInt(5) / 4);
        subject.append(
            switch (random.nextInt(3)) {
              case 0 -> bytes;
              case 1 -> label + "?B?" + base64 + "?=";
              default -> label + "?Q?" + damage + quoted + "?=";
            });
        subject.append(pick(random, " ", random.nextInt(2)));
      }
      deliverSubject(subject.toString());
    }

    eachIsFoundWhereItShows("jk79");
  }

  @Test
  void aServerWithATextIndexIsNotAskedToNarrow(@TempDir Path other) throws Exception {
    Path plugin = Path.of("/usr/lib/dovecot/modules/lib21_fts_xapian_plugin.so");
    assumeTrue(Files.exists(plugin) || System.getenv("CI") != null, "No Xapian for Dovecot");
    try (DovecotServer indexed =
            DovecotServer.start(
                other,
                "mail_plugins = fts fts_xapian",
                "plugin {",
                "  fts = xapian",
                "  fts_xapian = partial=3 full=20",
                "  fts_enforced = yes",
                "}");
        TestAccount account = indexed.newAccount()) {
      account.deliver("INBOX", START, about("Invoice 47").from("Ada", "ada@x.example").bytes());
      Mail mail = restarted(account.environment());

      assertThat(mail.search(Search.builder().subject("voice 4").build()).messages()).hasSize(1);
      assertThat(mail.search(Search.builder().from("a@x").build()).messages()).hasSize(1);
    }
  }

  private void eachIsFoundWhereItShows(String characters) {
    List<Row> all = rows(Search.builder());
    for (String c : characters.chars().mapToObj(Character::toString).toList()) {
      List<Row> missed = new ArrayList<>(all);
      missed.removeIf(row -> !Folding.of(row.subject()).contains(c));
      assertThat(missed).isNotEmpty();
      missed.removeAll(rows(Search.builder().subject(c)));
      assertThat(missed).as(c).map(row -> account().raw(placed(row.ref()))).isEmpty();
    }
  }

  private static String pick(Random random, String alphabet, int length) {
    return random
        .ints(length, 0, alphabet.length())
        .mapToObj(at -> alphabet.substring(at, at + 1))
        .collect(Collectors.joining());
  }

  private void deliverSubject(String wire) {
    deliverHeaders("From: ada@sender.example\r\nSubject: " + wire);
  }

  private void deliverHeaders(String wire) {
    account().deliver("INBOX", START, (wire + "\r\n\r\nHello.\r\n").getBytes(ISO_8859_1));
  }

  private static String encoded(String text) {
    return "=?utf-8?B?" + Base64.getEncoder().encodeToString(text.getBytes(UTF_8)) + "?=";
  }

  private List<Long> uids(Search.Builder criteria) {
    return rows(criteria).stream().map(row -> row.ref().uid()).toList();
  }

  private List<Row> rows(Search.Builder criteria) {
    Search search = criteria.limit(200).build();
    SearchResult page = mail().search(search);
    List<Row> rows = new ArrayList<>(page.messages());
    while (page.nextCursor() != null) {
      page = mail().search(search.continuing(page.nextCursor()));
      rows.addAll(page.messages());
    }
    return rows;
  }
}
