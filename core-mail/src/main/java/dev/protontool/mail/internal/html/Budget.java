package dev.protontool.mail.internal.html;

/** Counts the work that one page's style rules cause. A step is about one lookup in a table. */
final class Budget {
  private static final int MAX_STEPS = 10_000_000;

  private long spent;

  /** Past the limit the page is refused, since ignoring rules would let hidden text through. */
  void spend(int steps) {
    spent += steps;
    if (spent > MAX_STEPS) {
      throw Pages.tooLarge("has too many style rules to tell what it shows");
    }
  }
}
