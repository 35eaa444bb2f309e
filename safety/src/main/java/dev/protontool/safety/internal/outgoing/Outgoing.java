package dev.protontool.safety.internal.outgoing;

import dev.protontool.safety.internal.approval.RequestText;
import java.io.Reader;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An action that sends or drafts a message, as the rules see it. */
public interface Outgoing {
  String sender();

  /** Everyone in To, Cc, Bcc and Reply-To of the final message. */
  List<String> recipients();

  /**
   * An address that content may supply for this message alone, such as a list's unsubscribe one.
   */
  Optional<String> servedAddress();

  /** Whether Sent holds mail to an address, given in canonical form. */
  boolean ownerHasWrittenTo(String address);

  /** The same for the same sender, recipients, text and files, and for nothing else. */
  String fingerprint();

  /** For how long the server would silently drop the same mail again; zero if it would not. */
  Duration repeatWindow();

  /** Every header value, file name and text in the message, each decoded when it is reached. */
  Stream<Reader> texts();

  /** The whole message, for a person to approve. */
  RequestText inFull();
}
