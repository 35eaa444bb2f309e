package dev.protontool.cli.mail;

import dev.protontool.cli.terminal.Margin;
import dev.protontool.cli.terminal.Output;
import dev.protontool.cli.terminal.Table;
import dev.protontool.cli.terminal.Terminal;
import dev.protontool.mail.Changed;
import dev.protontool.mail.Failure;
import dev.protontool.mail.FolderChange;
import dev.protontool.mail.MessageRef;
import dev.protontool.mail.Ordered;
import dev.protontool.mail.PlanResult;
import dev.protontool.mail.Posted;
import dev.protontool.mail.Previewed;
import dev.protontool.mail.Purged;
import dev.protontool.mail.SentDrafts;
import dev.protontool.mail.UnsubscribeOptions;
import dev.protontool.mail.Unsubscribed;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What became of a changing command. */
final class OutcomeLayout {
  private static final int MOST_LISTED = 50;

  private final Output output;
  private final Terminal terminal;

  OutcomeLayout(Output output) {
    this.output = output;
    this.terminal = output.terminal();
  }

  void print(Record shown) {
    if (shown instanceof Previewed previewed) {
      PreviewLayout.print(previewed.preview(), terminal);
      terminal.note(
          "This was a dry run. Nothing was done."
              + (previewed.needsApproval() ? " Doing it needs your approval." : ""));
    } else if (shown instanceof Changed changed) {
      changed(changed);
    } else if (shown instanceof FolderChange change) {
      folders(change);
    } else if (shown instanceof Ordered order) {
      Optional.ofNullable(order.changed()).ifPresent(this::changed);
      new LaterLayout(output).ordered(order);
    } else if (shown instanceof Posted posted && posted.timed() != null) {
      new LaterLayout(output).timed(posted.timed(), posted.recipients(), posted.notes());
    } else if (shown instanceof Posted posted) {
      posted(posted);
    } else if (shown instanceof PlanResult result) {
      planned(result);
    } else if (shown instanceof SentDrafts drafts) {
      sent(drafts);
    } else if (shown instanceof Unsubscribed lists) {
      lists(lists);
    } else {
      purged((Purged) shown);
    }
  }

  void options(UnsubscribeOptions options) {
    Margin margin = new Margin(terminal);
    if (options.mailto() != null) {
      margin.field("By mail:  ", options.mailto());
    }
    options.urls().forEach(url -> terminal.line("By link:  " + url));
    if (options.alias() != null) {
      margin.field("Alias:    ", options.alias());
    }
    terminal.note(options.note().replace("send=true", "--send"));
    if (options.mailto() != null) {
      output.suggest(
          "To mail the request: " + NextCommand.command("unsubscribe", options.ref()) + " --send");
    }
  }

  private void planned(PlanResult result) {
    saved(result);
    if (result.moreSaved() > 0) {
      terminal.line("And %s more files.".formatted(result.moreSaved()));
    }
    if (result.saved().isEmpty() || result.done() + result.failed() > 1) {
      terminal.line("Messages done: %s. Failed: %s.".formatted(result.done(), result.failed()));
    }
    notDone(result.failures());
    result.notes().forEach(terminal::line);
    suggestUndo(result.undoId());
  }

  private void lists(Unsubscribed result) {
    Margin margin = new Margin(terminal);
    for (Unsubscribed.Entry list : result.lists()) {
      margin.field("List:     ", list.list());
      if (list.mailto() != null) {
        margin.field(
            list.sent() ? "Sent:     " : list.draft() != null ? "Drafted:  " : "By mail:  ",
            list.mailto());
      }
      if (list.url() != null) {
        terminal.line("By link:  " + list.url());
      }
      if (list.alias() != null) {
        margin.field("Alias:    ", list.alias());
      }
      terminal.blankLine();
    }
    if (result.moreLists() > 0) {
      terminal.line("And %s more lists.".formatted(result.moreLists()));
    } else if (result.lists().isEmpty()) {
      terminal.line("None of that mail comes from a list that can be left.");
    }
    notDone(result.failed());
  }

  private void notDone(List<Failure> failures) {
    failures.stream()
        .limit(MOST_LISTED)
        .forEach(
            failure -> terminal.diagnostics().line("Not done: " + PreviewLayout.describe(failure)));
  }

  private void changed(Changed changed) {
    if (changed.done().size() + changed.failed().size() > MOST_LISTED) {
      terminal.line(
          "Messages done: %s. Failed: %s."
              .formatted(changed.done().size(), changed.failed().size()));
    }
    new Table<>(changed.done().size() > MOST_LISTED ? List.<Changed.Done>of() : changed.done())
        .number("Done", Changed.Done::uid)
        .exact("Now in", done -> done.now().folder())
        .number("As UID", done -> done.now().uid())
        .print(terminal);
    notDone(changed.failed());
    changed.notes().forEach(terminal::line);
    suggestUndo(changed.undoId());
  }

  private void suggestUndo(@Nullable String undoId) {
    if (undoId != null) {
      output.suggest("To undo it: proton-tool mail undo " + undoId);
    }
  }

  private void folders(FolderChange change) {
    if (change.folder() != null) {
      terminal.line("The %s is %s.".formatted(change.folder().kind(), change.folder().name()));
    }
    change.deleted().forEach(label -> terminal.line("Deleted " + label + "."));
    change.notDeleted().forEach(label -> terminal.diagnostics().line("Not deleted: " + label));
    suggestUndo(change.undoId());
  }

  private void posted(Posted posted) {
    MessageRef draft = posted.draft();
    terminal.line(
        draft == null
            ? "Sent to " + String.join(", ", posted.recipients()) + "."
            : "Saved in %s as UID %s.".formatted(draft.folder(), draft.uid()));
    posted.notes().forEach(terminal::line);
    suggestUndo(posted.undoId());
    if (draft != null) {
      output.suggest("To send it: proton-tool mail send-draft " + draft.uid());
    }
  }

  private void sent(SentDrafts drafts) {
    for (SentDrafts.Entry mail :
        Stream.concat(drafts.sent().stream(), drafts.scheduled().stream()).toList()) {
      if (mail.timed() != null) {
        new LaterLayout(output).timed(mail.timed(), mail.recipients(), mail.notes());
        continue;
      }
      terminal.line(
          "Sent draft %s to %s.".formatted(mail.uid(), String.join(", ", mail.recipients())));
      mail.notes().forEach(terminal::line);
    }
    notDone(drafts.failed());
  }

  private void saved(PlanResult saved) {
    saved.saved().forEach(terminal::line);
    if (saved.expires() != null) {
      terminal
          .diagnostics()
          .note(
              "Kept until %s; --persist keeps for good."
                  .formatted(RowLayout.time(saved.expires())));
    }
  }

  private void purged(Purged purged) {
    if (purged.removed().isEmpty()) {
      terminal.line("There is no saved attachment to remove.");
    }
    purged.removed().forEach(path -> terminal.line("Removed " + path));
    purged.notRemoved().forEach(path -> terminal.diagnostics().line("Not removed: " + path));
  }
}
