package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Days;
import dev.protontool.mail.internal.arguments.Require;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What to look for; a message must meet every criterion given. Each term is a phrase, found
 * anywhere in the decoded text, ignoring letter case, accents and Unicode normalisation. Make one
 * with {@link #builder()}.
 */
public final class Search {
  public static final int DEFAULT_LIMIT = 15;
  public static final int MAX_LIMIT = 200;

  /** Which matches come first. */
  public enum Sort {
    NEWEST,
    OLDEST,
    /** Each row then has its {@link Row#size}. */
    LARGEST;

    public static Sort named(String sort) {
      return Require.oneOf("sort", sort, values());
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final @Nullable String folder;
  private final boolean allFolders;
  private final @Nullable String query;
  private final @Nullable String text;
  private final @Nullable String from;
  private final @Nullable String to;
  private final @Nullable String subject;
  private final @Nullable LocalDate since;
  private final @Nullable LocalDate before;
  private final boolean unreadOnly;
  private final boolean flaggedOnly;
  private final boolean hasAttachment;
  private final boolean includeLocations;
  private final boolean inAttachments;
  private final boolean snippets;
  private final Sort sort;
  private final int limit;
  private final @Nullable String cursor;

  private Search(
      @Nullable String folder,
      boolean allFolders,
      @Nullable String query,
      @Nullable String text,
      @Nullable String from,
      @Nullable String to,
      @Nullable String subject,
      @Nullable LocalDate since,
      @Nullable LocalDate before,
      boolean unreadOnly,
      boolean flaggedOnly,
      boolean hasAttachment,
      boolean includeLocations,
      boolean inAttachments,
      boolean snippets,
      Sort sort,
      int limit,
      @Nullable String cursor) {
    if (folder != null) {
      Require.folderName("folder", folder);
    }
    Require.term("query", query);
    Require.term("text", text);
    Require.term("from", from);
    Require.term("to", to);
    Require.term("subject", subject);
    Require.between("limit", limit, 1, MAX_LIMIT);
    Require.daysInOrder(since, before);
    this.folder = folder;
    this.allFolders = allFolders;
    this.query = query;
    this.text = text;
    this.from = from;
    this.to = to;
    this.subject = subject;
    this.since = since;
    this.before = before;
    this.unreadOnly = unreadOnly;
    this.flaggedOnly = flaggedOnly;
    this.hasAttachment = hasAttachment;
    this.includeLocations = includeLocations;
    this.inAttachments = inAttachments;
    this.snippets = snippets;
    this.sort = sort;
    this.limit = limit;
    this.cursor = cursor;
  }

  /** Starts from the newest mail of INBOX. A null given to the builder means the default. */
  public static Builder builder() {
    return new Builder();
  }

  /** The same search, going on from where a result ended. */
  public Search continuing(String nextCursor) {
    return paged(limit, snippets, nextCursor);
  }

  /** The same search for another page size, with or without snippets. */
  Search paged(int size, boolean withSnippets, @Nullable String place) {
    return new Search(
        folder,
        allFolders,
        query,
        text,
        from,
        to,
        subject,
        since,
        before,
        unreadOnly,
        flaggedOnly,
        hasAttachment,
        includeLocations,
        inAttachments,
        withSnippets,
        sort,
        size,
        place);
  }

  /** Null for every folder but Trash and Spam, which is where a query looks by default. */
  public @Nullable String folder() {
    return folder;
  }

  /** Search everywhere instead of in {@code folder}, giving each message once. */
  public boolean allFolders() {
    return allFolders;
  }

  /** In Gmail's syntax, such as {@code from:maria (invoice OR receipt) newer_than:1y}. */
  public @Nullable String query() {
    return query;
  }

  /** Looked for in the subject, addresses, file names and body. */
  public @Nullable String text() {
    return text;
  }

  public @Nullable String from() {
    return from;
  }

  /** Looked for in To, Cc and Bcc. */
  public @Nullable String to() {
    return to;
  }

  public @Nullable String subject() {
    return subject;
  }

  /** The first day of arrival to include, in the local time zone. */
  public @Nullable LocalDate since() {
    return since;
  }

  /** The first day of arrival to leave out. */
  public @Nullable LocalDate before() {
    return before;
  }

  public boolean unreadOnly() {
    return unreadOnly;
  }

  public boolean flaggedOnly() {
    return flaggedOnly;
  }

  public boolean hasAttachment() {
    return hasAttachment;
  }

  public boolean includeLocations() {
    return includeLocations;
  }

  /** Look for {@code text} and the query's words inside documents too. */
  public boolean inAttachments() {
    return inAttachments;
  }

  /** Give each row a line of its message. */
  public boolean snippets() {
    return snippets;
  }

  /** The order of the matches. */
  public Sort sort() {
    return sort;
  }

  public int limit() {
    return limit;
  }

  /** {@link SearchResult#nextCursor()} of the same search. */
  public @Nullable String cursor() {
    return cursor;
  }

  /** Every criterion. An unfinished export is told from another by this. */
  @Override
  public String toString() {
    return "Search"
        + Arrays.asList(
            folder,
            allFolders,
            query,
            text,
            from,
            to,
            subject,
            since,
            before,
            unreadOnly,
            flaggedOnly,
            hasAttachment,
            includeLocations,
            inAttachments,
            snippets,
            sort,
            limit,
            cursor);
  }

  /** Collects the criteria of a {@link Search}. */
  public static final class Builder {
    private @Nullable String folder;
    private boolean allFolders;
    private @Nullable String query;
    private boolean inAttachments;
    private boolean snippets;
    private @Nullable String text;
    private @Nullable String from;
    private @Nullable String to;
    private @Nullable String subject;
    private @Nullable LocalDate since;
    private @Nullable LocalDate before;
    private boolean unreadOnly;
    private boolean flaggedOnly;
    private boolean hasAttachment;
    private boolean includeLocations;
    private Sort sort = Sort.NEWEST;
    private int limit = DEFAULT_LIMIT;
    private @Nullable String cursor;

    private Builder() {}

    public Builder folder(@Nullable String folder) {
      this.folder = folder;
      return this;
    }

    public Builder allFolders(boolean allFolders) {
      this.allFolders = allFolders;
      return this;
    }

    public Builder query(@Nullable String query) {
      this.query = query;
      return this;
    }

    public Builder inAttachments(boolean inAttachments) {
      this.inAttachments = inAttachments;
      return this;
    }

    public Builder snippets(boolean snippets) {
      this.snippets = snippets;
      return this;
    }

    public Builder text(@Nullable String text) {
      this.text = text;
      return this;
    }

    public Builder from(@Nullable String from) {
      this.from = from;
      return this;
    }

    public Builder to(@Nullable String to) {
      this.to = to;
      return this;
    }

    public Builder subject(@Nullable String subject) {
      this.subject = subject;
      return this;
    }

    public Builder since(@Nullable LocalDate since) {
      this.since = since;
      return this;
    }

    public Builder before(@Nullable LocalDate before) {
      this.before = before;
      return this;
    }

    public Builder unreadOnly(boolean unreadOnly) {
      this.unreadOnly = unreadOnly;
      return this;
    }

    public Builder flaggedOnly(boolean flaggedOnly) {
      this.flaggedOnly = flaggedOnly;
      return this;
    }

    public Builder hasAttachment(boolean hasAttachment) {
      this.hasAttachment = hasAttachment;
      return this;
    }

    public Builder includeLocations(boolean includeLocations) {
      this.includeLocations = includeLocations;
      return this;
    }

    public Builder sort(Sort sort) {
      this.sort = sort;
      return this;
    }

    public Builder limit(int limit) {
      this.limit = limit;
      return this;
    }

    public Builder cursor(@Nullable String cursor) {
      this.cursor = cursor;
      return this;
    }

    /** A day spelled {@code 2026-07-01}, {@code 01-Jul-2026} or {@code 2026/07/01}. */
    public Builder sinceDay(@Nullable String day) {
      return since(day == null ? null : Days.parse("since", day));
    }

    /** A day spelled as for {@link #sinceDay}. */
    public Builder beforeDay(@Nullable String day) {
      return before(day == null ? null : Days.parse("before", day));
    }

    public Search build() {
      return new Search(
          folder == null && query == null ? MessageRef.INBOX : folder,
          allFolders,
          query,
          text,
          from,
          to,
          subject,
          since,
          before,
          unreadOnly,
          flaggedOnly,
          hasAttachment,
          includeLocations,
          inAttachments,
          snippets,
          sort,
          limit,
          cursor);
    }
  }
}
