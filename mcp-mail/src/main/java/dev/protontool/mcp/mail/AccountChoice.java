package dev.protontool.mcp.mail;

import dev.protontool.mail.Accounts;
import dev.protontool.mail.Mail;
import dev.protontool.mcp.common.tools.Parameter;
import dev.protontool.mcp.common.tools.Tool;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** With several accounts, each tool takes {@code account} and runs on that one. */
final class AccountChoice {
  private static final Parameter ACCOUNT = Parameter.text("account", "");

  private final Accounts accounts;
  private final Map<Mail, Map<String, Tool>> tools = new HashMap<>();

  AccountChoice(Accounts accounts, Function<Mail, List<Tool>> table) {
    this.accounts = accounts;
    accounts.names().stream()
        .map(accounts::get)
        .forEach(
            mail ->
                tools.put(
                    mail,
                    table.apply(mail).stream()
                        .collect(Collectors.toMap(Tool::name, tool -> tool))));
  }

  Tool addedTo(Tool tool) {
    return new Tool(
        tool.name(),
        tool.title(),
        tool.description(),
        tool.hints(),
        Stream.concat(Stream.of(ACCOUNT), tool.parameters().stream()).toList(),
        call -> {
          String account = call.text(ACCOUNT.name());
          return tool.name().equals(ReadingTools.SEARCH_MAIL)
              ? ReadingTools.search(
                  call, search -> accounts.search(account, search, call.progress()))
              : Objects.requireNonNull(
                      tools.getOrDefault(accounts.get(account), Map.of()).get(tool.name()))
                  .handler()
                  .apply(call);
        });
  }
}
