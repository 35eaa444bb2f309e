package dev.protontool.sandbox.internal.account;

import java.io.ByteArrayOutputStream;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import javax.crypto.Cipher;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/**
 * Bytes kept compressed and encrypted, so that reading any of them costs what it does on Bridge.
 * This is there for its cost and protects nothing.
 */
final class SealedContent {
  private static final SecureRandom RANDOM = new SecureRandom();
  private static final SecretKeySpec KEY = new SecretKeySpec(randomBytes(32), "AES");

  private final byte[] nonce = randomBytes(16);
  private final byte[] sealed;
  private final int length;

  SealedContent(byte[] plain) {
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    deflater.setInput(plain);
    deflater.finish();
    ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    while (!deflater.finished()) {
      compressed.write(buffer, 0, deflater.deflate(buffer));
    }
    deflater.end();
    length = plain.length;
    sealed = crypt(Cipher.ENCRYPT_MODE, compressed.toByteArray());
  }

  byte[] open() {
    Inflater inflater = new Inflater();
    try {
      inflater.setInput(crypt(Cipher.DECRYPT_MODE, sealed));
      byte[] plain = new byte[length];
      inflater.inflate(plain);
      return plain;
    } catch (DataFormatException e) {
      throw new IllegalStateException("A stored message is damaged", e);
    } finally {
      inflater.end();
    }
  }

  private byte[] crypt(int mode, byte[] input) {
    try {
      Cipher cipher = Cipher.getInstance("AES/CTR/NoPadding");
      cipher.init(mode, KEY, new IvParameterSpec(nonce));
      return cipher.doFinal(input);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("This JVM cannot do AES", e);
    }
  }

  private static byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    RANDOM.nextBytes(bytes);
    return bytes;
  }
}
