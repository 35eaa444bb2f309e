package dev.protontool.mail.internal.mime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.model.Part;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LayoutTest {
  @Test
  void ofAlternativesOnlyTheHtmlIsReadButFilesOfAllAreListed() {
    Layout layout =
        Layouts.of(
            multipart(
                "",
                "alternative",
                multipart(
                    "1",
                    "mixed",
                    leaf("1.1", "text/html"),
                    named("1.2", Map.of("filename", "a.PDF")),
                    leaf("1.3", "text/html")),
                leaf("2", "text/plain"),
                leaf("3", "text/calendar")));
    assertThat(layout.body()).extracting(Part::section).containsExactly("1.1", "1.3");
    assertThat(layout.documentNames()).containsExactly("a.PDF", "attachment-3.ics");
    assertThat(layout.files().get(0).type()).isEqualTo("application/pdf");
    assertThat(layout.files().get(0).size()).isEqualTo(570);
  }

  @Test
  void logosAndSignaturesAreNotDocumentsButPhotosAre() {
    Part page =
        multipart(
            "1",
            "related",
            leaf("1.1", "text/html"),
            image("1.2", "inline", 9_000),
            image("1.3", "inline", 900_000));
    Layout layout =
        Layouts.of(
            multipart(
                "",
                "mixed",
                page,
                image("2", "attachment", 9_000),
                named("3", Map.of("filename", "smime.p7s"))));
    assertThat(layout.files()).hasSize(4);
    assertThat(layout.documentNames()).containsExactly("attachment-1.3.png", "attachment-2.png");
  }

  @Test
  void aDeliveryReportIsPartOfTheBody() {
    Layout layout =
        Layouts.of(
            multipart(
                "",
                "report",
                leaf("1", "text/plain"),
                leaf("2", "message/delivery-status"),
                leaf("3", "message/rfc822")));
    assertThat(layout.body()).extracting(Part::section).containsExactly("1", "2");
    assertThat(layout.documentNames()).containsExactly("attachment-3.eml");
  }

  @Test
  void aMultipartWithNothingInItFallsBackToTheWholeText() {
    Part empty = Parts.leaf("1", "text/plain", Map.of(), null, "7bit", 0, null, Map.of());
    assertThat(Layouts.of(multipart("", "mixed", empty)).body())
        .extracting(Part::section)
        .containsExactly("TEXT");
  }

  @Test
  void fileNamesAreJoinedFromTheirPieces() {
    Map<String, String> pieces =
        Map.of("filename*0*", "utf-8'de'M%C3", "filename*1*", "%A4rz'", "filename*2", " 5%.pdf");
    assertThat(named("1", pieces).name()).isEqualTo("März' 5%.pdf");
    assertThat(named("1", Map.of("filename*0", "=?utf-8?q?=C3", "filename*1", "=A4?=")).name())
        .isEqualTo("ä");
    assertThat(named("1", Map.of("filename", "x".repeat(900) + ".pdf")).name())
        .hasSize(255)
        .endsWith(".pdf");
  }

  @Test
  void tooManyPartsOrLevelsAreRefused() {
    Part nested = leaf("1", "text/plain");
    List<Part> many = Collections.nCopies(Layout.MAX_PARTS, nested);
    for (int i = 0; i < 10_000; i++) {
      nested = multipart("1", "mixed", nested);
    }
    for (Part root : List.of(nested, Parts.multipart("", "multipart/mixed", many))) {
      assertThatThrownBy(() -> Layouts.of(root)).hasMessageContaining("levels of nesting");
    }
  }

  private static Part multipart(String section, String subtype, Part... children) {
    return Parts.multipart(section, "multipart/" + subtype, List.of(children));
  }

  private static Part leaf(String section, String type) {
    return Parts.leaf(section, type, Map.of(), null, "7bit", 100, null, Map.of());
  }

  private static Part named(String section, Map<String, String> name) {
    return Parts.leaf(section, FileTypes.UNKNOWN, Map.of(), null, "BASE64", 780, "INLINE", name);
  }

  private static Part image(String section, String disposition, long size) {
    return Parts.leaf(
        section, "IMAGE/PNG", Map.of(), "<id>", "base64", size, disposition, Map.of());
  }
}
