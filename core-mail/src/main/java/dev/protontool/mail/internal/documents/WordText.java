package dev.protontool.mail.internal.documents;

import dev.protontool.mail.internal.documents.OfficeZip.Relations;
import dev.protontool.mail.internal.model.PlainText;
import java.util.List;
import java.util.Locale;

/** A Word document's body, and then the parts that stand around it. */
final class WordText {
  private static final List<String> AROUND =
      List.of("Header", "Footer", "Footnotes", "Endnotes", "Comments");

  private WordText() {}

  static PlainText of(OfficeZip zip, Xml document, Relations relations) {
    Prose prose = new Prose();
    relations.targetsOf("styles").forEach(part -> zip.read(part, prose::readStyles));
    relations.targetsOf("numbering").forEach(part -> zip.read(part, prose.numbering::read));
    prose.read(document, relations, false);
    for (String title : AROUND) {
      for (String part : relations.targetsOf(title.toLowerCase(Locale.ROOT))) {
        zip.read(part, root -> prose.readTitled(title, root, zip.relationsOf(part)));
      }
    }
    return prose.result();
  }
}
