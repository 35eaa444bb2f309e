package dev.protontool.mail.internal.later.orders;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.files.PrivateFolder;
import dev.protontool.safety.shared.files.SharedLock;
import dev.protontool.safety.shared.files.Stamp;
import dev.protontool.safety.shared.files.StateFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** One account's standing orders, in a file that all of the user's processes share. */
public final class Orders {
  private static final int MOST = 1000;
  private static final Duration DONE_KEPT = Duration.ofDays(7);
  private static final Duration UNANSWERED_KEPT = Duration.ofDays(30);

  record Stored(List<Order> all) {}

  /**
   * Why the last runs could not reach the mailbox.
   *
   * @param refusals how many logins in a row were refused, or found the keyring locked
   */
  public record Outage(String why, int refusals) {
    public static final Outage NONE = new Outage("", 0);
  }

  private static final StateFile.Section<Stored> ORDERS =
      new StateFile.Section<>("orders", Stored.class, new Stored(List.of()));
  private static final StateFile.Section<Outage> OUTAGE =
      new StateFile.Section<>("outage", Outage.class, Outage.NONE);

  private final Path folder;
  private final Path path;
  private final StateFile file;
  private final Clock clock;

  public Orders(PrivateFolder home, String account, Clock clock) {
    this.folder = home.path().resolve("later").resolve(Fingerprints.of(account, 9));
    this.path = folder.resolve("orders.json");
    this.file = new StateFile(path);
    this.clock = clock;
  }

  /** In the order in which they were made. Until one is, this costs one look at a folder. */
  public List<Order> all() {
    return Files.exists(path)
        ? file.read(ORDERS).all().stream().filter(this::isKept).toList()
        : List.of();
  }

  public Optional<Order> find(String id) {
    return all().stream().filter(order -> order.id().equals(id)).findFirst();
  }

  /** Before anyone is asked about one more. */
  public void requireRoom() {
    if (all().stream().filter(Order::stands).count() >= MOST) {
      throw new ToolException(
          ErrorCode.TOO_LARGE,
          "%s things are pending already, which is the most. Cancel some first.".formatted(MOST));
    }
  }

  /** Returns once it is on disk, in place of any order with its ID. */
  public void put(Order order) {
    change(
        all -> {
          int at = all.stream().map(Order::id).toList().indexOf(order.id());
          if (at < 0) {
            all.add(order);
          } else {
            all.set(at, order);
          }
        });
  }

  public void replaceAll(UnaryOperator<Order> change) {
    change(all -> all.replaceAll(change));
  }

  public void remove(Predicate<Order> unwanted) {
    change(all -> all.removeIf(unwanted));
  }

  public Outage outage() {
    return Files.exists(path) ? file.read(OUTAGE) : Outage.NONE;
  }

  public void note(Outage outage) {
    if (!outage.equals(outage())) {
      file.update(OUTAGE, unused -> outage);
    }
  }

  /** When a process last looked for what is due. */
  public Stamp runs() {
    return new Stamp(folder.resolve("ran"));
  }

  public SeenMail seenMail() {
    return new SeenMail(new StateFile(folder.resolve("seen.json")));
  }

  /**
   * Runs {@code work} while no other thread or process acts on an order or changes one. The system
   * frees the lock when its holder dies.
   */
  public <T> T exclusively(Supplier<T> work) {
    return tryExclusively(Duration.ofSeconds(30), work)
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.TIMEOUT,
                    "Nothing was done: another proton-tool is busy with pending work. Try again; if it is suspended, the owner can resume or end it."));
  }

  /** Empty if another process keeps the lock for longer than {@code patience}. */
  public <T> Optional<T> tryExclusively(Duration patience, Supplier<T> work) {
    Path lock = folder.resolve("work.lock");
    try {
      return Optional.of(SharedLock.holding(lock, patience, work::get));
    } catch (SharedLock.HeldByAnotherProcess e) {
      return Optional.empty();
    } catch (IOException e) {
      throw new ToolException(
          ErrorCode.FAILED,
          "Nothing was done, because %s cannot be locked (%s). Check its folder's permissions."
              .formatted(lock, e.getClass().getSimpleName()),
          e);
    }
  }

  private void change(Consumer<List<Order>> change) {
    file.update(
        ORDERS,
        stored -> {
          List<Order> all = new ArrayList<>(stored.all());
          all.removeIf(order -> !isKept(order));
          change.accept(all);
          return new Stored(all);
        });
  }

  private boolean isKept(Order order) {
    Duration age = Duration.ofSeconds(clock.instant().getEpochSecond() - order.standing().since());
    return switch (order.state()) {
      case DONE -> age.compareTo(DONE_KEPT) < 0;
      case UNANSWERED -> age.compareTo(UNANSWERED_KEPT) < 0;
      case WAITING, SENDING, BLOCKED, HELD -> true;
    };
  }
}
