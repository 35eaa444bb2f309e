package dev.protontool.safety.internal.outgoing;

import dev.protontool.safety.internal.approval.RequestText;
import dev.protontool.safety.internal.intake.Sighting;
import java.io.Reader;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** An action that sends or drafts a message, as the rules see it. */
public interface Outgoing {
  String sender();

  /** Everyone in To, Cc, Bcc and Reply-To of the final message. */
  List<String> recipients();

  /** The same, but for a new version of a draft without those that it had before. */
  List<String> addedRecipients();

  /** Whether it adds recipients or files to a draft that the owner wrote in another program. */
  boolean extendsOwnersDraft();

  /** The address that replies to this very mail must go through, as its server has confirmed. */
  Optional<String> servedAddress();

  /** Whether Sent holds mail to an address, given in canonical form. */
  boolean ownerHasWrittenTo(String address);

  /** Everyone whom Sent holds mail to. */
  Set<String> everyoneWrittenTo();

  /** The senders of the newest mail in the inbox, whom the owner knows by sight. */
  Set<String> recentSenders();

  /** The subject, sender and day of a message of this account, if it is still in that place. */
  Optional<String> describe(Sighting.Source source);

  /** The same for the same sender, recipients, text and files, and for nothing else. */
  String fingerprint();

  /** For how long the server would silently drop the same mail again; zero if it would not. */
  Duration repeatWindow();

  /** Every header value, file name and text in the message, each decoded when it is reached. */
  Stream<Reader> texts();

  /** The whole message for a person to approve, with {@code why} above its text. */
  RequestText inFull(RequestText why);
}
