package dev.protontool.sandbox.internal.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyStore;
import java.security.Signature;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HexFormat;
import java.util.Locale;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.security.auth.x500.X500Principal;

/** A self-signed certificate shaped like Bridge's, made once per JVM. The JDK has no API for it. */
final class Tls {
  private static final int INTEGER = 0x02;
  private static final int BIT_STRING = 0x03;
  private static final int UTC_TIME = 0x17;
  private static final int GENERALIZED_TIME = 0x18;
  private static final int SEQUENCE = 0x30;
  private static final int EXTENSIONS = 0xa3;
  private static final String VERSION_3 = "a003020102";
  private static final String SHA256_WITH_RSA = "300d06092a864886f70d01010b0500";
  private static final String IS_A_CA = "300f0603551d130101ff040530030101ff";
  private static final String ONLY_NAME_IS_127_0_0_1 = "300f0603551d110408300687047f000001";

  static final SSLSocketFactory SOCKETS = sockets();

  private Tls() {}

  static SSLSocketFactory sockets() {
    try {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
      generator.initialize(2048);
      KeyPair keys = generator.generateKeyPair();
      char[] noPassword = {};
      // JKS, since PKCS12 would spend time stretching the empty password.
      KeyStore store = KeyStore.getInstance("JKS");
      store.load(null, noPassword);
      store.setKeyEntry(
          "bridge", keys.getPrivate(), noPassword, new Certificate[] {certificate(keys)});
      KeyManagerFactory managers =
          KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
      managers.init(store, noPassword);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(managers.getKeyManagers(), null, null);
      return context.getSocketFactory();
    } catch (GeneralSecurityException | IOException e) {
      throw new IllegalStateException("This JVM cannot make the sandbox's certificate", e);
    }
  }

  private static Certificate certificate(KeyPair keys) throws GeneralSecurityException {
    byte[] name = new X500Principal("CN=127.0.0.1, OU=Proton Mail, O=Proton AG, C=CH").getEncoded();
    ZonedDateTime start = ZonedDateTime.now(ZoneOffset.UTC).minusDays(1);
    byte[] content =
        der(
            SEQUENCE,
            hex(VERSION_3),
            der(INTEGER, BigInteger.valueOf(start.toEpochSecond()).toByteArray()),
            hex(SHA256_WITH_RSA),
            name,
            der(SEQUENCE, time(start), time(start.plusYears(20))),
            name,
            keys.getPublic().getEncoded(),
            der(EXTENSIONS, der(SEQUENCE, hex(IS_A_CA), hex(ONLY_NAME_IS_127_0_0_1))));
    Signature signer = Signature.getInstance("SHA256withRSA");
    signer.initSign(keys.getPrivate());
    signer.update(content);
    byte[] signed =
        der(SEQUENCE, content, hex(SHA256_WITH_RSA), der(BIT_STRING, new byte[1], signer.sign()));
    return CertificateFactory.getInstance("X.509")
        .generateCertificate(new ByteArrayInputStream(signed));
  }

  private static byte[] time(ZonedDateTime time) {
    String digits = DateTimeFormatter.ofPattern("uuuuMMddHHmmss'Z'", Locale.ROOT).format(time);
    return time.getYear() < 2050
        ? der(UTC_TIME, digits.substring(2).getBytes(UTF_8))
        : der(GENERALIZED_TIME, digits.getBytes(UTF_8));
  }

  private static byte[] der(int tag, byte[]... parts) {
    int length = 0;
    for (byte[] part : parts) {
      length += part.length;
    }
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(tag);
    if (length > 0xff) {
      out.write(0x82);
      out.write(length >> 8);
    } else if (length > 0x7f) {
      out.write(0x81);
    }
    out.write(length);
    for (byte[] part : parts) {
      out.writeBytes(part);
    }
    return out.toByteArray();
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits);
  }
}
