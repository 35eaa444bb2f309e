package dev.protontool.mail.internal.reading.headers;

import dev.protontool.mail.internal.mime.Headers;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The hosts that write their results below Received lines of their own, under several names. */
public enum Provider {
  GMAIL("imap\\.(gmail|googlemail)\\.com", "mx.google.com", "mx\\.google\\.com", true),
  YAHOO("(export\\.)?imap\\.(mail\\.yahoo|aol)\\.com", "yahoo.com", "(.+\\.)?yahoo\\.com", true),
  FASTMAIL(
      "(imap|mail)\\.(fastmail|messagingengine)\\.com",
      "messagingengine.com",
      "(.+\\.)?messagingengine\\.com",
      false),
  ICLOUD("(p\\d+-)?imap\\.mail\\.(me|icloud)\\.com", "icloud.com", "(.+\\.)?icloud\\.com", false);

  private final Pattern imapHosts;
  private final String name;
  private final Pattern authservIds;
  private final boolean writesOneHeader;

  Provider(String imapHosts, String name, String authservIds, boolean writesOneHeader) {
    this.imapHosts = Pattern.compile(imapHosts);
    this.name = name;
    this.authservIds = Pattern.compile(authservIds);
    this.writesOneHeader = writesOneHeader;
  }

  /** Whose results count when the owner has not said. */
  public static String authservIdOf(String imapHost) {
    return Stream.of(values())
        .filter(one -> one.imapHosts.matcher(imapHost).matches())
        .map(one -> one.name)
        .findFirst()
        .orElse(ServerChecks.PROTON);
  }

  static Optional<Provider> named(String authservId) {
    return Stream.of(values()).filter(one -> one.wrote(authservId)).findFirst();
  }

  boolean wrote(String authservId) {
    return authservIds.matcher(authservId).matches();
  }

  /**
   * The places of the headers that are its own. It writes above a sender's, so those are the first:
   * one header, or an unbroken run in which each reports another check.
   */
  Set<Integer> ownResults(List<Headers.Field> fields) {
    Set<Integer> own = new HashSet<>();
    Set<String> reported = new HashSet<>();
    boolean received = false;
    for (int at = 0; at < fields.size(); at++) {
      Headers.Field field = fields.get(at);
      if (field.is("Received")) {
        if (!own.isEmpty()) {
          break;
        }
        received = true;
      } else if (field.is("Authentication-Results")) {
        AuthResults results = AuthResults.parse(field.wireValue());
        List<String> methods = results.checks().stream().map(AuthResults.Check::method).toList();
        if (wrote(results.authservId())) {
          if (!received || (writesOneHeader && !own.isEmpty())) {
            break;
          }
          if (Collections.disjoint(reported, methods)) {
            own.add(at);
          }
          reported.addAll(methods);
        }
      }
    }
    return own;
  }
}
