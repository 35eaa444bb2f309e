package dev.protontool.mail.internal.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.mail.servers.TestWrappers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;

/** Builds a small docx, xlsx or pptx file. A relation's id is the name of its target. */
public final class TestOffice {
  private final Map<String, String> parts = new LinkedHashMap<>();
  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Map<String, String> relations = new LinkedHashMap<>();

  public TestOffice(String root, String content) {
    parts.put("[Content_Types].xml", "<Types/>");
    relate("", "officeDocument", "/doc/main.xml", "");
    parts.put("doc/main.xml", element(root, content));
  }

  public TestOffice part(String type, String name, String content) {
    return partOf("main.xml", type, name, content);
  }

  public TestOffice partOf(String owner, String type, String name, String content) {
    relate("doc/" + owner, type, name, "");
    parts.put("doc/" + name, element(type, content));
    return this;
  }

  /** A part that is not XML. */
  public TestOffice file(String type, String name, byte[] content) {
    relate("doc/main.xml", type, name, "");
    files.put("doc/" + name, content);
    return this;
  }

  public TestOffice link(String address) {
    relate("doc/main.xml", "hyperlink", address, "TargetMode='External'");
    return this;
  }

  public TestOffice replacing(String name, String xml) {
    parts.put("doc/" + name, xml);
    return this;
  }

  public byte[] bytes() {
    Map<String, byte[]> all = new LinkedHashMap<>(files);
    parts.forEach((name, xml) -> all.put(name, xml.getBytes(UTF_8)));
    relations.forEach(
        (name, list) -> all.put(name, element("Relationships", list).getBytes(UTF_8)));
    try {
      return TestWrappers.zip(all);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void relate(String owner, String type, String target, String mode) {
    relations.merge(
        owner.replaceFirst("[^/]*$", "_rels/$0.rels"),
        "<Relationship Id='%s' Type='urn:test/%s' Target='%s' %s/>"
            .formatted(target, type, target, mode),
        String::concat);
  }

  private static String element(String name, String content) {
    return "<%s xmlns='urn:main' xmlns:r='urn:r'>%s</%s>".formatted(name, content, name);
  }
}
