package dev.protontool.mail.internal.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The prefixes that mail programs put before a subject. Every subject here is already folded. */
public final class Subjects {
  private static final String REPLY =
      "re|aw|antw|antwort|sv|vs|odp|ynt|res|rif|r|atb|va|ответ|отв|απ|σχετ|השב|رد|回复|回覆|答复|返信|답장|회신";
  private static final String FORWARD = "fw|fwd|wg|tr|rv|enc|i|vb|vl|doorst|pd|пересл|转发|轉寄|転送|전달";

  /** Group 1 is a mailing list's tag, which stays; group 2 is present for a reply. */
  private static final Pattern PREFIX =
      Pattern.compile(
          "^(\\[[^\\]]{1,40}] ?)?(?:("
              + REPLY
              + ")|"
              + FORWARD
              + ") ?(?:[\\[(]\\d{1,3}[\\])])? ?: ?");

  /** What a company's gateway puts on mail from outside, at every turn of a conversation. */
  private static final Pattern WARNING =
      Pattern.compile(
          "(?:[\\[(*]{1,3} ?(?:ext|extern\\w{0,2}|external (?:e-?mail|sender|message)|caution|spam|外部)[ !:]{0,2}[\\])*]{1,3} ?:?|(?:^|(?<=: ))(?:ext|extern|external) ?:) ?");

  private Subjects() {}

  public static String topic(String subject) {
    String rest = withoutWarnings(subject);
    while (rest.indexOf(':') > 0) {
      Matcher prefix = PREFIX.matcher(rest);
      if (!prefix.find()) {
        break;
      }
      String tag = prefix.group(1) == null ? "" : prefix.group(1);
      String after = rest.substring(prefix.end());
      rest = after.startsWith(tag) ? after : tag + after;
    }
    return rest;
  }

  public static boolean isReply(String subject) {
    Matcher prefix = PREFIX.matcher(withoutWarnings(subject));
    return prefix.find() && prefix.group(2) != null;
  }

  public static boolean hasPrefix(String subject) {
    return PREFIX.matcher(withoutWarnings(subject)).find();
  }

  public static boolean isForward(String subject) {
    return hasPrefix(subject) && !isReply(subject);
  }

  private static String withoutWarnings(String subject) {
    boolean mayHaveOne =
        subject.contains("ext") || subject.indexOf('[') >= 0 || subject.indexOf('*') >= 0;
    return mayHaveOne ? WARNING.matcher(subject).replaceAll("").strip() : subject;
  }
}
