package dev.protontool.mail.internal.mime;

import java.util.logging.Level;
import java.util.logging.Logger;

/** Keeps POI out of the log, since its warnings quote the document. */
public final class Poi {
  /** Held here because a logger that nothing refers to forgets its level. */
  private static final Logger LOG = Logger.getLogger("org.apache.poi");

  private Poi() {}

  /** A level that an embedder chose stays. */
  public static void silence() {
    if (LOG.getLevel() == null) {
      LOG.setLevel(Level.OFF);
    }
  }
}
