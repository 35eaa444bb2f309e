package dev.protontool.sandbox.pass;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The commands that change a vault. Each checks an agent's reason and sends its record when the
 * real one does, so several of them fail after the change has been made.
 */
final class Writes {
  private static final String REFUSED = "Could not perform operation. Reason: NotAllowed";

  private final Program program;
  private final PassCall call;
  private final Options options;
  private final String input;

  Writes(Program program, PassCall call, Options options, String input) {
    this.program = program;
    this.call = call;
    this.options = options;
    this.input = input;
  }

  /** What it prints. */
  String run() {
    program.requireUnlocked();
    String printed =
        switch (call.command()) {
          case "item create login" -> create(login());
          case "item create note" -> create(Templates.note(template()));
          case "item create custom" -> create(Templates.custom(template()));
          case "item alias create" -> alias();
          case "item update" -> update();
          case "item trash" -> shelve(SandboxItem::trashed, "moved to");
          case "item untrash" -> shelve(SandboxItem::restored, "restored from");
          case "item move" -> move();
          case "item delete" -> delete();
          default -> manageVaults();
        };
    if (program.fault == PassFault.ANSWER_LOST) {
      throw Exit.error("Error saving item", "Error sending request", "connection reset");
    }
    return printed + "\n";
  }

  private String manageVaults() {
    if (program.session == PassSession.USER) {
      throw Exit.error("The stand-in does not manage vaults");
    }
    throw Exit.error(
        (program.session == PassSession.AGENT ? "Agent sessions" : "Personal access tokens")
            + " cannot perform this operation");
  }

  private SandboxItem login() {
    if (options.get("from-template").isPresent()) {
      return Templates.login(template());
    }
    ObjectNode given = JsonNodeFactory.instance.objectNode();
    given.put(
        "title",
        options
            .get("title")
            .orElseThrow(() -> Exit.error("--title is required when not using --from-template")));
    Stream.of("username", "email", "password")
        .forEach(key -> options.get(key).ifPresent(value -> given.put(key, value)));
    Generator.forLogin(options).ifPresent(password -> given.put("password", password));
    options.all("url").forEach(given.putArray("urls")::add);
    return Templates.login(given);
  }

  private JsonNode template() {
    try {
      JsonNode template = new ObjectMapper().readTree(input);
      if (template.path("title").isTextual()) {
        return template;
      }
      throw Exit.error("Error parsing JSON from stdin", "missing field `title`");
    } catch (JsonProcessingException e) {
      throw Exit.error("Error parsing JSON from stdin", "expected value");
    }
  }

  /** Proton alone checks the role for a login or a note. */
  private String create(SandboxItem item) {
    program.requireReason(call);
    SandboxShare share = share("share-id");
    if (item.type().equals("custom")) {
      requireMayCreate(share);
      if (program.fault == PassFault.PLAN_LIMIT) {
        throw Exit.error("Your plan does not include creating this type of item");
      }
    }
    if (!share.isVault() || !share.mayWrite()) {
      throw Exit.error("Error creating " + item.type() + " item", REFUSED);
    }
    String id = add(share, item);
    record();
    return id;
  }

  /** Needs no reason, and leaves no record. */
  private String alias() {
    SandboxShare share = share("share-id");
    requireMayCreate(share);
    if (program.fault == PassFault.PLAN_LIMIT) {
      throw Exit.error("Error creating alias", "Cannot create a new alias (10/10)");
    }
    String prefix = options.require("prefix");
    String address =
        "%s.%s@alias.example".formatted(prefix, UUID.randomUUID().toString().substring(0, 5));
    SandboxItem alias = SandboxItem.alias("Alias for " + prefix);
    String id = add(share, program.version.before("2.4.0") ? alias : alias.withAliasEmail(address));
    return options.is("output", "json")
        ? JsonNodeFactory.instance.objectNode().put("id", id).put("alias", address).toPrettyString()
        : address;
  }

  private String update() {
    SandboxShare share = share("share-id");
    SandboxItem item = item(share);
    StringBuilder lines = new StringBuilder();
    for (String pair : options.all("field")) {
      String[] halves = pair.split("=", 2);
      if (halves.length < 2) {
        throw Exit.error("Invalid field format");
      }
      FieldUpdate update = FieldUpdate.of(item, halves[0], halves[1]);
      item = update.item();
      lines.append(update.line()).append('\n');
    }
    SandboxItem updated = item;
    try {
      if (!share.mayWrite()) {
        throw Exit.error("Error updating item", REFUSED);
      }
      replace(share, old -> List.of(updated));
      program.requireReason(call);
      record();
    } catch (Exit failed) {
      throw failed.after(lines.toString());
    }
    return lines.toString().strip();
  }

  private String shelve(UnaryOperator<SandboxItem> change, String words) {
    replace(deletable(), item -> List.of(change.apply(item)));
    program.requireReason(call);
    record();
    return "Item successfully " + words + " trash";
  }

  private String move() {
    program.requireReason(call);
    SandboxShare from = share("from-share-id");
    SandboxItem item = item(from);
    requireMayCreate(share("to-share-id"));
    if (!from.mayWrite()) {
      throw Exit.error("Error moving item", REFUSED);
    }
    replace(from, old -> List.of());
    String id = add(share("to-share-id"), item);
    record();
    return id;
  }

  private String delete() {
    program.requireReason(call);
    record();
    replace(deletable(), item -> List.of());
    return "Item deleted successfully";
  }

  /** Trashing and destroying take the same permission. */
  private SandboxShare deletable() {
    SandboxShare share = share("share-id");
    if (!share.mayWrite()) {
      throw Exit.error("Cannot delete item due to permissions");
    }
    return share;
  }

  private static void requireMayCreate(SandboxShare share) {
    if (!share.isVault()) {
      throw Exit.error("Error creating item", "Cannot create an item with an item share");
    }
    if (!share.mayWrite()) {
      throw Exit.error("Error creating item", "Cannot create new item due to permissions");
    }
  }

  private void record() {
    if (program.session == PassSession.AGENT && program.fault == PassFault.RECORD_REFUSED) {
      throw Exit.error("Error sending reason", "Invalid status code: 503 Service Unavailable");
    }
  }

  /** Equal titles are allowed, and nothing keeps a repeat from making a second item. */
  private String add(SandboxShare share, SandboxItem item) {
    SandboxItem stored = item.withId(Ids.of(UUID.randomUUID().toString()));
    program.store(share.holding(Stream.concat(share.items().stream(), Stream.of(stored)).toList()));
    return stored.id();
  }

  private void replace(SandboxShare share, Function<SandboxItem, List<SandboxItem>> change) {
    String id = item(share).id();
    program.store(
        share.holding(
            share.items().stream()
                .flatMap(
                    item -> item.id().equals(id) ? change.apply(item).stream() : Stream.of(item))
                .toList()));
  }

  private SandboxItem item(SandboxShare share) {
    return share
        .item(options.require("item-id"))
        .orElseThrow(() -> Exit.error("Error fetching item", Commands.NO_SUCH_ITEM));
  }

  private SandboxShare share(String option) {
    return program
        .share(options.require(option))
        .orElseThrow(
            () ->
                Exit.error(
                    "Error getting share", "Could not perform operation. Reason: NotExists"));
  }
}
