package dev.protontool.mail.internal.documents.office;

import static javax.xml.stream.XMLStreamConstants.DTD;
import static javax.xml.stream.XMLStreamConstants.END_ELEMENT;
import static javax.xml.stream.XMLStreamConstants.PROCESSING_INSTRUCTION;
import static javax.xml.stream.XMLStreamConstants.START_ELEMENT;

import dev.protontool.mail.internal.documents.reader.BoundedText;
import dev.protontool.mail.internal.documents.reader.Refusals;
import dev.protontool.mail.internal.documents.reader.Worker;
import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyInputStream;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/** A cursor on one element of a stranger's XML, which is read once and never held whole. */
public final class Xml {
  private static final int MAX_DEPTH = 200;

  /** The parser keeps a whole tag or comment in memory. */
  private static final int MAX_TAG_BYTES = 4 << 20;

  /** It also keeps every name that it has met. */
  private static final int MAX_NAMES = 5_000;

  private final XMLStreamReader reader;
  private final Runnable onElement;
  private final Set<String> names = new HashSet<>();
  private int depth;
  private int bytesInTag;

  /** Starts on the root element. */
  public Xml(InputStream bytes, Runnable onElement) throws IOException {
    this.onElement = onElement;
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    InputStream watched =
        new ProxyInputStream(bytes) {
          @Override
          protected void afterRead(int count) {
            bytesInTag += count;
            if (bytesInTag > MAX_TAG_BYTES) {
              throw Refusals.tooLarge("has an XML tag of over " + (MAX_TAG_BYTES >> 20) + " MB");
            }
          }
        };
    try {
      // Given bytes, the JDK's parser prints what it cannot decode to stderr.
      reader =
          factory.createXMLStreamReader(XmlStreamReader.builder().setInputStream(watched).get());
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
    while (depth == 0) {
      next();
    }
  }

  public String name() {
    return reader.getLocalName();
  }

  /** In any namespace; empty when absent. To be asked before the element's content. */
  public String attribute(String name) {
    return Objects.requireNonNullElse(reader.getAttributeValue(null, name), "");
  }

  public boolean isOn(String attribute) {
    return attribute(attribute).equals("1") || attribute(attribute).equals("true");
  }

  public int number(String attribute, int otherwise) {
    try {
      return attribute(attribute).isEmpty() ? otherwise : Integer.parseInt(attribute(attribute));
    } catch (NumberFormatException notANumber) {
      return otherwise;
    }
  }

  /** The value of {@code r:id}, which may stand beside a plain {@code id}. */
  public String relationId() {
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      if (reader.getAttributeLocalName(i).equals("id") && reader.getAttributeNamespace(i) != null) {
        return reader.getAttributeValue(i);
      }
    }
    return "";
  }

  /** Stops on each child and gives its name. What the visitor does not read is passed over. */
  public void children(Consumer<String> visitor) {
    content(null, visitor);
  }

  /** The same, with the text that stands between the children. */
  public void content(@Nullable Consumer<String> text, Consumer<String> visitor) {
    int own = depth;
    while (depth >= own) {
      if (next() == START_ELEMENT && depth == own + 1) {
        visitor.accept(name());
      } else if (text != null && depth == own && reader.isCharacters()) {
        text.accept(reader.getText());
      }
    }
  }

  public void children(String name, Runnable visitor) {
    children(
        child -> {
          if (child.equals(name)) {
            visitor.run();
          }
        });
  }

  /** All the text inside the element. */
  public String text() {
    BoundedText text = new BoundedText();
    int own = depth;
    while (depth >= own) {
      next();
      if (reader.isCharacters()) {
        text.add(reader.getText());
      }
    }
    return text.toString();
  }

  private int next() {
    Worker.stopIfAbandoned();
    bytesInTag = 0;
    int event;
    try {
      event = reader.next();
    } catch (XMLStreamException e) {
      throw new IllegalArgumentException(e);
    }
    if (event == DTD) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This document declares XML entities or a DTD, which office programs never do. It may be"
              + " an attack, so it was not read.");
    }
    if (event == START_ELEMENT) {
      enter();
    } else if (event == END_ELEMENT) {
      depth--;
    } else if (event == PROCESSING_INSTRUCTION) {
      meet(reader.getPITarget());
    }
    return event;
  }

  private void enter() {
    onElement.run();
    if (++depth > MAX_DEPTH) {
      throw Refusals.tooLarge("nests its XML more than " + MAX_DEPTH + " deep");
    }
    meet(name());
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      meet(reader.getAttributeLocalName(i));
    }
    for (int i = 0; i < reader.getNamespaceCount(); i++) {
      meet(reader.getNamespacePrefix(i) + reader.getNamespaceURI(i));
    }
  }

  private void meet(String name) {
    if (names.add(name) && names.size() > MAX_NAMES) {
      throw Refusals.tooLarge("uses more than " + MAX_NAMES + " different XML names");
    }
  }
}
