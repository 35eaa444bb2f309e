package dev.protontool.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.pass.Handoff;
import dev.protontool.pass.ItemList;
import dev.protontool.pass.ItemQuery;
import dev.protontool.pass.Pass;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/** Posts a login form with a password from Proton Pass, if the form is on that login's own site. */
public final class LogIn {
  private LogIn() {}

  public static void main(String[] args) {
    if (args.length != 1) {
      System.err.println("Usage: LogIn FORM_URL");
      System.exit(2);
    }
    try (Pass pass = Pass.open(System.getenv(), new TerminalApprover())) {
      System.out.println("HTTP " + logIn(pass, URI.create(args[0])));
    }
  }

  static int logIn(Pass pass, URI form) {
    ItemList logins = pass.listItems(ItemQuery.ALL.forSite(form.toString()));
    if (logins.total() != 1) {
      throw new IllegalArgumentException(logins.total() + " logins are saved for " + form);
    }
    Handoff receipt =
        pass.createFieldsHandoff(
            logins.items().get(0).ref(),
            List.of("username", "password"),
            "Log in to " + form.getHost(),
            form.toString());

    // The receipt holds no secret, so it could go to another process, or through a model.
    AtomicInteger status = new AtomicInteger();
    Handoff.withFieldsHandoff(receipt, fields -> status.set(post(form, fields)));
    return status.get();
  }

  private static int post(URI form, Map<String, String> fields)
      throws IOException, InterruptedException {
    String body =
        fields.entrySet().stream()
            .map(field -> field.getKey() + "=" + URLEncoder.encode(field.getValue(), UTF_8))
            .collect(Collectors.joining("&"));
    HttpRequest request =
        HttpRequest.newBuilder(form)
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(BodyPublishers.ofString(body))
            .build();
    return HttpClient.newHttpClient().send(request, BodyHandlers.discarding()).statusCode();
  }
}
