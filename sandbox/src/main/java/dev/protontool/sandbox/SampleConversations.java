package dev.protontool.sandbox;

import static dev.protontool.sandbox.internal.account.Flags.ANSWERED;
import static dev.protontool.sandbox.internal.account.Flags.FLAGGED;
import static dev.protontool.sandbox.internal.account.Flags.SEEN;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.sandbox.internal.compose.Pdf;
import dev.protontool.sandbox.internal.compose.Person;
import dev.protontool.sandbox.internal.compose.Pictures;
import java.util.List;

/** The sample account's mail from and to people. */
final class SampleConversations {
  private static final Person SAM = new Person("Sam Rivera", "sam@rivera-design.example");
  private static final Person ADA = new Person("Ada Okafor", "ada@acme.example");
  private static final Person YAMADA = new Person("山田 太郎", "yamada@sakura-shoji.example");
  private static final Person MUELLER =
      new Person("Jürgen Müller", "mueller@hausverwaltung.example");
  private static final Person ZOE = new Person("Zoë Morgan", "zoe@family.example");

  private SampleConversations() {}

  static void addTo(SamplePost post) {
    threadWithSam(post);
    otherLanguages(post);
    clientAndFamily(post);
  }

  private static void threadWithSam(SamplePost post) {
    String subject = "Website launch plan";
    String first = post.nextId(SAM);
    post.file(
        post.from(SAM, subject, post.daysAgo(9))
            .text(
                "Hi Alex,\n\nThe new pages are ready for review. Could we launch in three weeks?\n\nSam\n"),
        "Archive",
        SEEN,
        ANSWERED,
        "Labels/Work");
    String second = post.nextId(SamplePost.ME);
    post.file(
        post.to(SAM, "Re: " + subject, post.daysAgo(8))
            .after(List.of(first))
            .text(
                "Three weeks works, if the pricing page is done by then.\n\nAlex\n\n> Could we launch in three weeks?\n"),
        "Sent",
        SEEN);
    String third = post.nextId(SAM);
    post.file(
        post.from(SAM, "Re: " + subject, post.daysAgo(3))
            .after(List.of(first, second))
            .header("Cc", ADA.encoded())
            .text(
                "The pricing page is done. I have copied in Ada, who will check the wording.\n\nSam\n"),
        "INBOX",
        SEEN,
        "Labels/Work");
    post.file(
        post.from(SAM, "Re: " + subject, post.hoursAgo(2))
            .after(List.of(first, second, third))
            .text(
                "Ada is happy with it. Can you do Thursday at 14:00 for a last run-through?\n\nSam\n"),
        "INBOX");
  }

  private static void otherLanguages(SamplePost post) {
    post.file(
        post.from(YAMADA, "請求書の送付先について", post.daysAgo(5))
            .text("モーガン様\n\nいつもお世話になっております。\n来月より、請求書は大阪支社の経理部宛にお送りください。\n\n山田 太郎\n"),
        "INBOX",
        SEEN);
    post.file(
        post.from(YAMADA, "京都での会議のご案内", post.daysAgo(26))
            .text("モーガン様\n\n会議の日程表を添付いたします。お会いできるのを楽しみにしております。\n\n山田 太郎\n")
            .attach(
                "日程表.txt",
                "text/plain; charset=utf-8",
                "10:00 京都駅に集合\n11:00 会議\n13:00 昼食\n".getBytes(UTF_8)),
        "Folders/旅行",
        SEEN);
    post.file(
        post.from(MUELLER, "Überweisung der Nebenkosten für das Büro", post.daysAgo(6))
            .text(
                "Guten Tag,\n\nanbei die Übersicht der Nebenkosten. Das Guthaben überweisen wir nächste Woche.\n\nMit freundlichen Grüßen\nJürgen Müller\n")
            .attach(
                "Übersicht Nebenkosten.pdf",
                "application/pdf",
                Pdf.of(
                    List.of(
                        "Übersicht der Nebenkosten",
                        "",
                        "Vorauszahlungen: 1.440,00 EUR",
                        "Tatsächliche Kosten: 1.312,40 EUR",
                        "Guthaben: 127,60 EUR"))),
        "INBOX");
  }

  private static void clientAndFamily(SamplePost post) {
    String hours =
        """
        week,task,hours
        1,Research,14.5
        2,"Sketches, first round",22
        3,Prototype,31.25
        """;
    post.file(
        post.from(ADA, "Hours on the Acme project", post.daysAgo(12))
            .text("Alex,\n\nHere are the hours as we logged them. Do they match yours?\n\nAda\n")
            .attach("hours.csv", "text/csv", hours.getBytes(UTF_8)),
        "Folders/Clients/Acme",
        SEEN,
        "Labels/Work");
    post.file(
        post.from(ADA, "Contract renewal: please decide this month", post.daysAgo(4))
            .text(
                "Alex,\n\nWe would like to renew for a year on the same terms. Is that a yes?\n\nAda\n"),
        "INBOX",
        SEEN,
        FLAGGED,
        "Labels/Work");
    post.file(
        post.to(ADA, "Ideas for the spring workshop", post.hoursAgo(20))
            .text("Ada,\n\nThree ideas so far:\n\n1. A morning of customer interviews\n2.\n"),
        "Drafts",
        SEEN);
    post.file(
        post.from(ZOE, "Sunset at the lake", post.daysAgo(15))
            .text("You should have come! Next time.\n\nZoë\n")
            .attach("lake.jpg", "image/jpeg", Pictures.sunset()),
        "INBOX",
        SEEN,
        "Labels/Family");
    post.file(
        post.to(ZOE, "Dinner on Sunday?", post.daysAgo(11))
            .text("I'll cook. Seven o'clock?\n\nAlex\n"),
        "Sent",
        SEEN);
    post.file(
        post.from(ZOE, "Grandma's lentil soup", post.daysAgo(140))
            .text("Red lentils, two carrots, cumin, and far more lemon than you think.\n\nZoë\n"),
        "All Mail",
        SEEN);
  }
}
