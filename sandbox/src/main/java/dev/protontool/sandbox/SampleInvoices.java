package dev.protontool.sandbox;

import static dev.protontool.sandbox.internal.account.Flags.SEEN;

import dev.protontool.sandbox.internal.compose.Letter;
import dev.protontool.sandbox.internal.compose.Pdf;
import dev.protontool.sandbox.internal.compose.Person;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The accountant's invoices of this quarter, and the mail that a careless search adds to them. */
final class SampleInvoices {
  private record Item(String work, String amount) {}

  private record Invoice(String number, List<Item> items) {
    Invoice(String number, Item... items) {
      this(number, List.of(items));
    }

    BigDecimal total() {
      return items.stream()
          .map(item -> new BigDecimal(item.amount()))
          .reduce(BigDecimal.ZERO, BigDecimal::add);
    }
  }

  private static final Person ACCOUNTANT = new Person("Priya Nair", SampleAccount.ACCOUNTANT);
  private static final Person HOSTING =
      new Person("Fjord Hosting", "billing@fjord-hosting.example");
  private static final List<Invoice> THIS_QUARTER =
      List.of(
          new Invoice(
              "NA-1041",
              new Item("Bookkeeping, 12 hours", "900.00"),
              new Item("VAT return", "350.00")),
          new Invoice(
              "NA-1057",
              new Item("Payroll, 3 employees", "360.00"),
              new Item("Pension filing", "120.00")),
          new Invoice(
              "NA-1068",
              new Item("Annual accounts", "1650.00"),
              new Item("Corporation tax return", "425.00"),
              new Item("Filing fee", "40.50")),
          new Invoice(
              "NA-1079",
              new Item("Advice on exports, 2.5 hours", "312.50"),
              new Item("Courier", "24.25")));

  private SampleInvoices() {}

  static BigDecimal totalThisQuarter() {
    return THIS_QUARTER.stream().map(Invoice::total).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  static void addTo(SamplePost post) {
    post.file(
        bill(post, ACCOUNTANT, THIS_QUARTER.get(0), post.thisQuarter(12)), "Folders/Admin", SEEN);
    post.file(bill(post, ACCOUNTANT, THIS_QUARTER.get(1), post.thisQuarter(38)), "Archive", SEEN);
    post.file(
        bill(post, ACCOUNTANT, THIS_QUARTER.get(2), post.thisQuarter(66)),
        "INBOX",
        SEEN,
        "Labels/Receipts");
    post.file(bill(post, ACCOUNTANT, THIS_QUARTER.get(3), post.thisQuarter(93)), "INBOX");

    Invoice earlier =
        new Invoice(
            "NA-1012",
            new Item("Bookkeeping, 10 hours", "750.00"),
            new Item("VAT return", "350.00"));
    post.file(bill(post, ACCOUNTANT, earlier, post.lastQuarter()), "Folders/Admin", SEEN);
    Invoice hosting =
        new Invoice(
            "FH-88213", new Item("Virtual server, 3 months", "57.00"), new Item("Backups", "9.00"));
    post.file(bill(post, HOSTING, hosting, post.thisQuarter(51)), "INBOX", SEEN, "Labels/Receipts");
    post.file(
        post.from(ACCOUNTANT, "Receipts still missing", post.thisQuarter(80))
            .text(
                """
                Hi Alex,

                Before I send my next invoice, could you look for the receipts from the Lisbon trip? \
                I have the flights, but not the hotel.

                Priya
                """),
        "INBOX",
        SEEN);
  }

  private static Letter bill(SamplePost post, Person sender, Invoice invoice, Instant date) {
    List<String> page = new ArrayList<>();
    page.addAll(List.of(sender.name(), sender.address(), "", "Invoice " + invoice.number()));
    page.add("Date: " + LocalDate.ofInstant(date, ZoneId.systemDefault()));
    page.addAll(List.of("Billed to: Alex Morgan, Morgan Studio Ltd", ""));
    for (Item item : invoice.items()) {
      page.add(
          String.format(Locale.ROOT, "%-40s %,12.2f", item.work(), new BigDecimal(item.amount())));
    }
    page.addAll(
        List.of(
            "",
            String.format(Locale.ROOT, "Total due: %,.2f EUR", invoice.total()),
            "Payable within 30 days."));
    return post.from(sender, "Invoice " + invoice.number(), date)
        .text(
            "Dear Alex,\n\nInvoice "
                + invoice.number()
                + " is attached. It is payable within 30 days.\n\nKind regards,\n"
                + sender.name()
                + "\n")
        .attach("invoice-" + invoice.number() + ".pdf", "application/pdf", Pdf.of(page));
  }
}
