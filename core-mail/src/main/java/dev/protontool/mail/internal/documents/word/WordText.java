package dev.protontool.mail.internal.documents.word;

import dev.protontool.mail.internal.documents.office.OfficeZip;
import dev.protontool.mail.internal.documents.office.OfficeZip.Relations;
import dev.protontool.mail.internal.documents.office.Paragraphs;
import dev.protontool.mail.internal.documents.office.Xml;
import dev.protontool.mail.internal.model.PlainText;
import java.util.List;
import java.util.Locale;

/** A Word document's body, and then the parts that stand around it. */
public final class WordText {
  private static final List<String> AROUND =
      List.of("Header", "Footer", "Footnotes", "Endnotes", "Comments");

  private WordText() {}

  public static PlainText of(
      OfficeZip zip, Xml document, Relations relations, Paragraphs paragraphs) {
    relations.targetsOf("styles").forEach(part -> zip.read(part, paragraphs::readStyles));
    relations.targetsOf("numbering").forEach(part -> zip.read(part, paragraphs.numbering::read));
    paragraphs.read(document, relations, false);
    for (String title : AROUND) {
      for (String part : relations.targetsOf(title.toLowerCase(Locale.ROOT))) {
        zip.read(part, root -> paragraphs.readTitled(title, root, zip.relationsOf(part)));
      }
    }
    return paragraphs.result();
  }
}
