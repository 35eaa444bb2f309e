package dev.protontool.sandbox.internal.imap;

import dev.protontool.sandbox.internal.account.Account;
import dev.protontool.sandbox.internal.account.Entry;
import dev.protontool.sandbox.internal.account.Filing;
import dev.protontool.sandbox.internal.account.Mailbox;
import dev.protontool.sandbox.internal.account.MailboxTree;
import dev.protontool.sandbox.internal.account.Names;
import dev.protontool.sandbox.internal.account.NotAllowed;
import dev.protontool.sandbox.internal.mime.GoQuoting;

/** One CREATE, RENAME or DELETE. */
final class TreeChange {
  private final Account account;
  private final MailboxTree tree;
  private final String verb;
  private final String name;
  private final String newName;

  TreeChange(Account account, String verb, Command command) {
    this.account = account;
    this.tree = account.mailboxes();
    this.verb = verb;
    name = ModifiedUtf7.decode(command.space().string());
    newName = verb.equals("RENAME") ? ModifiedUtf7.decode(command.space().string()) : name;
    command.end();
  }

  /** Gives the tagged reply. Needs the account's lock. */
  String run() {
    switch (verb) {
      case "CREATE" -> create(name.endsWith("/") ? name.substring(0, name.length() - 1) : name);
      case "RENAME" -> rename();
      default -> account.deleteMailbox(requireCustom(existing()).name());
    }
    return "OK " + verb;
  }

  private void create(String wanted) {
    String[] levels = wanted.split("/", -1);
    if (levels.length > 2 && levels[0].equals("Labels") && !levels[1].isEmpty()) {
      // Parents come first, so the refusal leaves a stray label.
      String parent = "Labels/" + levels[1];
      if (tree.find(parent).isEmpty()) {
        create(parent);
      }
      throw Refusal.no("a label cannot have children: " + NotAllowed.REASON);
    }
    requireAvailable(wanted);
    tree.create(wanted);
  }

  private void rename() {
    Mailbox mailbox = existing();
    if (mailbox.name().equals(Names.INBOX)) {
      create(newName);
      Mailbox target = tree.get(newName.replaceFirst("/$", ""));
      new Filing(account)
          .move(mailbox.entries().stream().map(Entry::message).toList(), mailbox, target);
      return;
    }
    requireCustom(mailbox);
    requireAvailable(newName);
    if (Names.isLabel(name) != Names.isLabel(newName) || newName.startsWith(name + "/")) {
      throw Refusal.no(NotAllowed.REASON);
    }
    tree.rename(name, newName);
  }

  private void requireAvailable(String wanted) {
    if (tree.find(wanted).isPresent()) {
      throw Refusal.no("a mailbox with that name already exists");
    }
    if (!Names.isCustom(wanted)) {
      String shown = GoQuoting.quote(ModifiedUtf7.encode(wanted));
      throw Refusal.no("invalid mailbox name [" + shown + "]: " + NotAllowed.REASON);
    }
    if (tree.clashesWithFolder(wanted)) {
      throw Refusal.no("a label or folder with this name already exists (Code=2500, Status=409)");
    }
  }

  private Mailbox existing() {
    return tree.find(name).orElseThrow(() -> Refusal.no("no such mailbox"));
  }

  private static Mailbox requireCustom(Mailbox mailbox) {
    if (!Names.isCustom(mailbox.name())) {
      throw Refusal.no(NotAllowed.REASON);
    }
    return mailbox;
  }
}
