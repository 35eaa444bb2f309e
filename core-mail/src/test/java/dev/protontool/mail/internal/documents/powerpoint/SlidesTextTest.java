package dev.protontool.mail.internal.documents.powerpoint;

import static dev.protontool.mail.internal.documents.TestFiles.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.protontool.mail.internal.documents.TestOffice;
import dev.protontool.mail.internal.documents.reader.Extracted;
import org.junit.jupiter.api.Test;

class SlidesTextTest {
  private static final String SEEN = "<p><r><t>Seen</t></r></p>";

  @Test
  void slidesComeInTheOrderOfTheShowWithTheirNotes() {
    String list = "<sldId id='9' r:id='b.xml'/><sldId r:id='hidden.xml'/><sldId r:id='a.xml'/>";
    String number = "<sp><nvSpPr><nvPr><ph type='sldNum'/></nvPr></nvSpPr><p><t>1</t></p></sp>";
    TestOffice slides =
        new TestOffice("presentation", "<sldIdLst>" + list + "</sldIdLst>")
            .part("slide", "a.xml", "<sp><nvSpPr><cNvPr hidden='1'/></nvSpPr>" + SEEN + "</sp>")
            .part("slide", "b.xml", SEEN)
            .part("slide", "hidden.xml", "")
            .replacing("hidden.xml", "<sld show='0'>" + SEEN + "</sld>")
            .partOf("b.xml", "notesSlide", "notes.xml", "<p><r><t>Smile</t></r></p>" + number);
    Extracted found = read("a.pptx", slides.bytes());
    assertThat(found.text()).isEqualTo("[Slide 1]\nSeen\n\n[Notes]\nSmile\n\n[Slide 3]");
    assertThat(found.hiddenTextRemoved()).isTrue();
  }

  @Test
  void aSlideKeepsItsNumbersStrikesAndSymbols() {
    String item =
        "<p><pPr><buAutoNum type='alphaLcParenR'/></pPr><r><rPr %s><sym typeface='Wingdings'/></rPr><t>%s</t></r></p>";
    TestOffice slides =
        new TestOffice("presentation", "<sldIdLst><sldId r:id='a.xml'/></sldIdLst>")
            .part(
                "slide",
                "a.xml",
                "<txBody>"
                    + item.formatted("strike='sngStrike'", "Monday")
                    + item.formatted("", "Oslo \uF0E0 Bergen")
                    + "</txBody>");

    assertThat(read("a.pptx", slides.bytes()).text())
        .isEqualTo("[Slide 1]\na) ~~Monday~~\nb) Oslo → Bergen");
  }

  @Test
  void commentsAndDiagramsAreReadAndAFilmIsNamed() {
    TestOffice slides =
        new TestOffice("presentation", "<sldIdLst><sldId r:id='a.xml'/></sldIdLst>")
            .part("slide", "a.xml", SEEN)
            .partOf("a.xml", "diagramData", "data.xml", "")
            .partOf("a.xml", "diagramDrawing", "d.xml", "<p><r><t>Plan</t></r></p>")
            .partOf("a.xml", "comments", "c.xml", "<cm><text>Too dear</text></cm>")
            .partOf("a.xml", "video", "v.mp4", "");

    Extracted found = read("a.pptx", slides.bytes());

    assertThat(found.text()).isEqualTo("[Slide 1]\nSeen\nPlan\n\n[Comments]\nToo dear");
    assertThat(found.note()).isEqualTo("Not read: 1 recording.");
  }
}
