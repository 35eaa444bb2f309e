package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.OfMessage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files of one message.
 *
 * @param nextOffset where a list that does not fit one result goes on
 */
public record AttachmentList(
    @JsonUnwrapped MessageRef ref, List<Attachment> attachments, @Nullable Integer nextOffset)
    implements Untrusted, OfMessage {}
