package dev.protontool.mail.servers;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/** An empty account on some server, and what another mail program could do to it. */
public interface TestAccount extends AutoCloseable {
  /** A message in one folder. */
  record Placed(String folder, long uid) {}

  /** A message that SMTP delivered, and to whom. */
  record Received(String recipient, String raw) {}

  Map<String, String> environment();

  /** Makes an empty label, or a folder where there are no labels, and gives its full name. */
  String label(String name);

  /** Whether a label is a tag on one message, rather than a folder with a copy. */
  boolean hasTrueLabels();

  /** The folder or label of each copy with this subject, sorted, once the server has settled. */
  List<String> holding(String subject);

  String raw(Placed message);

  List<Received> received();

  /** Makes a folder of the owner's, and gives its full name. */
  String folder(String name);

  Placed deliver(String folder, Instant arrived, byte[] raw);

  /** Labels a message, or copies it where there are no labels, and gives the label's full name. */
  String label(Placed message, String name);

  void setFlag(Placed message, String flag, boolean on);

  boolean hasFlag(Placed message, String flag);

  void destroy(Placed message);

  /** Gives a folder of the owner's a new UIDVALIDITY, with the same mail in it. */
  void renumber(String folder);

  @Override
  void close();
}
