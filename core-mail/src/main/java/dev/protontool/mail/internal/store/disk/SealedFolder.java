package dev.protontool.mail.internal.store.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.protontool.safety.Secret;
import dev.protontool.safety.shared.files.OwnerOnly;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.crypto.Cipher;
import javax.crypto.Mac;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** Files under AES-256-GCM, with names that tell nothing. One that will not open is deleted. */
final class SealedFolder {
  private static final int NONCE_BYTES = 12;
  private static final int TAG_BITS = 128;

  private final Path folder;
  private final SecretKeySpec forContent;
  private final SecretKeySpec forNames;

  /** No file opens under another {@code purpose}, or has the same name. */
  SealedFolder(Path folder, Secret key, String purpose) {
    this.folder = folder;
    SecretKeySpec root = new SecretKeySpec(key.reveal().getBytes(UTF_8), "HmacSHA256");
    forContent = new SecretKeySpec(mac(root, "content\n" + purpose), "AES");
    forNames = new SecretKeySpec(mac(root, "names\n" + purpose), "HmacSHA256");
  }

  String nameFor(String text) {
    return HexFormat.of().formatHex(mac(forNames, text), 0, 12);
  }

  List<String> names() {
    return Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of).toList();
  }

  /** Empty unless it was written under this name and {@code context}, and is unchanged. */
  Optional<ByteBuffer> read(String name, String context) {
    try {
      byte[] sealed = Files.readAllBytes(folder.resolve(name));
      Cipher cipher = cipher(Cipher.DECRYPT_MODE, sealed, name + context);
      return Optional.of(
          ByteBuffer.wrap(cipher.doFinal(sealed, NONCE_BYTES, sealed.length - NONCE_BYTES)));
    } catch (IOException gone) {
      return Optional.empty();
    } catch (GeneralSecurityException | RuntimeException | OutOfMemoryError useless) {
      delete(name);
      return Optional.empty();
    }
  }

  void write(String name, String context, byte[] content) throws IOException {
    byte[] nonce = new byte[NONCE_BYTES];
    new SecureRandom().nextBytes(nonce);
    byte[] sealed = Arrays.copyOf(nonce, NONCE_BYTES + content.length + TAG_BITS / 8);
    try {
      cipher(Cipher.ENCRYPT_MODE, nonce, name + context)
          .doFinal(content, 0, content.length, sealed, NONCE_BYTES);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every Java has AES-GCM", e);
    }
    OwnerOnly.replace(folder.resolve(name), sealed);
  }

  void delete(String name) {
    folder.resolve(name).toFile().delete();
  }

  private Cipher cipher(int mode, byte[] startsWithNonce, String context)
      throws GeneralSecurityException {
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(mode, forContent, new GCMParameterSpec(TAG_BITS, startsWithNonce, 0, NONCE_BYTES));
    cipher.updateAAD(context.getBytes(UTF_8));
    return cipher;
  }

  private static byte[] mac(SecretKeySpec key, String text) {
    try {
      Mac mac = Mac.getInstance("HmacSHA256");
      mac.init(key);
      return mac.doFinal(text.getBytes(UTF_8));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every Java has HMAC-SHA256", e);
    }
  }
}
