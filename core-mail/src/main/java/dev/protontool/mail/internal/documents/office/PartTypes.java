package dev.protontool.mail.internal.documents.office;

import dev.protontool.mail.internal.model.Unread;
import java.util.regex.Pattern;

/** What a part that was not read is called in a note, by the type of the relation to it. */
public final class PartTypes {
  /** Settings, styles, copies of what is read elsewhere, and what a document hides. */
  private static final Pattern NO_CONTENT =
      Pattern.compile(
          "(?i).*(properties|props|settings|styles?\\w*|theme\\w*|font\\w*|master|layout|metadata)"
              + "|thumbnail|custom\\w*|ui|extensibility|glossaryDocument|numbering|calcChain|tags|table\\w*"
              + "|pivot\\w+|queryTable|connections|externalLink\\w*|xmlMaps|slicer\\w*|timeline\\w*"
              + "|(work|chart|dialog)sheet|slide|notesSlide|vmlDrawing|hdphoto|diagram(Colors|Data)"
              + "|comments(Ext\\w+|Ids)|threadedComment|commentAuthors|authors|people|person|usernames"
              + "|revision\\w+|changesInfo|intelligence|documenttasks|classificationlabels|origin"
              + "|keyMapCustomizations|attachedToolbars|webextension\\w*|\\w*BinaryIndex|rd\\w+"
              + "|richValueRel|volatileDependencies|FeaturePropertyBag|namedSheetView|recipientData");

  private PartTypes() {}

  public static void count(String type, Unread unread) {
    if (!NO_CONTENT.matcher(type).matches()) {
      unread.add(
          switch (type) {
            case "image" -> "picture";
            case "chart", "chartEx" -> "chart";
            case "oleObject", "package", "aFChunk" -> "embedded file";
            case "audio", "video", "media" -> "recording";
            case "control", "ctrlProp" -> "form control";
            case "vbaProject", "xlMacrosheet" -> "macro project";
            case "comments" -> "comment list";
            default -> "unknown part";
          });
    }
  }
}
