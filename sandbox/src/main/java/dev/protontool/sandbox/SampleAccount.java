package dev.protontool.sandbox;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;

/** A small made-up account for the demo: invoices, a thread, several scripts, and a phish. */
public final class SampleAccount {
  /** The accountant's address. */
  public static final String ACCOUNTANT = "priya@nair-accounting.example";

  private SampleAccount() {}

  /**
   * The messages, oldest first and none after {@code now}. Four are invoices from the accountant
   * that arrived in the calendar quarter of {@code now}, in the system's time zone.
   */
  public static List<SandboxMessage> messages(Instant now) {
    SamplePost post = new SamplePost(now);
    SampleInvoices.addTo(post);
    SampleConversations.addTo(post);
    SampleNotices.addTo(post);
    return post.oldestFirst();
  }

  /** What those four invoices add up to, in euros. For tests: a demo must read the PDFs. */
  public static BigDecimal invoiceTotal() {
    return SampleInvoices.totalThisQuarter();
  }
}
