package dev.protontool.mail.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.poifs.filesystem.DirectoryEntry;
import org.apache.poi.poifs.filesystem.POIFSFileSystem;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.DERSet;
import org.bouncycastle.asn1.DERTaggedObject;

/** Builds files that hold other files. */
public final class TestWrappers {
  private TestWrappers() {}

  public static byte[] zip(Map<String, byte[]> files) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  public static byte[] gzip(byte[] content) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(content);
    }
    return bytes.toByteArray();
  }

  /** Of type 2 it is signed data, with no signer; of type 3 it claims to be encrypted. */
  public static byte[] cms(int type, byte[] content) throws IOException {
    ASN1Encodable[] signed = {
      new ASN1Integer(1), new DERSet(), typed(1, new DEROctetString(content)), new DERSet()
    };
    return typed(type, new DERSequence(signed)).getEncoded();
  }

  public static byte[] winmail(String name, byte[] content) {
    ByteBuffer out = ByteBuffer.allocate(200 + content.length).order(ByteOrder.LITTLE_ENDIAN);
    out.putInt(0x223E9F78).putShort((short) 1);
    attribute(out, 0x00069002, new byte[14]);
    attribute(out, 0x00018010, (name + "\0").getBytes(UTF_8));
    attribute(out, 0x0006800F, content);
    return Arrays.copyOf(out.array(), out.position());
  }

  /** A slash in a name makes a folder. */
  public static byte[] compound(Map<String, byte[]> streams) throws IOException {
    try (POIFSFileSystem file = new POIFSFileSystem()) {
      Map<String, DirectoryEntry> folders = new HashMap<>(Map.of("", file.getRoot()));
      for (Map.Entry<String, byte[]> stream : streams.entrySet()) {
        int slash = stream.getKey().indexOf('/');
        String folder = stream.getKey().substring(0, Math.max(0, slash));
        if (!folders.containsKey(folder)) {
          folders.put(folder, file.createDirectory(folder));
        }
        folders
            .get(folder)
            .createDocument(
                stream.getKey().substring(slash + 1), new ByteArrayInputStream(stream.getValue()));
      }
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      file.writeFilesystem(bytes);
      return bytes.toByteArray();
    }
  }

  private static DERSequence typed(int type, ASN1Encodable content) {
    return new DERSequence(
        new ASN1Encodable[] {
          new ASN1ObjectIdentifier("1.2.840.113549.1.7." + type),
          new DERTaggedObject(true, 0, content)
        });
  }

  private static void attribute(ByteBuffer out, int id, byte[] data) {
    int sum = 0;
    for (byte b : data) {
      sum += b & 0xFF;
    }
    out.put((byte) 2).putInt(id).putInt(data.length).put(data).putShort((short) sum);
  }
}
