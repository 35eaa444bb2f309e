package dev.protontool.mail.internal.documents;

import dev.protontool.mail.internal.documents.OfficeZip.Relations;
import dev.protontool.mail.internal.model.PlainText;

/** A presentation's slides in the order of the show, each with its diagrams and notes. */
final class SlidesText {
  private final OfficeZip zip;
  private final Prose prose = new Prose();
  private int number;

  SlidesText(OfficeZip zip) {
    this.zip = zip;
  }

  PlainText read(Xml presentation, Relations relations) {
    presentation.children(
        "sldIdLst",
        () ->
            presentation.children(
                "sldId", () -> slide(relations.target(presentation.relationId()))));
    return prose.result();
  }

  private void slide(String part) {
    number++;
    Relations relations = zip.relationsOf(part);
    zip.read(
        part,
        slide -> {
          boolean hidden = !slide.attribute("show").isEmpty() && !slide.isOn("show");
          if (hidden) {
            prose.read(slide, relations, true);
          } else {
            shown(slide, relations);
          }
        });
  }

  private void shown(Xml slide, Relations relations) {
    prose.heading("Slide " + number);
    prose.read(slide, relations, false);
    for (String part : relations.targetsOf("diagramDrawing")) {
      zip.read(part, diagram -> prose.read(diagram, zip.relationsOf(part), false));
    }
    for (String part : relations.targetsOf("notesSlide")) {
      zip.read(part, notes -> prose.readTitled("Notes", notes, zip.relationsOf(part)));
    }
  }
}
