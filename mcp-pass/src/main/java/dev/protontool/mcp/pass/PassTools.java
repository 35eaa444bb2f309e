package dev.protontool.mcp.pass;

import static dev.protontool.mcp.common.tools.Parameter.number;
import static dev.protontool.mcp.common.tools.Parameter.text;

import dev.protontool.mcp.common.tools.Call;
import dev.protontool.mcp.common.tools.Hints;
import dev.protontool.mcp.common.tools.Parameter;
import dev.protontool.mcp.common.tools.Reply;
import dev.protontool.mcp.common.tools.Tool;
import dev.protontool.pass.HealthCheck;
import dev.protontool.pass.ItemQuery;
import dev.protontool.pass.ItemRef;
import dev.protontool.pass.NewLogin;
import dev.protontool.pass.NoteSearch;
import dev.protontool.pass.Pass;
import dev.protontool.safety.shared.gate.Effect;
import dev.protontool.safety.shared.gate.Operation;
import java.util.List;
import java.util.stream.Stream;

/** The table of tools: parse, call, render. */
record PassTools(Pass pass) {
  private static final Hints LOOKS = hints(Effect.LOOK);
  private static final Hints TIDIES = new Hints(false, false, true, false);

  private static final Parameter SHARE = text("share_id", "").asRequired();
  private static final Parameter ITEM = text("item_id", "").asRequired();
  private static final Parameter FIELD =
      text("field", "Exactly as list_fields gives it, such as password. totp is the current code.")
          .asRequired();
  private static final Parameter REASON =
      text("reason", "The user's concrete request, 5 to 300 characters. It is audited.")
          .asRequired();
  private static final Parameter STATE = text("state", "active (default), trashed or all.");

  List<Tool> table() {
    return Stream.of(
            listing(),
            pass.canReadFields() ? List.of(reading()) : List.<Tool>of(),
            handing(),
            List.of(checking()),
            pass.canCreateLogins() ? List.of(creating()) : List.<Tool>of())
        .flatMap(List::stream)
        .toList();
  }

  private List<Tool> listing() {
    return List.of(
        new Tool(
            "session_status",
            "Check the Pass session",
            "Whether pass-cli is logged in, and as a user, token or agent. For diagnosis: no other tool needs it first.",
            LOOKS,
            List.of(),
            call -> Reply.of(pass.sessionStatus())),
        new Tool(
            "list_vaults",
            "List vaults",
            "The vaults and their share_id. To find an item, go straight to list_items.",
            LOOKS,
            List.of(),
            call -> Reply.of(pass.listVaults())),
        new Tool(
            "list_shares",
            "List shares",
            "The vaults and also items that were shared on their own, with this session's role in each.",
            LOOKS,
            List.of(),
            call -> Reply.of(pass.listShares())),
        new Tool(
            "list_items",
            "Find items",
            "Find logins, cards, notes and other items by title, or logins by site. Gives no contents. Start here.",
            LOOKS,
            List.of(
                text("share_id", "Left out: every vault."),
                text("query", "Words of the title, in any order."),
                text("url", "The logins saved for this site, with the names of their fields."),
                text("type", "login, note, alias, credit_card, identity, ssh_key, wifi or custom."),
                STATE,
                number("offset", "next_offset of the page before."),
                number("limit", "Default 100, at most 200.")),
            this::listItems),
        new Tool(
            "search_notes",
            "Search notes",
            "Find the notes of one share whose title or body holds a text. Gives no body, and does not search attachments. While there is a next_cursor, go on with it before you conclude anything.",
            LOOKS,
            List.of(
                SHARE,
                text("query", "").asRequired(),
                Parameter.flag("match_case", "Default false."),
                REASON,
                STATE,
                text("cursor", "next_cursor of the call before, with the same query."),
                number(
                    "page_size", "Notes per call in an agent session. Default 25, at most 200.")),
            this::searchNotes),
        new Tool(
            "list_fields",
            "List an item's fields",
            "The names and kinds of an item's fields, without their values.",
            LOOKS,
            List.of(SHARE, ITEM, REASON),
            call -> Reply.of(pass.listFields(item(call), required(call, REASON)))));
  }

  private Tool reading() {
    return new Tool(
        "read_field",
        "Read one field",
        "Read one field's value. Warning: the value enters the conversation and stays in its history. For a password or other secret, prefer create_field_handoff unless the user wants to see it.",
        hints(Operation.READ_FIELD.effect()),
        List.of(SHARE, ITEM, FIELD, REASON),
        call ->
            Reply.of(pass.readField(item(call), required(call, FIELD), required(call, REASON))));
  }

