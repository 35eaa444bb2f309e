package dev.protontool.mail.internal.store.dialect;

import dev.protontool.mail.Folder.Role;
import dev.protontool.mail.internal.imap.Listed;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds out what a mailbox is for. */
public final class Roles {
  private static final Map<String, Role> BY_ATTRIBUTE =
      Map.of(
          "\\sent", Role.SENT,
          "\\drafts", Role.DRAFTS,
          "\\archive", Role.ARCHIVE,
          "\\junk", Role.SPAM,
          "\\trash", Role.TRASH,
          "\\flagged", Role.STARRED,
          "\\all", Role.ALL);

  private static final Map<Role, List<String>> CUSTOMARY_NAMES =
      Map.of(
          Role.SENT,
          names(
              """
              sent, sent items, sent messages, sent mail, gesendet, gesendete elemente, gesendete objekte,
              envoyés, éléments envoyés, messages envoyés, enviados, elementos enviados, enviadas, itens enviados,
              inviata, posta inviata, inviati, verzonden, verzonden items, skickat, skickade, sendt, sendte elementer,
              lähetetyt, wysłane, elementy wysłane, odeslané, odeslaná pošta, elküldött elemek, trimise, gönderilmiş öğeler,
              gönderilenler, отправленные, надіслані, απεσταλμένα, 送信済み, 送信済みアイテム, 已发送, 已发送邮件, 寄件備份, 보낸편지함"""),
          Role.DRAFTS,
          names(
              """
              drafts, draft, entwürfe, entwurf, brouillons, borradores, rascunhos, bozze, concepten, utkast, kladder,
              luonnokset, kopie robocze, wersje robocze, szkice, koncepty, piszkozatok, ciorne, taslaklar, черновики,
              чернетки, πρόχειρα, 下書き, 草稿箱, 草稿, 임시보관함"""),
          Role.ARCHIVE,
          names(
              "archive, archives, archiv, archivio, archivo, arquivo, archief, arkiv, arkisto, archiwum, архив, архів, アーカイブ"),
          Role.SPAM,
          names(
              """
              spam, junk, junk email, junk e-mail, bulk mail, junk-e-mail, spamverdacht, courrier indésirable, indésirables,
              correo no deseado, posta indesiderata, ongewenste e-mail, skräppost, roskaposti, спам, 迷惑メール, 垃圾邮件, 스팸편지함"""),
          Role.TRASH,
          names(
              """
              trash, deleted items, deleted messages, bin, papierkorb, gelöschte elemente, gelöschte objekte, gelöscht,
              corbeille, éléments supprimés, papelera, elementos eliminados, lixeira, lixo, cestino, prullenbak,
              verwijderde items, papperskorg, papperskorgen, papirkurv, roskakori, kosz, koš, kuka, çöp kutusu, корзина,
              удаленные, удалённые, кошик, ゴミ箱, ごみ箱, 已删除, 已删除邮件, 垃圾桶, 휴지통"""));

  private Roles() {}

  static @Nullable Role declared(Listed listed) {
    return listed.name().equalsIgnoreCase("INBOX")
        ? Role.INBOX
        : listed.attributes().stream()
            .sorted()
            .map(BY_ATTRIBUTE::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
  }

  /** A role that the server gives to no mailbox goes to the one with its usual name. */
  static Map<Listed, Role> declaredOrCustomary(List<Listed> all) {
    Map<Listed, Role> roles = new HashMap<>();
    for (Listed listed : all) {
      Role role = declared(listed);
      if (role != null) {
        roles.put(listed, role);
      }
    }
    CUSTOMARY_NAMES.forEach(
        (role, names) -> {
          if (!roles.containsValue(role)) {
            names.stream()
                .flatMap(
                    name ->
                        all.stream()
                            .filter(listed -> isCalled(listed.name(), listed.delimiter(), name)))
                .findFirst()
                .ifPresent(listed -> roles.putIfAbsent(listed, role));
          }
        });
    return roles;
  }

  /** Whether a mailbox of this name could be taken for a built-in one. */
  public static boolean isCustomary(String fullName, String delimiter) {
    return CUSTOMARY_NAMES.values().stream()
        .flatMap(List::stream)
        .anyMatch(name -> isCalled(fullName, delimiter, name));
  }

  private static boolean isCalled(String fullName, String delimiter, String name) {
    String lower = fullName.toLowerCase(Locale.ROOT);
    return lower.equals(name) || lower.equals("inbox" + delimiter + name);
  }

  private static List<String> names(String listed) {
    return List.of(listed.split(",\\s+", -1));
  }
}
