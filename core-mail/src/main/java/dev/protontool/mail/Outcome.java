package dev.protontool.mail;

/** What a changing call gives: its result, or after a dry run its preview. */
public final class Outcome<R extends Record> {
  private final Class<R> type;
  private final Record shown;

  Outcome(Class<R> type, Record shown) {
    this.type = type;
    this.shown = shown;
  }

  public boolean isPreview() {
    return shown instanceof Previewed;
  }

  /** What would happen. Only after a dry run. */
  public Preview preview() {
    if (shown instanceof Previewed previewed) {
      return previewed.preview();
    }
    throw new IllegalStateException("this was not a dry run");
  }

  /** What happened. Not after a dry run. */
  public R result() {
    if (isPreview()) {
      throw new IllegalStateException("this was only a dry run");
    }
    return type.cast(shown);
  }

  /** Whichever there is, in the shape that {@code Json.of} renders for every front end. */
  public Record shown() {
    return shown;
  }
}
