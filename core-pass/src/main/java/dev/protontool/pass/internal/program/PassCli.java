package dev.protontool.pass.internal.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.ItemRef;
import dev.protontool.pass.SessionStatus;
import dev.protontool.pass.ShareList.Share;
import dev.protontool.pass.VaultList.Vault;
import dev.protontool.pass.internal.program.Launch.Input;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.vault.VaultNames;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The commands of pass-cli, typed. Each is one run. */
public final class PassCli {
  /** For a call of many runs: well inside the minute after which MCP clients give up. */
  public static final Duration CALL_BUDGET = Duration.ofSeconds(20);

  private static final ObjectMapper JSON =
      JsonMapper.builder().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS).build();
  private static final List<String> INFO = List.of("info", "--output=json");
  private static final String WAY_BACK =
      " A token's session is reported to end after two hours: run pass-cli logout --force, then pass-cli login with PROTON_PASS_PERSONAL_ACCESS_TOKEN set. After any login, run proton-tool pass status there.";

  /** A new alias, and its item. */
  public record Alias(String id, String address) {}

  private final Runner runner;
  private final Runnable atTurn;

  /** {@code atTurn} may refuse a command after it has waited for others. */
  public PassCli(Runner runner, Runnable atTurn) {
    this.runner = runner;
    this.atTurn = atTurn;
  }

  public SessionStatus status() {
    return status(runner.version(), runner.run(INFO, Input.NONE, () -> {}));
  }

  /** The status with the variables at hand, which are recorded if they work. */
  public SessionStatus prove() {
    return status(runner.version(), runner.prove(INFO));
  }

  private static SessionStatus status(String version, Run run) {
    if (run.status != 0) {
      ToolException error = Trouble.of(run).error();
      if (error.code() != ErrorCode.NOT_LOGGED_IN && error.code() != ErrorCode.LOGGED_OUT) {
        throw error;
      }
      return new SessionStatus(false, null, version, error.getMessage() + WAY_BACK);
    }
    String token = json(run).path("personal_access_token_name").textValue();
    return new SessionStatus(
        true,
        token == null ? "user" : token.startsWith("[Agent] ") ? "agent" : "token",
        version,
        null);
  }

  public Listing<Vault> vaults() {
    return listing(
        run(null, List.of("vault", "list")),
        "vaults",
        vault -> new Vault(text(vault, "name"), id(vault, "share_id")));
  }

  public List<Share> shares() {
    return listing(
            run(null, List.of("share", "list")),
            "shares",
            share ->
                new Share(
                    id(share, "id"),
                    text(share, "name"),
                    word(share, "share_type"),
                    share.path("share_role").isObject() ? "custom" : word(share, "share_role")))
        .entries();
  }

  public Listing<Item> items(String shareId, @Nullable String type, String state) {
    return listing(
        run(null, itemList(shareId, type, state)),
        "items",
        item -> {
          if (item.has("content") && !item.has("title")) {
            throw Runner.tooOld("This pass-cli, whose listings hold secrets,");
          }
          return new Item(
              id(item, "id"),
              shareId,
              text(item, "title"),
              word(item, "state"),
              word(item, "item_type"),
              null);
        });
  }

  /** Every item of a type, whole; empty in an agent session, which may not list them. */
  public Optional<Listing<ItemContent>> contents(
      String shareId, String type, String state, @Nullable String reason) {
    List<String> arguments = itemList(shareId, type, state);
    arguments.add("--show-secrets");
    Run run = run(reason, arguments);
    return run.status != 0 && Trouble.of(run) == Trouble.AGENT
        ? Optional.empty()
        : Optional.of(listing(run, "items", PassCli::content));
  }

  public ItemContent view(ItemRef item, String reason) {
    Run run =
        run(
            reason,
            List.of("item", "view", "--share-id=" + item.shareId(), "--item-id=" + item.itemId()));
    if (run.status != 0 && Trouble.of(run) == Trouble.REFUSED) {
      // Only this command tells a locked session from a missing item.
      vaults();
    }
    return content(json(run).path("item"));
  }

  public Alias createAlias(String shareId, String prefix, String reason) {
    JsonNode alias =
        json(
            written(
                run(
                    reason,
                    List.of(
                        "item",
                        "alias",
                        "create",
                        "--share-id=" + shareId,
                        "--prefix=" + prefix))));
    return new Alias(id(alias, "id"), text(alias, "alias"));
  }

  /** Gives the item's ID. The values go by standard input, under their keys in the template. */
  public String createLogin(
      String shareId, String title, String url, Map<String, Secret> values, String reason) {
    ObjectNode template = JSON.createObjectNode().put("title", title);
    template.putArray("urls").add(url);
    values.forEach((key, value) -> template.put(key, value.reveal()));
    Run run =
        runner.run(
            List.of("item", "create", "login", "--share-id=" + shareId, "--from-template=-"),
            new Input(reason, new Secret(template.toString())),
            atTurn);
    String id = new String(written(run).stdout, UTF_8).strip();
    // Half an ID would pass for a whole one.
    if (!VaultNames.isId(id) || !id.endsWith("=")) {
      throw notUnderstood();
    }
    return id;
  }

  public static ToolException mayNotCreate() {
    return Trouble.MAY_NOT_CREATE.error();
  }

  /** A write goes to a share that was just listed, so Proton's refusal is about the role. */
  private static Run written(Run run) {
    if (run.status == 0) {
      return run;
    }
    throw switch (Trouble.of(run)) {
      case MISSING -> mayNotCreate();
      case REFUSED -> new ToolException(ErrorCode.FAILED, "Proton refused the request.");
      default -> Trouble.of(run).error();
    };
  }

  private Run run(@Nullable String reason, List<String> arguments) {
    return runner.run(
        Stream.concat(arguments.stream(), Stream.of("--output=json")).toList(),
        Input.of(reason),
        atTurn);
  }

  private static List<String> itemList(String shareId, @Nullable String type, String state) {
    List<String> arguments = new ArrayList<>(List.of("item", "list", "--share-id=" + shareId));
    if (type != null) {
      arguments.add("--filter-type=" + type.replace('_', '-'));
    }
    if (!state.equals("all")) {
      arguments.add("--filter-state=" + state);
    }
    return arguments;
  }

  private static <T> Listing<T> listing(Run run, String key, Function<JsonNode, T> entry) {
    JsonNode entries = json(run).path(key);
    if (!entries.isArray()) {
      throw notUnderstood();
    }
    return new Listing<>(entries.valueStream().map(entry).toList(), Trouble.wasLogged(run));
  }

  private static JsonNode json(Run run) {
    if (run.status != 0) {
      throw Trouble.of(run).error();
    }
    try {
      if (JSON.readTree(run.stdout) instanceof ObjectNode object) {
        return object;
      }
    } catch (IOException quotesTheOutput) {
      // So it is not kept as the cause.
    }
    throw notUnderstood();
  }

  private static ItemContent content(JsonNode item) {
    JsonNode content = item.path("content");
    return new ItemContent(
        id(item, "id"),
        text(content, "title"),
        word(item, "state"),
        item.path("alias_email").asText(""),
        item.path("flags").valueStream().anyMatch(flag -> flag.asText().equals("SkipHealthCheck")),
        content);
  }

  private static String id(JsonNode node, String key) {
    if (!VaultNames.isId(text(node, key))) {
      throw notUnderstood();
    }
    return text(node, key);
  }

  private static String word(JsonNode node, String key) {
    return text(node, key).toLowerCase(Locale.ROOT);
  }

  private static String text(JsonNode node, String key) {
    if (!node.path(key).isTextual()) {
      throw notUnderstood();
    }
    return node.path(key).asText();
  }

  private static ToolException notUnderstood() {
    return new ToolException(
        ErrorCode.FAILED,
        "pass-cli did not print the JSON that was expected. Try again; if it repeats, update pass-cli and proton-tool.");
  }
}
