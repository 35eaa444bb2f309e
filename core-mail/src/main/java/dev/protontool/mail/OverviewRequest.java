package dev.protontool.mail;

import dev.protontool.mail.internal.arguments.Days;
import dev.protontool.mail.internal.arguments.Require;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Which mail an {@link Overview} counts.
 *
 * @param allFolders count everywhere instead of in {@code folder}, each message once
 * @param since the first day of arrival to include, in the local time zone
 * @param before the first day of arrival to leave out
 * @param limit how many senders to list
 */
public record OverviewRequest(
    String folder,
    boolean allFolders,
    @Nullable LocalDate since,
    @Nullable LocalDate before,
    int limit) {
  public static final int DEFAULT_LIMIT = 20;
  public static final int MAX_LIMIT = 200;

  public OverviewRequest {
    Require.folderName("folder", folder);
    Require.between("limit", limit, 1, MAX_LIMIT);
    Require.daysInOrder(since, before);
  }

  /** All the mail of one folder. */
  public static OverviewRequest of(String folder) {
    return new OverviewRequest(folder, false, null, null, DEFAULT_LIMIT);
  }

  public OverviewRequest withAllFolders(boolean all) {
    return new OverviewRequest(folder, all, since, before, limit);
  }

  /** Days spelled as for {@link Search.Builder#sinceDay}; a null leaves that end open. */
  public OverviewRequest withDays(@Nullable String sinceDay, @Nullable String beforeDay) {
    return new OverviewRequest(
        folder,
        allFolders,
        sinceDay == null ? null : Days.parse("since", sinceDay),
        beforeDay == null ? null : Days.parse("before", beforeDay),
        limit);
  }

  public OverviewRequest withLimit(int senders) {
    return new OverviewRequest(folder, allFolders, since, before, senders);
  }
}