  private List<Tool> handing() {
    return List.of(
        new Tool(
            "create_field_handoff",
            "Hand fields to a script",
            "Let a local script use fields, such as typing a password into a browser, without you seeing it. Gives a receipt that is good once, until expires_at. In Node: const {withFieldHandoff} = await import(receipt.consumer_module_url); await withFieldHandoff(receipt, async value => {...}). With fields, value is an object by field name. Never read the file yourself or print the value.",
            hints(Operation.CREATE_FIELD_HANDOFF.effect()),
            List.of(
                SHARE,
                ITEM,
                text(FIELD.name(), FIELD.description()),
                Parameter.texts(
                    "fields",
                    "In place of field, all that a login needs, such as username, password and totp. The code is that of the moment of use."),
                REASON,
                text(
                    "origin",
                    "The page's origin, such as https://shop.example. Give it for every web login: the call is refused unless the item is saved for that site.")),
            this::createHandoff),
        new Tool(
            "release_field_handoff",
            "Release a handoff",
            "Delete a handoff that is no longer needed. released is false if it is unknown, used or expired.",
            TIDIES,
            List.of(text("handoff_id", "").asRequired()),
            call -> Reply.of(pass.releaseHandoff(call.text("handoff_id", "")))));
  }

  private Tool checking() {
    return new Tool(
        "password_health",
        "Check passwords",
        "Find the logins whose passwords are reused (same group, same password) or weak, and those without TOTP or saved for plain HTTP. Gives titles and IDs, never a password, so do not read passwords to compare them. While there is a next_cursor, go on with it.",
        LOOKS,
        List.of(
            text("share_id", "Left out: every vault."),
            text(REASON.name(), REASON.description()),
            text("cursor", "next_cursor of the call before.")),
        this::checkPasswords);
  }

  private Tool creating() {
    return new Tool(
        "create_login",
        "Save a new login",
        "For signing up to a site: saves a login with a generated password that you never see. Gives the item, its address, and a handoff receipt as create_field_handoff does with fields, which is good for a short time: have the form ready. After an error, read what was made before you try again.",
        hints(Operation.CREATE_LOGIN.effect()),
        List.of(
            text("share_id", "The vault, from list_vaults.").asRequired(),
            text("title", "").asRequired(),
            text("url", "The site, such as https://shop.example.").asRequired(),
            REASON,
            text("username", ""),
            text("email", ""),
            Parameter.flag(
                "new_alias", "In place of email, make an alias that forwards to the user."),
            number("length", "Of the password. Default 20, from 12 to 64."),
            Parameter.flag(
                "confirmed",
                "Only once the user knows of a login for this site, and wants another.")),
        this::createLogin);
  }

  private Reply listItems(Call call) {
    return Reply.ofPage(
        call.integer("limit", ItemQuery.ALL.limit()),
        limit ->
            pass.listItems(
                ItemQuery.ALL
                    .inShare(call.text("share_id"))
                    .titled(call.text("query"))
                    .ofType(call.text("type"))
                    .forSite(call.text("url"))
                    .inState(call.text("state", "active"))
                    .page(call.integer("offset", 0), limit),
                call.progress()));
  }

  private Reply searchNotes(Call call) {
    NoteSearch search =
        NoteSearch.of(required(call, SHARE), call.text("query", ""), required(call, REASON))
            .inState(call.text("state", "active"))
            .continuing(call.text("cursor"))
            .inPagesOf(call.integer("page_size", NoteSearch.DEFAULT_PAGE_SIZE));
    return Reply.of(
        pass.searchNotes(
            call.flag("match_case") ? search.matchingCase() : search, call.progress()));
  }

  private Reply checkPasswords(Call call) {
    HealthCheck check =
        HealthCheck.ALL
            .inShare(call.text("share_id"))
            .because(call.text(REASON.name(), HealthCheck.ALL.reason()))
            .continuing(call.text("cursor"));
    return Reply.of(pass.passwordHealth(check, call.progress()));
  }

  private Reply createLogin(Call call) {
    return Reply.of(
        pass.createLogin(
            NewLogin.of(
                    required(call, SHARE),
                    call.text("title", ""),
                    call.text("url", ""),
                    required(call, REASON))
                .withUsername(call.text("username"))
                .withEmail(call.text("email"))
                .withNewAlias(call.flag("new_alias"))
                .withLength(call.integer("length", NewLogin.DEFAULT_LENGTH))
                .confirmed(call.flag("confirmed"))));
  }

  private Reply createHandoff(Call call) {
    call.requireOneOf("field", "fields");
    return Reply.of(
        call.has("field")
            ? pass.createHandoff(
                item(call), required(call, FIELD), required(call, REASON), call.text("origin"))
            : pass.createFieldsHandoff(
                item(call), call.texts("fields"), required(call, REASON), call.text("origin")));
  }

  private static Hints hints(Effect effect) {
    return new Hints(effect.isReadOnly(), effect.isDestructive(), effect.isIdempotent(), true);
  }

  private static ItemRef item(Call call) {
    return new ItemRef(required(call, SHARE), required(call, ITEM));
  }

  private static String required(Call call, Parameter parameter) {
    return call.text(parameter.name(), "");
  }
}
