package dev.protontool.mail;

import static dev.protontool.mail.servers.TestLetter.about;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.InstantSource;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A search of attachments reads 2,000 pages of a document, and says when there are more. */
class LongDocumentTest extends SandboxFixture {
  @Test
  void aDocumentUpToTheLimitIsSearchedToItsEnd() {
    deliver("INBOX", 1, about("Long").file("a.pdf", "application/pdf", pdf(2000)));

    assertThat(subjects(mail().search(search("needle")).messages())).containsExactly("Long");
  }

  @Test
  void aLongerOneIsReadOnceAndCountedAsNotSearchedOnEveryPageFromThenOn() {
    deliver("INBOX", 3, about("Longer").file("a.pdf", "application/pdf", pdf(2001)));
    deliver("INBOX", 2, about("needle one"));
    deliver("INBOX", 1, about("needle two"));

    SearchResult first = mail().search(search("needle"));
    SearchResult last = mail().search(search("needle").continuing(first.nextCursor()));

    assertThat(subjects(first.messages())).containsExactly("needle one");
    assertThat(first.notSearched()).isOne();
    assertThat(last.nextCursor()).isNull();
    assertThat(last.notSearched()).isOne();

    assertThat(bridge().counters().sectionsSent()).contains("2");
    bridge().counters().reset();
    assertThat(mail().search(search("zebra")).notSearched()).isOne();
    assertThat(bridge().counters().sectionsSent()).as("the PDF's part").doesNotContain("2");
    assertThat(subjects(mail().search(search("straw")).messages())).containsExactly("Longer");
  }

  @Test
  void oneThatUsesUpTheTimeOfASearchDoesNotUseUpTheNextOnesToo() {
    deliver("INBOX", 1, about("Slow").file("a.pdf", "application/pdf", pdf(500)));
    InstantSource slow =
        () -> START.plusSeconds(bridge().counters().sectionsSent().contains("2") ? 20 : 0);
    Mail mail = restarted(Map.of(), slow.withZone(ZONE));

    assertThat(mail.search(search("needle")).notSearched()).isOne();
    assertThat(mail.search(search("zebra")).notSearched()).isOne();

    assertThat(bridge().counters().sectionsSent()).containsOnlyOnce("2");
  }

  private static Search search(String word) {
    return Search.builder().query(word).inAttachments(true).limit(1).build();
  }

  /** Only its last page holds the needle. */
  private static byte[] pdf(int pages) {
    String content =
        "%d 0 obj <</Length 36>> stream\nBT /F 12 Tf 72 700 Td (%-6s) Tj ET\nendstream endobj\n";
    StringBuilder pdf =
        new StringBuilder("%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n")
            .append("2 0 obj <</Type/Pages/MediaBox[0 0 612 792]/Count " + pages)
            .append("/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>")
            .append(
                IntStream.range(5, 5 + pages)
                    .mapToObj(page -> page + " 0 R")
                    .collect(Collectors.joining(" ", "/Kids[", "]>> endobj\n")))
            .append(content.formatted(3, "straw"))
            .append(content.formatted(4, "needle"));
    for (int page = 1; page <= pages; page++) {
      pdf.append(
          "%d 0 obj <</Type/Page/Parent 2 0 R/Contents %d 0 R>> endobj\n"
              .formatted(page + 4, page == pages ? 4 : 3));
    }
    return pdf.append("trailer <</Root 1 0 R>>\n%%EOF\n").toString().getBytes(US_ASCII);
  }
}
