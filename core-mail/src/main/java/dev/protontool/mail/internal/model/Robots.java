package dev.protontool.mail.internal.model;

import java.util.regex.Pattern;

/** Tells from an address that no one person reads it. */
public final class Robots {
  private static final String UNREAD =
      "no[-_.]?reply|do[-_.]?not[-_.]?reply|mailer-daemon|postmaster|bounces?|notifications?";
  private static final String DESKS =
      "reply|replies|info|hello|contact|support|help|care|service|services|customerservice|sales|orders?|billing|team|news|newsletters?|updates?|digest|offers|deals|marketing|feedback";
  private static final Pattern ROBOT = withWord(UNREAD);
  private static final Pattern IMPERSONAL = withWord(UNREAD + "|" + DESKS);

  private static final Pattern FORM =
      withWord("forms?|webforms?|website|web|www|wordpress|contact|info|mailer");

  private Robots() {}

  /** Nobody reads what is sent to it. */
  public static boolean isRobot(String address) {
    return ROBOT.matcher(address).find();
  }

  /** Web sites send their forms from such an address. */
  public static boolean isFormSender(String address) {
    return FORM.matcher(address).find();
  }

  /** A robot, or a firm's desk such as support@. */
  public static boolean isImpersonal(String address) {
    return IMPERSONAL.matcher(address).find();
  }

  private static Pattern withWord(String words) {
    return Pattern.compile("(?i)(?:^|[-_.+])(?:" + words + ")(?:[-_.+][^@]*+)?@");
  }
}
