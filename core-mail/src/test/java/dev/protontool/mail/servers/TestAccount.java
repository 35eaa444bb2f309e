package dev.protontool.mail.servers;

import java.time.Instant;
import java.util.Map;

/** An empty account on some server, and what another mail program could do to it. */
public interface TestAccount extends AutoCloseable {
  /** A message in one folder. */
  record Placed(String folder, long uid) {}

  Map<String, String> environment();

  /** Makes a folder of the owner's, and gives its full name. */
  String folder(String name);

  Placed deliver(String folder, Instant arrived, byte[] raw);

  /** Labels a message, or copies it where there are no labels, and gives the label's full name. */
  String label(Placed message, String name);

  void setFlag(Placed message, String flag, boolean on);

  boolean isSeen(Placed message);

  void destroy(Placed message);

  /** Gives a folder of the owner's a new UIDVALIDITY, with the same mail in it. */
  void renumber(String folder);

  @Override
  void close();
}
