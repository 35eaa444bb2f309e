package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Days;
import dev.protontool.mail.internal.arguments.Require;
import java.time.LocalDate;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Which mail an {@link Overview} counts, and in what groups. */
public final class OverviewRequest {
  public static final int DEFAULT_LIMIT = 20;
  public static final int MAX_LIMIT = 200;

  /** What the messages of a group have in common. */
  public enum GroupBy {
    SENDER,
    /** The sender's. */
    DOMAIN,
    /** As {@link Row#list}. Personal mail is in no group. */
    LIST,
    /** The address or alias by which mail reached the owner. In Sent alone, its first recipient. */
    TO,
    FOLDER,
    MONTH;

    public static GroupBy named(String groupBy) {
      return Require.oneOf("group_by", groupBy, values());
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** The groups with the most of this come first. */
  public enum Sort {
    COUNT,
    UNREAD,
    BYTES,
    LATEST;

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
  private final @Nullable LocalDate since;
  private final @Nullable LocalDate before;
  private final int limit;
  private final @Nullable String query;
  private final GroupBy groupBy;
  private final @Nullable Sort sort;

  private OverviewRequest(
      @Nullable String folder,
      boolean allFolders,
      @Nullable LocalDate since,
      @Nullable LocalDate before,
      int limit,
      @Nullable String query,
      GroupBy groupBy,
      @Nullable Sort sort) {
    if (folder != null) {
      Require.folderName("folder", folder);
    }
    Require.between("limit", limit, 1, MAX_LIMIT);
    Require.daysInOrder(since, before);
    Require.term("query", query);
    this.folder = folder;
    this.allFolders = allFolders;
    this.since = since;
    this.before = before;
    this.limit = limit;
    this.query = query;
    this.groupBy = groupBy;
    this.sort = sort;
  }

  /** All the mail of one folder, by sender. */
  public static OverviewRequest of(String folder) {
    return by(GroupBy.SENDER).withFolder(folder);
  }

  public static OverviewRequest by(GroupBy groupBy) {
    return new OverviewRequest(null, false, null, null, DEFAULT_LIMIT, null, groupBy, null);
  }

  public OverviewRequest withFolder(@Nullable String name) {
    return new OverviewRequest(name, allFolders, since, before, limit, query, groupBy, sort);
  }

  public OverviewRequest withAllFolders(boolean all) {
    return new OverviewRequest(folder, all, since, before, limit, query, groupBy, sort);
  }

  /** Days spelled as for {@link Search.Builder#sinceDay}; a null leaves that end open. */
  public OverviewRequest withDays(@Nullable String sinceDay, @Nullable String beforeDay) {
    return new OverviewRequest(
        folder,
        allFolders,
        sinceDay == null ? null : Days.parse("since", sinceDay),
        beforeDay == null ? null : Days.parse("before", beforeDay),
        limit,
        query,
        groupBy,
        sort);
  }

  public OverviewRequest withLimit(int groups) {
    return new OverviewRequest(folder, allFolders, since, before, groups, query, groupBy, sort);
  }

  public OverviewRequest withQuery(@Nullable String words) {
    return new OverviewRequest(folder, allFolders, since, before, limit, words, groupBy, sort);
  }

  public OverviewRequest withSort(@Nullable Sort order) {
    return new OverviewRequest(folder, allFolders, since, before, limit, query, groupBy, order);
  }

  /**
   * Null for where the query looks or, with no query, for INBOX by sender and every folder by
   * anything else.
   */
  public @Nullable String folder() {
    return folder;
  }

  /** Count everywhere instead of in {@code folder}, each message once. */
  public boolean allFolders() {
    return allFolders;
  }

  /** The first day of arrival to include, in the local time zone. */
  public @Nullable LocalDate since() {
    return since;
  }

  /** The first day of arrival to leave out. */
  public @Nullable LocalDate before() {
    return before;
  }

  /** How many groups to list. */
  public int limit() {
    return limit;
  }

  /** As in a {@link Search}. */
  public @Nullable String query() {
    return query;
  }

  public GroupBy groupBy() {
    return groupBy;
  }

  /** Null for the latest of months, and the most mail of other groups. */
  public @Nullable Sort sort() {
    return sort;
  }
}
