package dev.protontool.safety.shared.outgoing;

import dev.protontool.safety.Proposal;
import java.io.Reader;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An action that sends or drafts a message, as the rules see it. */
public interface Outgoing {
  String sender();

  /**
   * Whether the sender is the address that the mail it follows was written to or from, and one that
   * mail in Sent is from.
   */
  boolean keepsAnAddressInUse();

  /** Whether it carries a file from another of the owner's accounts. */
  boolean crossesAccounts();

  /** Everyone in To, Cc, Bcc and Reply-To of the final message. */
  List<String> recipients();

  /** The same, but for a new version of a draft without those that it had before. */
  List<String> addedRecipients();

  /** Whether it adds recipients or files to a draft that the owner wrote in another program. */
  boolean extendsOwnersDraft();

  /** Those who get a blind copy, and did not in the draft's version before. */
  List<String> addedBcc();

  /** Those in To or Cc who, in the draft's version before, got a blind copy. */
  List<String> exposedBcc();

  /** The address that replies to this very mail must go through, as its server has confirmed. */
  Optional<String> servedAddress();

  Acquaintances people();

  /** The same for the same addresses, text and files, whatever the names and the spaces around. */
  String fingerprint();

  /** What a yes is bound to: the fingerprint, the names, and whether it is sent or stored. */
  String identity();

  /** Whether it goes where a list says to write to leave it, and says nothing else. */
  boolean onlyUnsubscribes();

  /** For how long the server would silently drop the same mail again; zero if it would not. */
  Duration repeatWindow();

  /** Every header value, file name and text in the message, each decoded when it is reached. */
  Stream<Reader> texts();

  /** The whole message, for a person to approve. */
  Proposal proposal();
}
