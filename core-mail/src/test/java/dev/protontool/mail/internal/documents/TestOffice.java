package dev.protontool.mail.internal.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds a small docx, xlsx or pptx file. A relation's id is the name of its target. */
final class TestOffice {
  private final Map<String, String> parts = new LinkedHashMap<>();
  private final Map<String, String> relations = new LinkedHashMap<>();

  TestOffice(String root, String content) {
    parts.put("[Content_Types].xml", "<Types/>");
    relate("", "officeDocument", "/doc/main.xml", "");
    parts.put("doc/main.xml", element(root, content));
  }

  TestOffice part(String type, String name, String content) {
    return partOf("main.xml", type, name, content);
  }

  TestOffice partOf(String owner, String type, String name, String content) {
    relate("doc/" + owner, type, name, "");
    parts.put("doc/" + name, element(type, content));
    return this;
  }

  TestOffice link(String address) {
    relate("doc/main.xml", "hyperlink", address, "TargetMode='External'");
    return this;
  }

  TestOffice replacing(String name, String xml) {
    parts.put("doc/" + name, xml);
    return this;
  }

  byte[] bytes() {
    Map<String, String> all = new LinkedHashMap<>(parts);
    relations.forEach((name, list) -> all.put(name, element("Relationships", list)));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, String> part : all.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(UTF_8));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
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
