package dev.protontool.mail.internal.documents.powerpoint;

import dev.protontool.mail.internal.documents.office.OfficeZip;
import dev.protontool.mail.internal.documents.office.OfficeZip.Relations;
import dev.protontool.mail.internal.documents.office.Paragraphs;
import dev.protontool.mail.internal.documents.office.Xml;
import dev.protontool.mail.internal.model.PlainText;

/** A presentation's slides in the order of the show, each with its diagrams and notes. */
public final class SlidesText {
  private final OfficeZip zip;
  private final Paragraphs paragraphs;
  private int number;

  public SlidesText(OfficeZip zip, Paragraphs paragraphs) {
    this.paragraphs = paragraphs;
    this.zip = zip;
  }

  public PlainText read(Xml presentation, Relations relations) {
    presentation.children(
        "sldIdLst",
        () ->
            presentation.children(
                "sldId", () -> slide(relations.target(presentation.relationId()))));
    return paragraphs.result();
  }

  private void slide(String part) {
    number++;
    Relations relations = zip.relationsOf(part);
    zip.read(
        part,
        slide -> {
          boolean hidden = !slide.attribute("show").isEmpty() && !slide.isOn("show");
          if (hidden) {
            paragraphs.read(slide, relations, true);
          } else {
            shown(slide, relations);
          }
        });
  }

  private void shown(Xml slide, Relations relations) {
    paragraphs.heading("Slide " + number);
    paragraphs.read(slide, relations, false);
    for (String part : relations.targetsOf("comments")) {
      zip.read(part, list -> paragraphs.readTitled("Comments", list, zip.relationsOf(part)));
    }
    for (String part : relations.targetsOf("notesSlide")) {
      zip.read(part, notes -> paragraphs.readTitled("Notes", notes, zip.relationsOf(part)));
    }
  }
}
