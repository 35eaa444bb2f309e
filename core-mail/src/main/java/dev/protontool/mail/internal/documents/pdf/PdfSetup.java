package dev.protontool.mail.internal.documents.pdf;

import dev.protontool.mail.internal.documents.reader.Worker;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.apache.fontbox.FontBoxFont;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.font.CIDFontMapping;
import org.apache.pdfbox.pdmodel.font.FontMapper;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.pdmodel.font.FontMapping;
import org.apache.pdfbox.pdmodel.font.PDCIDSystemInfo;
import org.apache.pdfbox.pdmodel.font.PDFontDescriptor;

/** Keeps PDFBox off the disk and out of the log. Its settings are JVM-wide. */
final class PdfSetup {
  /** Held here because a logger that nothing refers to forgets its level. */
  private static final List<Logger> LOGGERS =
      List.of(Logger.getLogger("org.apache.pdfbox"), Logger.getLogger("org.apache.fontbox"));

  private static boolean done;

  private PdfSetup() {}

  static synchronized void ensure() {
    if (!done) {
      // Its warnings quote the document. A level that an embedder chose stays.
      LOGGERS.stream()
          .filter(log -> log.getLevel() == null)
          .forEach(log -> log.setLevel(Level.OFF));
      FontMappers.set(new BundledFont(FontMappers.instance(), bundledFont()));
      done = true;
    }
  }

  private static TrueTypeFont bundledFont() {
    String path = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
    try (InputStream font = Objects.requireNonNull(FontMapper.class.getResourceAsStream(path))) {
      return new TTFParser().parse(new RandomAccessReadBuffer(font));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Stands in for every font that a PDF does not embed. The stock mapper scans the system's fonts
   * and writes a cache to the home folder; an embedder's own threads still get it.
   */
  private record BundledFont(FontMapper stock, TrueTypeFont font) implements FontMapper {
    @Override
    public FontMapping<TrueTypeFont> getTrueTypeFont(String name, PDFontDescriptor descriptor) {
      return Worker.isCurrent()
          ? new FontMapping<>(font, true)
          : stock.getTrueTypeFont(name, descriptor);
    }

    @Override
    public FontMapping<FontBoxFont> getFontBoxFont(String name, PDFontDescriptor descriptor) {
      return Worker.isCurrent()
          ? new FontMapping<>(font, true)
          : stock.getFontBoxFont(name, descriptor);
    }

    @Override
    public CIDFontMapping getCIDFont(
        String name, PDFontDescriptor descriptor, PDCIDSystemInfo system) {
      return Worker.isCurrent()
          ? new CIDFontMapping(null, font, true)
          : stock.getCIDFont(name, descriptor, system);
    }
  }
}
