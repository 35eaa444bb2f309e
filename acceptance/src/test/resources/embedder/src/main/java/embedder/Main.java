package embedder;

import dev.protontool.mail.Mail;
import dev.protontool.mail.Search;
import dev.protontool.safety.Json;

public final class Main {
  public static void main(String[] args) {
    try (Mail mail = Mail.open()) {
      System.out.println(Json.of(mail.search(Search.builder().subject(args[0]).build())));
    }
  }
}
