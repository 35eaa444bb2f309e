package dev.protontool.sandbox.pass;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What the read-only commands print, once the session has been found good. */
final class Commands {
  static final String NO_SUCH_ITEM = "Invalid status code: 422 Unprocessable Entity";

  private final Program program;
  private final PassCall call;
  private final Options options;
  private final ObjectNode json = JsonNodeFactory.instance.objectNode();
  private String log = "";

  Commands(Program program, PassCall call, Options options) {
    this.program = program;
    this.call = call;
    this.options = options;
  }

  Answer run() {
    switch (call.command()) {
      case "info" -> info();
      case "vault list" -> vaults();
      case "share list" -> shares();
      case "item list" -> items();
      case "item totp" -> codes();
      default -> {
        ObjectNode item = item();
        if (options.get("field").isPresent()) {
          return new Answer(0, field(item, options.get("field").get()) + "\n", "");
        }
        json.set("item", item);
        json.putArray("attachments");
      }
    }
    return new Answer(
        0,
        options.is("output", "json") ? json.toPrettyString() + "\n" : "- text for people\n",
        log);
  }

  private void info() {
    json.put("release_track", "stable");
    if (program.session == PassSession.USER) {
      json.put("id", Ids.of("kim")).put("username", "kim").put("email", "me@proton.example");
    } else {
      json.put("id", "N/A")
          .put(
              "personal_access_token_name",
              program.session == PassSession.AGENT ? "[Agent] assistant" : "reader");
    }
  }

  private void vaults() {
    program.requireUnlocked();
    ArrayNode list = json.putArray("vaults");
    decrypted(program.shares.stream().filter(SandboxShare::isVault))
        .forEach(
            vault ->
                list.addObject()
                    .put("name", vault.name())
                    .put("vault_id", vault.vaultId())
                    .put("share_id", vault.id()));
  }

  private void shares() {
    program.requireUnlocked();
    ArrayNode list = json.putArray("shares");
    for (SandboxShare share : program.shares) {
      if (!options.is(share.isVault() ? "only-items" : "only-vaults", "true")) {
        ObjectNode row = list.addObject().put("id", share.id()).put("name", share.name());
        row.put("share_type", share.isVault() ? "Vault" : "Item");
        if (share.role().matches("Owner|Manager|Editor|Viewer")) {
          row.put("share_role", share.role());
        } else {
          row.withObject("/share_role/Custom").put("name", share.role()).put("permission", 2);
        }
      }
    }
  }

  private void items() {
    boolean secrets = options.is("show-secrets", "true");
    if (secrets && program.session == PassSession.AGENT) {
      throw Exit.error("--show-secrets is not allowed with an agent session");
    }
    program.requireUnlocked();
    if (secrets) {
      requireVisible();
    }
    SandboxShare share =
        share()
            .orElseThrow(
                () ->
                    Exit.error(
                        "Error listing items", "Could not perform operation. Reason: NotExists"));
    List<SandboxItem> items =
        new ArrayList<>(
            decrypted(share.items().stream())
                .filter(item -> passes("filter-type", item.type().replace('_', '-')))
                .filter(item -> passes("filter-state", item.state().toLowerCase(Locale.ROOT)))
                .toList());
    String order = options.get("sort-by").orElse("");
    if (order.isEmpty()) {
      // No order is promised, so a client must not lean on one.
      Collections.shuffle(items);
    } else if (order.startsWith("alphabetic")) {
      items.sort(Comparator.comparing(SandboxItem::title, String.CASE_INSENSITIVE_ORDER));
    }
    if (order.endsWith("desc")) {
      Collections.reverse(items);
    }
    boolean whole = secrets || program.version.before("2.0.3");
    ArrayNode list = json.putArray("items");
    items.forEach(item -> list.add(whole ? item.whole(share) : item.summary(share)));
  }

  private void codes() {
    FieldLookup fields = new FieldLookup(item(), program.version);
    Optional<String> name = options.get("field");
    if (name.isPresent()) {
      FieldLookup.Named field = fields.find(name.get());
      if (!field.isTotp()) {
        throw Exit.error("Field '" + name.get() + "' is not a TOTP field");
      }
      json.put(name.get(), code(field));
    } else if (fields.totps().isEmpty()) {
      throw Exit.error("No TOTP fields found in this item");
    } else {
      fields.totps().forEach(field -> json.put(field.name(), code(field)));
    }
  }

  private String field(JsonNode item, String name) {
    FieldLookup.Named field = new FieldLookup(item, program.version).find(name);
    return field.isTotp() && !program.version.before("2.2.0") ? code(field) : field.value();
  }

  private String code(FieldLookup.Named field) {
    return TotpCode.at(program.clock.instant(), field.value());
  }

  private ObjectNode item() {
    program.requireReason(call);
    // These commands drop Proton's error code, so a lock looks like a missing item.
    Exit missing = Exit.error("Error retrieving item", "Error fetching item", NO_SUCH_ITEM);
    SandboxShare share =
        share().filter(found -> program.fault != PassFault.LOCKED).orElseThrow(() -> missing);
    requireVisible();
    return share.item(options.get("item-id").orElse("")).orElseThrow(() -> missing).whole(share);
  }

  private Optional<SandboxShare> share() {
    return options.get("share-id").flatMap(program::share);
  }

  private boolean passes(String filter, String value) {
    return options.get(filter).orElse(value).equals(value);
  }

  private <T> Stream<T> decrypted(Stream<T> entries) {
    if (program.fault != PassFault.UNDECRYPTABLE) {
      return entries;
    }
    log = Exit.logLine("Error opening entry: decryption failed");
    return entries.skip(1);
  }

  private void requireVisible() {
    if (program.fault == PassFault.CONTENTS_HIDDEN) {
      throw Exit.error("Viewing the contents of this item is not allowed by policy");
    }
  }
}
