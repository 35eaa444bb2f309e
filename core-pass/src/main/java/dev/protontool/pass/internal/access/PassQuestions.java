package dev.protontool.pass.internal.access;

import dev.protontool.pass.HealthCheck;
import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.NewLogin;
import dev.protontool.pass.NoteSearch;
import dev.protontool.pass.ShareList.Share;
import dev.protontool.pass.internal.fields.FieldReader;
import dev.protontool.pass.internal.signup.SignUp;
import dev.protontool.pass.internal.sites.Site;
import dev.protontool.safety.Proposal;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** What a person is shown: first the item, its fields and who gets them. */
final class PassQuestions {
  private static final String REASON = "The assistant's reason";

  private PassQuestions() {}

  static Proposal reading(FieldReader item) {
    return naming(Proposal.of("Show this value to the assistant?"), item)
        .who("To", "the assistant, and so its provider")
        .fact(REASON, item.request().reason());
  }

  static Proposal handingOver(FieldReader item) {
    Site site = item.request().site();
    String page = site == null ? "none was named, so none is checked" : site.origin().toString();
    return naming(Proposal.of("Hand this to a script?"), item)
        .who("To", "a script on this computer")
        .who("For the site", page)
        .who("Saved for", item.savedFor().filter(saved -> !saved.equals(page)).orElse(""))
        .fact(REASON, item.request().reason());
  }

  static Proposal running(String command, List<FieldReader> items, String reason) {
    Proposal shown =
        Proposal.of("Run this command with these secrets in its environment?")
            .who("Command", command)
            .who("In the folder", Path.of("").toAbsolutePath().toString());
    for (FieldReader item : items) {
      shown = naming(shown, item);
    }
    return shown.fact("Reason", reason);
  }

  static Proposal searching(NoteSearch search) {
    return Proposal.of("Tell the assistant which notes hold this text?")
        .who("Text", search.query())
        .fact(REASON, search.reason());
  }

  static Proposal checking(HealthCheck check, List<Share> shares) {
    return Proposal.of("Check the passwords of your logins?")
        .who("In", String.join(", ", shares.stream().map(Share::name).toList()))
        .who("The assistant learns", "which are reused, weak, without TOTP or for HTTP")
        .fact(REASON, check.reason())
        .folded("Note", "They are checked on this computer, and the assistant sees none of them.");
  }

  static Proposal creating(SignUp signUp) {
    NewLogin login = signUp.login();
    Site site = signUp.site();
    List<String> existing = signUp.existing().entries().stream().map(Item::title).toList();
    return Proposal.of("Save a new login, and hand it to a script?")
        .who("For the site", site.origin().toString())
        .who("In the vault", signUp.vault())
        .who("Email", login.newAlias() ? "a new alias" : Objects.toString(login.email(), ""))
        .who("User name", Objects.toString(login.username(), ""))
        .doubt(
            existing.isEmpty()
                ? ""
                : "You already have a login for this site: " + String.join(", ", existing))
        .doubt(site.origin().isEncrypted() ? "" : "This site's connection is not encrypted.")
        .fact("Title", login.title())
        .fact("Page", site.path().isEmpty() ? "" : site.toString())
        .fact("Password", login.length() + " random characters, not shown to the assistant")
        .fact(REASON, login.reason())
        .folded(
            "Note",
            signUp.existing().doubtful()
                ? "Not every login could be opened, so there may already be one for this site."
                : "");
  }

  private static Proposal naming(Proposal shown, FieldReader item) {
    return shown.who("Item", item.title()).who("Field", String.join(", ", item.request().fields()));
  }
}
