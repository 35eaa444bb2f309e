package dev.protontool.pass.internal.access;

import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Proposal;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.approval.ApprovalPolicy;
import dev.protontool.safety.shared.approval.Request;
import dev.protontool.safety.shared.files.Fingerprints;
import dev.protontool.safety.shared.gate.Action;
import dev.protontool.safety.shared.gate.Operation;
import dev.protontool.safety.shared.settings.Setting;
import dev.protontool.safety.shared.settings.Settings;
import dev.protontool.safety.shared.text.Shell;
import dev.protontool.safety.shared.vault.AccessPolicy;
import dev.protontool.safety.shared.vault.CommandUse;
import dev.protontool.safety.shared.vault.VaultUse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;

/** Says which uses of Pass a person must approve, and what they are shown. */
public final class PassApproval implements ApprovalPolicy {
  /** Long enough for a password and then a code, so that a login is one question. */
  private static final Duration ONE_LOGIN = Duration.ofMinutes(5);

  private enum Scope {
    OFF,
    SECRETS,
    ALL
  }

  private static final Map<Operation, String> QUESTIONS =
      Map.of(
          Operation.READ_FIELD, "Show this field's value to the assistant, and so to its provider?",
          Operation.CREATE_FIELD_HANDOFF, "Hand this to a script on this computer?",
          Operation.SEARCH_NOTES, "Tell the assistant which notes hold this text?");

  private final Scope scope;
  private final AccessPolicy policy;
  private final PassCli cli;

  public PassApproval(Settings settings, AccessPolicy policy, PassCli cli) {
    this.scope =
        settings.choice(
            Setting.PROTON_PASS_APPROVAL,
            "secrets",
            Map.of("off", Scope.OFF, "secrets", Scope.SECRETS, "all", Scope.ALL));
    this.policy = policy;
    this.cli = cli;
  }

  @Override
  public Optional<Request> neededFor(Action<?> action) {
    if (scope != Scope.OFF && action instanceof CommandUse<?> run) {
      return neededFor(run);
    }
    if (scope == Scope.OFF
        || !(action instanceof VaultUse<?> use)
        || !QUESTIONS.containsKey(use.operation())) {
      return Optional.empty();
    }
    String item = use.shareId() + " " + use.itemId();
    if (scope == Scope.ALL) {
      return Optional.of(
          new Request(
              Fingerprints.of(item + use.operation() + use.fields() + new TreeMap<>(use.context())),
              () -> text(use, title(use))));
    }
    if (!needsYes(use)) {
      return Optional.empty();
    }
    return Optional.of(
        new Request(
            item,
            () ->
                text(use, title(use))
                    .who(
                        "Note",
                        "For five minutes, a yes lets the assistant see or hand over every secret of this item."),
            null,
            ONE_LOGIN));
  }

  /** A yes is for one run of this very command, and no earlier yes for the item covers it. */
  private Optional<Request> neededFor(CommandUse<?> run) {
    if (scope != Scope.ALL && run.parts().stream().noneMatch(this::needsYes)) {
      return Optional.empty();
    }
    String command = Shell.HERE.join(run.command());
    return Optional.of(
        new Request(
            Fingerprints.of(command + new TreeSet<>(run.digests())),
            () -> {
              Proposal shown =
                  Proposal.of("Run this command with these secrets in its environment?")
                      .who("Command", command)
                      .who("In the folder", Path.of("").toAbsolutePath().toString());
              for (VaultUse<?> part : run.parts()) {
                shown =
                    shown.who("Item", title(part)).who("Field", String.join(", ", part.fields()));
              }
              return shown.fact("Reason", run.reason());
            }));
  }

  /** The access policy is a standing yes for what it lists. */
  private boolean needsYes(VaultUse<?> use) {
    String share = use.shareId();
    String item = use.itemId();
    return share != null
        && item != null
        && !use.fields().stream().allMatch(field -> policy.lists(share, item, field))
        && use.isSecret().getAsBoolean();
  }

  private static Proposal text(VaultUse<?> use, String title) {
    return Proposal.of(QUESTIONS.getOrDefault(use.operation(), ""))
        .who("Item", title)
        .who("Field", String.join(", ", use.fields()))
        .who("For the site", Objects.toString(use.context().get("origin"), ""))
        .who("Text", Objects.toString(use.context().get(VaultUse.QUERY), ""))
        .fact("The assistant's reason", Objects.toString(use.context().get("reason"), ""));
  }

  /** From a listing, which holds no secret, and never from the caller. */
  private String title(VaultUse<?> use) {
    if (use.shareId() == null || use.itemId() == null) {
      return "";
    }
    return cli.items(use.shareId(), null, "all").entries().stream()
        .filter(item -> item.id().equals(use.itemId()))
        .map(Item::title)
        .findFirst()
        .orElseThrow(
            () ->
                new ToolException(
                    ErrorCode.NOT_FOUND,
                    "This share has no such item. Use list_items to find its IDs."));
  }
}
