package dev.protontool.sandbox.internal.compose;

import dev.protontool.sandbox.internal.mime.Octets;
import java.util.List;
import java.util.Locale;

/** Writes a one-page A4 PDF. */
public final class Pdf {
  private Pdf() {}

  /** The lines may hold any Latin-1 character. */
  public static byte[] of(List<String> lines) {
    StringBuilder text = new StringBuilder("BT /F1 11 Tf 16 TL 56 790 Td\n");
    lines.forEach(
        line -> text.append('(').append(line.replaceAll("[\\\\()]", "\\\\$0")).append(") '\n"));
    text.append("ET");
    List<String> objects =
        List.of(
            "<< /Type /Catalog /Pages 2 0 R >>",
            "<< /Type /Pages /Kids [3 0 R] /Count 1 >>",
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R"
                + " /Resources << /Font << /F1 5 0 R >> >> >>",
            "<< /Length " + text.length() + " >>\nstream\n" + text + "\nendstream",
            "<< /Type /Font /Subtype /Type1 /BaseFont /Courier /Encoding /WinAnsiEncoding >>");
    int size = objects.size() + 1;
    StringBuilder file = new StringBuilder("%PDF-1.4\n");
    StringBuilder index = new StringBuilder("xref\n0 " + size + "\n0000000000 65535 f \n");
    for (int number = 1; number < size; number++) {
      index.append(String.format(Locale.ROOT, "%010d", file.length())).append(" 00000 n \n");
      file.append(number).append(" 0 obj\n").append(objects.get(number - 1)).append("\nendobj\n");
    }
    String trailer = "trailer\n<< /Size " + size + " /Root 1 0 R >>\nstartxref\n" + file.length();
    return Octets.bytes(file.append(index).append(trailer).append("\n%%EOF\n").toString());
  }
}
