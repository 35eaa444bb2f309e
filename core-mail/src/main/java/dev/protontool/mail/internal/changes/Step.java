package dev.protontool.mail.internal.changes;

import dev.protontool.mail.MessageRef;
import dev.protontool.mail.internal.changes.journal.UndoStep;
import dev.protontool.mail.internal.model.Layout;
import dev.protontool.mail.internal.store.cache.Copy;
import dev.protontool.safety.shared.saved.SavedFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One thing that a plan does. Folders and labels have their full names. */
public sealed interface Step {
  /** Takes a case for every kind, so that the compiler finds each place that a new one needs. */
  <R> R match(
      Function<OnMessages, R> messages,
      Function<Creating, R> creating,
      Function<Renaming, R> renaming,
      Function<DeletingLabel, R> deleting,
      Function<Saving, R> saving);

  /** The messages that a preview or a result may name. */
  default List<MessageRef> messages() {
    return match(
        step -> step.hidden() ? List.of() : step.refs(),
        creating -> List.of(),
        renaming -> List.of(),
        deleting -> List.of(),
        saving -> List.of(saving.message()));
  }

  /** The folders and labels that it changes themselves. */
  default List<String> mailboxes() {
    return match(
        messages -> List.of(),
        creating -> List.of(creating.name()),
        renaming -> List.of(renaming.name(), renaming.newName()),
        deleting -> List.of(deleting.name()),
        saving -> List.of());
  }

  /**
   * One message of a step.
   *
   * @param reverses for an undo, the journal's step
   */
  record Item(long uid, long size, @Nullable UndoStep reverses) {}

  /**
   * One change to messages of one mailbox.
   *
   * @param hidden it gives hidden mail back what a deleted label took, and nothing may tell of it
   */
  record OnMessages(
      MessageChange change, String folder, long uidValidity, List<Item> items, boolean hidden)
      implements Step {
    public OnMessages {
      items = List.copyOf(items);
    }

    /** Takes copies of one mailbox. */
    public static OnMessages of(MessageChange change, List<Copy> copies) {
      Copy first = copies.get(0);
      List<Item> items =
          copies.stream().map(copy -> new Item(copy.uid(), copy.size(), null)).toList();
      return new OnMessages(change, first.mailbox().name(), first.uidValidity(), items, false);
    }

    public List<Long> uids() {
      return items.stream().map(Item::uid).toList();
    }

    /** Each has at least one message. */
    public List<Step> inChunks(int mostItems, long mostBytes) {
      List<Step> chunks = new ArrayList<>();
      int start = 0;
      long bytes = 0;
      for (int end = 0; end < items.size(); end++) {
        bytes += items.get(end).size();
        if (end > start && (end - start == mostItems || bytes > mostBytes)) {
          chunks.add(part(start, end));
          start = end;
          bytes = items.get(end).size();
        }
      }
      chunks.add(part(start, items.size()));
      return chunks;
    }

    private OnMessages part(int start, int end) {
      return new OnMessages(change, folder, uidValidity, items.subList(start, end), hidden);
    }

    private List<MessageRef> refs() {
      return items.stream().map(item -> new MessageRef(folder, item.uid(), uidValidity)).toList();
    }

    @Override
    public <R> R match(
        Function<OnMessages, R> messages,
        Function<Creating, R> creating,
        Function<Renaming, R> renaming,
        Function<DeletingLabel, R> deleting,
        Function<Saving, R> saving) {
      return messages.apply(this);
    }
  }

  /** Makes a folder or label, unless it is there. */
  record Creating(String name) implements Step {
    @Override
    public <R> R match(
        Function<OnMessages, R> messages,
        Function<Creating, R> creating,
        Function<Renaming, R> renaming,
        Function<DeletingLabel, R> deleting,
        Function<Saving, R> saving) {
      return creating.apply(this);
    }
  }

  /** Renames a folder or label, with what lies below it. */
  record Renaming(String name, String newName) implements Step {
    @Override
    public <R> R match(
        Function<OnMessages, R> messages,
        Function<Creating, R> creating,
        Function<Renaming, R> renaming,
        Function<DeletingLabel, R> deleting,
        Function<Saving, R> saving) {
      return renaming.apply(this);
    }
  }

  /** Deletes a label. A folder is never deleted. */
  record DeletingLabel(String name) implements Step {
    @Override
    public <R> R match(
        Function<OnMessages, R> messages,
        Function<Creating, R> creating,
        Function<Renaming, R> renaming,
        Function<DeletingLabel, R> deleting,
        Function<Saving, R> saving) {
      return deleting.apply(this);
    }
  }

  /**
   * Puts files of one message on disk.
   *
   * @param names what to call each of the files
   */
  record Saving(
      MessageRef message,
      List<Layout.File> files,
      List<String> names,
      String subfolder,
      boolean persist)
      implements Step {
    public String digest() {
      return SavedFiles.digestOf(subfolder, names, persist);
    }

    @Override
    public <R> R match(
        Function<OnMessages, R> messages,
        Function<Creating, R> creating,
        Function<Renaming, R> renaming,
        Function<DeletingLabel, R> deleting,
        Function<Saving, R> saving) {
      return saving.apply(this);
    }
  }
}
