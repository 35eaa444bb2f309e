package dev.protontool.cli.demo;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.protontool.mail.AttachmentContent;
import dev.protontool.mail.Batch;
import dev.protontool.mail.Row;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import dev.protontool.sandbox.SampleAccount;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class InvoiceTotal implements Chapter {
  private static final Pattern TOTAL_DUE = Pattern.compile("Total due: ([0-9,]+\\.[0-9]{2}) EUR");

  @Override
  public String question() {
    return "Find this quarter's invoices from my accountant, and total them.";
  }

  @Override
  public void play(Stage stage) {
    LocalDate quarter = LocalDate.now(ZoneId.systemDefault()).with(IsoFields.DAY_OF_QUARTER, 1);
    List<Row> invoices =
        stage.search(
            "--all-folders",
            "--from",
            SampleAccount.ACCOUNTANT,
            "--since",
            quarter.toString(),
            "--has-attachment");
    Map<String, List<Row>> byFolder =
        invoices.stream()
            .collect(groupingBy(row -> row.ref().folder(), LinkedHashMap::new, toList()));

    List<BigDecimal> amounts = new ArrayList<>();
    for (List<Row> rows : byFolder.values()) {
      Object read = stage.mail("attachment", rows);
      List<?> pdfs = read instanceof Batch<?> batch ? batch.results() : List.of(read);
      pdfs.forEach(pdf -> amounts.add(amountDue((AttachmentContent) pdf)));
    }
    stage.say(
        "The %s invoices total %s = %s EUR."
            .formatted(
                amounts.size(),
                String.join(" + ", amounts.stream().map(InvoiceTotal::money).toList()),
                money(amounts.stream().reduce(BigDecimal.ZERO, BigDecimal::add))));
  }

  private static BigDecimal amountDue(AttachmentContent pdf) {
    Matcher due = TOTAL_DUE.matcher(Objects.toString(pdf.text(), ""));
    if (!due.find()) {
      throw new ToolException(
          ErrorCode.FAILED, "A sample invoice shows no total. Please report this.");
    }
    return new BigDecimal(due.group(1).replace(",", ""));
  }

  private static String money(BigDecimal amount) {
    return String.format(Locale.ROOT, "%,.2f", amount);
  }
}
