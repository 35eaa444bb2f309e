package dev.protontool.safety;

/** How far a caller wants an action to go. Every rule is checked whichever it is. */
public final class Intent {
  /** Runs every check and shows what would happen; changes and spends nothing. */
  public static final Intent PREVIEW = new Intent(true, false);

  /** Acts, unless the action needs confirming: then the refusal carries the preview. */
  public static final Intent UNCONFIRMED = new Intent(false, false);

  /** Acts. A model can choose this, so it is not a person's consent. */
  public static final Intent CONFIRMED = new Intent(false, true);

  private final boolean preview;
  private final boolean confirmed;

  private Intent(boolean preview, boolean confirmed) {
    this.preview = preview;
    this.confirmed = confirmed;
  }

  /** A dry run wins over a confirmation. */
  public static Intent of(boolean dryRun, boolean confirmed) {
    return dryRun ? PREVIEW : confirmed ? CONFIRMED : UNCONFIRMED;
  }

  public boolean isPreview() {
    return preview;
  }

  public boolean isConfirmed() {
    return confirmed;
  }
}
