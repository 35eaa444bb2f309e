package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Days;
import dev.protontool.mail.internal.arguments.Require;
import java.time.LocalDate;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What to look for; a message must meet every criterion given. Each term is a phrase, found
 * anywhere in the decoded text, ignoring letter case, accents and Unicode normalisation. Make one
 * with {@link #builder()}.
 *
 * @param folder null for every folder but Trash and Spam, which is where a query looks by default
 * @param query in Gmail's syntax, such as {@code from:maria (invoice OR receipt) newer_than:1y}
 * @param inAttachments look for {@code text} and the query's words inside documents too
 * @param snippets give each row a line of its message
 * @param allFolders search everywhere instead of in {@code folder}, giving each message once
 * @param text looked for in the subject, addresses, file names and body
 * @param to looked for in To, Cc and Bcc
 * @param since the first day of arrival to include, in the local time zone
 * @param before the first day of arrival to leave out
 * @param sort the order of the matches
 * @param cursor {@link SearchResult#nextCursor()} of the same search
 */
public record Search(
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

  public Search {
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
