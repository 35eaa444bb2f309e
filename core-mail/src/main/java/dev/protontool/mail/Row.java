package dev.protontool.mail;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.protontool.safety.Address;
import dev.protontool.safety.shared.intake.Correspondents;
import dev.protontool.safety.shared.intake.MaybeDraft;
import dev.protontool.safety.shared.intake.NotContent;
import dev.protontool.safety.shared.intake.OfMessage;
import dev.protontool.safety.shared.json.Sparse;
import java.time.OffsetDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One message in a list.
 *
 * @param date the arrival time, in the local time zone
 * @param moreTo how many To addresses are left out; reading the message gives more than a list does
 * @param caution why it may not be from whom it seems to be, in the library's own words
 * @param size the whole message in bytes, where a search is sorted by that
 * @param documents the names of the attached files; {@link Mail#listAttachments} looks inside them
 * @param alsoIn every other folder and label that holds the message, where that was asked for
 * @param matchedIn the documents in which a search found its words
 * @param list with snippets, for bulk mail: its List-Id, or else its sender's domain
 * @param body in a thread with bodies: the words that are new in this message
 */
public record Row(
    @JsonUnwrapped MessageRef ref,
    OffsetDateTime date,
    @Correspondents @Nullable Address from,
    @Correspondents @Sparse List<Address> to,
    @Sparse int moreTo,
    String subject,
    @NotContent @Nullable String caution,
    @Sparse boolean unread,
    @Sparse boolean flagged,
    @Sparse boolean answered,
    @Sparse boolean draft,
    @Nullable Long size,
    @Sparse List<String> documents,
    @Sparse int moreDocuments,
    @NotContent @Sparse List<String> alsoIn,
    @Sparse List<String> matchedIn,
    @Nullable String list,
    @Nullable String snippet,
    @Nullable String body)
    implements MaybeDraft, OfMessage {}
