package dev.protontool.mail.internal.prose;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Links that are mostly a tracking code. */
public final class LongLinks {
  private static final int LONGEST_KEPT = 60;

  /** What stands before an @ is a login, which is there to pass for the host. */
  private static final Pattern LINK =
      Pattern.compile("(?i)https?://([^\\s<>/?#\\\\]*+)([^\\s<>\"]*+)");

  private static final Pattern CAMPAIGN = Pattern.compile("[?&](?:utm_|mc_[ce]id|fbclid|gclid)");
  private static final Pattern TARGET = Pattern.compile("<(?:https?|mailto|tel):[^\\s<>]*+>");

  private LongLinks() {}

  /** Each becomes its host, and an ellipsis to mark the cut. */
  public static String shortened(String text) {
    return LINK.matcher(text)
        .replaceAll(
            link -> {
              boolean tracks =
                  link.group(2).length() > 1
                      && (link.group().length() > LONGEST_KEPT
                          || CAMPAIGN.matcher(link.group(2)).find());
              String host = link.group(1).substring(link.group(1).lastIndexOf('@') + 1);
              return Matcher.quoteReplacement(tracks ? host + "/…" : link.group());
            });
  }

  /** Without the targets that follow links' words when HTML is given as text. */
  public static String withoutTargets(String text) {
    return TARGET.matcher(text).replaceAll("");
  }
}
