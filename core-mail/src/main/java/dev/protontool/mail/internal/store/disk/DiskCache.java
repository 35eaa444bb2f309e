package dev.protontool.mail.internal.store.disk;

import dev.protontool.mail.internal.model.Mailbox;
import dev.protontool.mail.internal.store.cache.ArrivalAndSize;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.mail.internal.store.cache.Listing;
import dev.protontool.mail.internal.store.cache.MailboxCache;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.SharedLock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the cache across runs, a file for each stretch of a mailbox's UIDs, so that new mail
 * rewrites little. Whatever goes wrong with it, a call is only slower.
 */
public final class DiskCache implements AutoCloseable {
  private static final int UIDS_PER_FILE = 4096;

  /**
   * Where it lies, and whose mail it holds. With no {@code key} it is off.
   *
   * @param lock is held by whoever writes to the folder or removes it
   * @param scope the account, and the settings that narrow what may be kept of it
   * @param stillWanted false once the owner has turned it off, or changed what it may hold
   */
  public record Place(
      Path folder,
      Path lock,
      String scope,
      @Nullable Supplier<Secret> key,
      BooleanSupplier stillWanted) {}

  /**
   * What a call saw.
   *
   * @param mailboxes those that may have files
   * @param leftOut the mail that no file may hold
   */
  public record Seen(
      List<Mailbox> mailboxes, List<Listing> listings, Set<ArrivalAndSize> leftOut) {}

  private final Place place;

  /** The stamp of each file, as this process read or wrote it. */
  private final Map<String, Long> stamps = new ConcurrentHashMap<>();

  private @Nullable SealedFolder files;
  private volatile @Nullable String trouble;
  private boolean keyTried;
  private CompletableFuture<Void> saving = CompletableFuture.completedFuture(null);

  public DiskCache(Place place) {
    this.place = place;
  }

  public boolean isOn() {
    return place.key() != null;
  }

  /** Why it could not be used, if it could not. */
  public Optional<String> trouble() {
    return Optional.ofNullable(trouble);
  }

  /**
   * What is stored of a mailbox under its present UIDVALIDITY, whether or not it is still there.
   */
  public List<Copy> load(MailboxCache shelf) {
    SealedFolder folder = files();
    if (folder == null) {
      return List.of();
    }
    String prefix = prefixOf(folder, shelf.mailbox());
    return folder.names().stream()
        .filter(name -> name.startsWith(prefix) && !name.endsWith(".new"))
        .toList()
        .parallelStream()
        .flatMap(
            name -> {
              List<Copy> copies =
                  folder
                      .read(name, contextOf(shelf.uidValidity()))
                      .map(bytes -> CopyCodec.read(bytes, shelf))
                      .orElse(List.of());
              stamps.put(name, CopyCodec.stamp(copies) + shelf.uidValidity());
              return copies.stream();
            })
        .toList();
  }

  /** For files that proved not to describe this mailbox, so that they are written anew. */
  public void distrust() {
    stamps.clear();
  }

  /** Returns at once. */
  public synchronized void save(Seen seen) {
    if (isOn() && !seen.listings().isEmpty()) {
      saving =
          saving.thenRunAsync(() -> write(seen), work -> new Thread(work, "cache-writer").start());
    }
  }

  /** Waits for what is being saved. */
  @Override
  public void close() {
    CompletableFuture<Void> last;
    synchronized (this) {
      last = saving;
    }
    last.join();
  }

  private void write(Seen seen) {
    SealedFolder folder = files();
    try {
      if (folder != null) {
        // A reader needs no lock, as a file is replaced whole.
        SharedLock.holding(
            place.lock(),
            () -> {
              if (isStillWanted()) {
                write(folder, seen);
              }
              return seen;
            });
      }
    } catch (IOException | RuntimeException | StackOverflowError e) {
      trouble =
          "%s cannot be written (%s).".formatted(place.folder(), e.getClass().getSimpleName());
    }
  }

  private void write(SealedFolder folder, Seen seen) throws IOException {
    Set<String> wanted = new HashSet<>();
    Set<String> unseen =
        seen.mailboxes().stream()
            .map(mailbox -> prefixOf(folder, mailbox))
            .collect(Collectors.toSet());
    for (Listing listing : seen.listings()) {
      if (unseen.remove(prefixOf(folder, listing.mailbox()))) {
        wanted.addAll(write(folder, listing, seen.leftOut()));
      }
    }
    for (String name : folder.names()) {
      if (!wanted.contains(name) && unseen.stream().noneMatch(name::startsWith)) {
        folder.delete(name);
        stamps.remove(name);
      }
    }
  }

  /** Gives the names of the mailbox's files. */
  private List<String> write(SealedFolder folder, Listing listing, Set<ArrivalAndSize> leftOut)
      throws IOException {
    Map<Long, List<Copy>> stretches =
        listing.newestFirst().stream()
            .filter(copy -> leftOut.isEmpty() || !leftOut.contains(ArrivalAndSize.of(copy)))
            .collect(Collectors.groupingBy(copy -> copy.uid() / UIDS_PER_FILE));
    List<String> names = new ArrayList<>();
    for (Map.Entry<Long, List<Copy>> stretch : stretches.entrySet()) {
      String name = prefixOf(folder, listing.mailbox()) + stretch.getKey();
      Long stamp = CopyCodec.stamp(stretch.getValue()) + listing.uidValidity();
      if (!stamp.equals(stamps.get(name))) {
        folder.write(name, contextOf(listing.uidValidity()), CopyCodec.write(stretch.getValue()));
        stamps.put(name, stamp);
      }
      names.add(name);
    }
    return names;
  }

  /** The key is asked for once, as asking may raise a dialog. */
  private synchronized @Nullable SealedFolder files() {
    Supplier<Secret> key = place.key();
    if (!keyTried && key != null && isStillWanted()) {
      keyTried = true;
      try {
        files =
            new SealedFolder(
                place.folder(),
                key.get(),
                String.join(
                    "\n",
                    "format " + CopyCodec.FORMAT,
                    String.valueOf(DiskCache.class.getPackage().getImplementationVersion()),
                    place.scope()));
      } catch (ToolException e) {
        // Reading ahead is interrupted by every call, which says nothing about the store.
        keyTried = !Thread.currentThread().isInterrupted();
        trouble = keyTried ? e.getMessage() : null;
      }
    }
    return files;
  }

  /** A server outlives its settings, and must not bring back the files or the key. */
  private synchronized boolean isStillWanted() {
    if (place.stillWanted().getAsBoolean()) {
      return true;
    }
    files = null;
    keyTried = true;
    trouble = "Its settings have changed since this program started.";
    return false;
  }

  private static String prefixOf(SealedFolder folder, Mailbox mailbox) {
    return folder.nameFor(mailbox.wireName()) + ".";
  }

  private static String contextOf(long uidValidity) {
    return " under " + uidValidity;
  }
}
