package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.protontool.safety.Untrusted;
import dev.protontool.safety.shared.intake.OfMessage;
import java.util.List;

/** The files of one message. */
public record AttachmentList(@JsonUnwrapped MessageRef ref, List<Attachment> attachments)
    implements Untrusted, OfMessage {}
