package dev.protontool.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.pass.Handoff;
import dev.protontool.pass.ItemList;
import dev.protontool.pass.ItemQuery;
import dev.protontool.pass.ItemRef;
import dev.protontool.pass.Pass;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.util.concurrent.atomic.AtomicInteger;

/** Posts a login form with a password from Proton Pass, if the form is on that login's own site. */
public final class LogIn {
  private LogIn() {}

  public static void main(String[] args) {
    if (args.length != 2) {
      System.err.println("Usage: LogIn TITLE FORM_URL");
      System.exit(2);
    }
    try (Pass pass = Pass.open(System.getenv(), new TerminalApprover())) {
      System.out.println("HTTP " + logIn(pass, args[0], URI.create(args[1])));
    }
  }

  static int logIn(Pass pass, String title, URI form) {
    ItemList logins = pass.listItems(ItemQuery.ALL.ofType("login").titled(title));
    if (logins.total() != 1) {
      throw new IllegalArgumentException(logins.total() + " logins match " + title);
    }
    ItemRef login = logins.items().get(0).ref();
    String reason = "Log in to " + form.getHost();
    String username = pass.readField(login, "username", reason).value().reveal();
    Handoff receipt = pass.createHandoff(login, "password", reason, form.toString());

    // The receipt holds no secret, so it could go to another process, or through a model.
    AtomicInteger status = new AtomicInteger();
    Handoff.withFieldHandoff(receipt, password -> status.set(post(form, username, password)));
    return status.get();
  }

  private static int post(URI form, String username, String password)
      throws IOException, InterruptedException {
    String body =
        "username=%s&password=%s"
            .formatted(URLEncoder.encode(username, UTF_8), URLEncoder.encode(password, UTF_8));
    HttpRequest request =
        HttpRequest.newBuilder(form)
            .header("Content-Type", "application/x-www-form-urlencoded")
            .POST(BodyPublishers.ofString(body))
            .build();
    return HttpClient.newHttpClient().send(request, BodyHandlers.discarding()).statusCode();
  }
}
