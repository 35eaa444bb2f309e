package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.intake.OfMessage;
import dev.protontool.safety.shared.json.Sparse;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an attachment says: one page of its text, pictures, or both.
 *
 * @param text null for a picture
 * @param nextOffset where the text goes on, from the same first PDF page
 * @param pages how many pages a PDF has
 * @param nextPage the first PDF page not yet read, given once the text before it has been read
 * @param images never part of the JSON; an MCP server sends them as image content
 */
public record AttachmentContent(
    @JsonUnwrapped MessageRef ref,
    String part,
    String filename,
    String type,
    @Nullable String text,
    @Nullable Integer nextOffset,
    @Nullable Integer pages,
    @Nullable Integer nextPage,
    @Sparse boolean hiddenTextRemoved,
    @Nullable String note,
    @NotContent @JsonIgnore List<Image> images)
    implements Untrusted, OfMessage {}
