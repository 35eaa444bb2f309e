package dev.protontool.pass.internal.signup;

import dev.protontool.pass.CreatedLogin;
import dev.protontool.pass.Handoff;
import dev.protontool.pass.ItemList.Item;
import dev.protontool.pass.ItemRef;
import dev.protontool.pass.NewLogin;
import dev.protontool.pass.internal.fields.Field;
import dev.protontool.pass.internal.fields.ItemFields;
import dev.protontool.pass.internal.handoff.Handoffs;
import dev.protontool.pass.internal.program.ItemContent;
import dev.protontool.pass.internal.program.Listing;
import dev.protontool.pass.internal.program.PassCli;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.Secret;
import dev.protontool.safety.ToolException;
import dev.protontool.safety.shared.gate.Permit;
import dev.protontool.safety.shared.vault.VaultUse;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Stores one login. pass-cli can fail after it has written, and has no guard against repeats, so no
 * write is tried twice: after a failure the vault is listed, and the error says what is there.
 */
public final class LoginMaker {
  private static final String NOT_ALL_SEEN =
      "Not every login could be opened, so there may already be one for this site under another title.";

  /** What a failed call has left in the vault. */
  public record Made(
      String shareId,
      @Nullable String itemId,
      @Nullable String aliasId,
      @Nullable String address) {}

  private final PassCli cli;
  private final SignUp signUp;
  private final NewLogin login;
  private final List<String> warnings = new ArrayList<>();
  private Set<String> before = Set.of();
  private @Nullable String itemId;
  private @Nullable String aliasId;
  private @Nullable String address;

  public LoginMaker(PassCli cli, SignUp signUp) {
    this.cli = cli;
    this.signUp = signUp;
    login = signUp.login();
    address = login.email();
    if (signUp.existing().doubtful()) {
      warnings.add(NOT_ALL_SEEN);
    }
  }

  public CreatedLogin make(Permit permit, Handoffs handoffs) {
    permit.redeem(VaultUse.digestOf(login.shareId(), null, List.of()));
    Handoff handoff;
    try {
      // The handoff's folder is verified first, so that nothing is made that cannot be used.
      handoff = handoffs.create(true, this::storeAndReadBack);
    } catch (ToolException e) {
      throw withWhatWasMade(e);
    }
    return new CreatedLogin(
        new Item(
            Objects.requireNonNull(itemId),
            login.shareId(),
            login.title(),
            "active",
            "login",
            null),
        address,
        aliasId,
        handoff,
        warnings.isEmpty() ? null : String.join(" ", warnings));
  }

  private List<Field> storeAndReadBack() {
    before = vault().entries().stream().map(Item::id).collect(Collectors.toSet());
    if (login.newAlias()) {
      makeAlias();
    }
    Map<String, Secret> values = new LinkedHashMap<>();
    Optional.ofNullable(login.username())
        .ifPresent(name -> values.put("username", new Secret(name)));
    Optional.ofNullable(address).ifPresent(email -> values.put("email", new Secret(email)));
    values.put("password", Passwords.generate(login.length()));
    String url = signUp.site().toString();
    try {
      itemId = cli.createLogin(login.shareId(), login.title(), url, values, login.reason());
    } catch (ToolException e) {
      itemId = newItem("login", login.title(), e);
      warnings.add("pass-cli reported a failure, but the login was found and is as it should be.");
    }
    ItemContent stored = cli.view(new ItemRef(login.shareId(), itemId), login.reason());
    if (!stored.title().equals(login.title())
        || !signUp.site().has(stored)
        || !values.entrySet().stream()
            .allMatch(value -> stored.text(value.getKey()).equals(value.getValue().reveal()))) {
      throw new ToolException(
          ErrorCode.FAILED,
          "Pass does not hold what it was given. Do not use this login: the user should look at it in Proton Pass.");
    }
    return values.keySet().stream().map(ItemFields.of(stored)::named).toList();
  }

  private void makeAlias() {
    try {
      PassCli.Alias alias = cli.createAlias(login.shareId(), signUp.aliasPrefix(), login.reason());
      aliasId = alias.id();
      address = alias.address();
    } catch (ToolException e) {
      aliasId = newItem("alias", "Alias for " + signUp.aliasPrefix(), e);
      throw e;
    }
  }

  /** The item that a failed write made after all. Without one, it throws that failure. */
  private String newItem(String type, String title, ToolException failure) {
    Listing<Item> now;
    try {
      now = vault();
    } catch (ToolException blind) {
      throw unknown(type, failure);
    }
    return now.entries().stream()
        .filter(item -> !before.contains(item.id()))
        .filter(item -> item.itemType().equals(type) && item.title().equals(title))
        .map(Item::id)
        .findFirst()
        .orElseThrow(() -> now.doubtful() ? unknown(type, failure) : failure);
  }

  private Listing<Item> vault() {
    return cli.items(login.shareId(), null, "active");
  }

  private static ToolException unknown(String type, ToolException failure) {
    return new ToolException(
        ErrorCode.OUTCOME_UNKNOWN,
        "%s The %s may have been made, and the vault could not be listed to see. Look with list_items before you try again."
            .formatted(failure.getMessage(), type));
  }

  private ToolException withWhatWasMade(ToolException failure) {
    if (itemId == null && aliasId == null) {
      return failure.code() == ErrorCode.OUTCOME_UNKNOWN
          ? failure
          : new ToolException(failure.code(), "Nothing was made. " + failure.getMessage());
    }
    String made;
    if (itemId != null) {
      made = "The login was made, so do not create it again.";
    } else if (address != null) {
      made = "The alias was made. To use it, give its address as email in the place of new_alias.";
    } else {
      made =
          "The alias was made, but not the login. To use it, give its address as email in the place of new_alias: Proton Pass shows it, and so does the field alias_email.";
    }
    return new ToolException(failure.code(), made + " " + failure.getMessage())
        .withDetails(new Made(login.shareId(), itemId, aliasId, address));
  }
}
