package dev.protontool.examples;

import dev.protontool.mail.AttachmentChoice;
import dev.protontool.mail.Mail;
import dev.protontool.mail.Row;
import dev.protontool.mail.Search;
import dev.protontool.mail.SearchResult;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Totals this quarter's invoices from one sender, in the account that the settings name. */
public final class TotalInvoices {
  private static final Pattern TOTAL_DUE = Pattern.compile("Total due: ([0-9,]+\\.[0-9]{2})");

  private TotalInvoices() {}

  public static void main(String[] args) {
    if (args.length != 1) {
      System.err.println("Usage: TotalInvoices SENDER");
      System.exit(2);
    }
    try (Mail mail = Mail.open()) {
      System.out.println(total(mail, args[0]));
    }
  }

  static BigDecimal total(Mail mail, String sender) {
    LocalDate quarter = LocalDate.now(ZoneId.systemDefault()).with(IsoFields.DAY_OF_QUARTER, 1);
    Search search =
        Search.builder().allFolders(true).from(sender).since(quarter).hasAttachment(true).build();

    BigDecimal total = BigDecimal.ZERO;
    for (Row row : everyMatch(mail, search)) {
      String text = mail.readAttachment(row.ref(), AttachmentChoice.DOCUMENTS).text();
      Matcher due = TOTAL_DUE.matcher(text == null ? "" : text);
      if (!due.find()) {
        throw new IllegalStateException("No total in " + row.ref());
      }
      total = total.add(new BigDecimal(due.group(1).replace(",", "")));
    }
    return total;
  }

  /** A cursor continues both a full page and a search that ran out of time. */
  private static List<Row> everyMatch(Mail mail, Search search) {
    SearchResult page = mail.search(search);
    List<Row> rows = new ArrayList<>(page.messages());
    while (page.nextCursor() != null) {
      page = mail.search(search.continuing(page.nextCursor()));
      rows.addAll(page.messages());
    }
    return rows;
  }
}
