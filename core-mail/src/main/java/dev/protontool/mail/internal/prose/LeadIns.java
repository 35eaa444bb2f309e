package dev.protontool.mail.internal.prose;

import dev.protontool.safety.Address;
import java.text.DateFormatSymbols;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells whether a lead-in is a mail program's alone. It is if every word of it belongs to a date,
 * to someone in the thread or to the formulas that such programs use.
 */
final class LeadIns {
  private static final Set<String> FORMULAS =
      wordsIn(
          """
          on at wrote writes from sent date to cc mailto behalf of via importance high am pm a p m
          original forwarded message + utc gmt cet cest bst est edt cst cdt mst mdt pst pdt jst
          am um uhr schrieb von gesendet datum an kopie mez mesz ursprüngliche weitergeleitete nachricht
          le à écrit de envoyé d origine transféré el la las escribió enviado enviada fecha para mensaje
          il giorno alle ore ha scritto da inviato data messaggio originale op om schreef van verzonden
          aan het volgende heeft geschreven oorspronkelijk bericht den kl skrev från fra skickat sendt till til
          w dniu o napisał napisała od do wysłano em às escreveu mensagem klo kirjoitti
          г в писал писала пишет от кому отправлено дата исходное сообщение
          年月日 在于 上午 下午 写道 寫道 发件人 收件人 发送时间 日期 抄送 寄件者 原始邮件 差出人 宛先 送信日時
          さんは書きました 년월일 오전 오후 님이 작성 보낸 받는 사람 날짜
          """);

  private static final List<String> LANGUAGES =
      List.of("en de fr es it nl sv da nb pl pt fi ru zh ja ko".split(" "));
  private static final Map<String, Set<String>> DATE_WORDS = new ConcurrentHashMap<>();
  private static final Pattern NUMBER = Pattern.compile("\\d{1,4}(st|nd|rd|th|er|am|pm|h\\d*)?");
  private static final Pattern SUBJECT =
      Pattern.compile(
          "(?iu)\\*?(?:subject|betreff|objet|asunto|oggetto|onderwerp|ämne|emne|temat|assunto|тема|主题|主旨|件名|제목) ?[:：](.*)");

  private final Set<String> names = new HashSet<>();
  private final Set<String> subjects = new HashSet<>();
  private final Set<String> shown = new HashSet<>();

  void meet(Stream<Address> people, String subject) {
    people.forEach(one -> names.addAll(wordsIn(one.name() + " " + one.address())));
    subjects.add(Words.in(subject));
  }

  /** Notes one of an earlier message, which says nothing new when that message is quoted. */
  void remember(List<Line> leadIn) {
    shown.add(joined(leadIn));
  }

  boolean saysNothingNew(List<Line> leadIn, boolean quoted) {
    return (quoted && shown.contains(joined(leadIn)))
        || leadIn.stream().map(line -> Line.bare(line.text())).allMatch(this::isKnown);
  }

  static boolean isFormula(String word) {
    return FORMULAS.containsAll(wordsIn(word));
  }

  private boolean isKnown(String line) {
    Matcher subject = SUBJECT.matcher(line);
    if (subject.matches()) {
      return subjects.contains(Words.in(subject.group(1)));
    }
    return wordsIn(line).stream()
        .allMatch(
            word ->
                FORMULAS.contains(word)
                    || names.contains(word)
                    || NUMBER.matcher(word).matches()
                    || LANGUAGES.stream().anyMatch(language -> dateWords(language).contains(word)));
  }

  private static Set<String> dateWords(String language) {
    return DATE_WORDS.computeIfAbsent(
        language,
        unused -> {
          DateFormatSymbols names = DateFormatSymbols.getInstance(Locale.forLanguageTag(language));
          return wordsIn(
              Stream.of(
                      names.getMonths(),
                      names.getShortMonths(),
                      names.getWeekdays(),
                      names.getShortWeekdays())
                  .flatMap(Stream::of)
                  .collect(Collectors.joining(" ")));
        });
  }

  private static String joined(List<Line> lines) {
    return lines.stream().map(line -> Words.of(line.text())).collect(Collectors.joining());
  }

  private static Set<String> wordsIn(String text) {
    return Stream.of(Words.in(text).split(" "))
        .filter(word -> !word.isEmpty())
        .collect(Collectors.toSet());
  }
}
