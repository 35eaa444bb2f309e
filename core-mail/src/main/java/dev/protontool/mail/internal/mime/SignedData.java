package dev.protontool.mail.internal.mime;

import dev.protontool.safety.ErrorCode;
import dev.protontool.safety.ToolException;
import java.io.IOException;
import org.bouncycastle.asn1.ASN1InputStream;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1TaggedObject;

/** Opaque S/MIME (RFC 5652). The content is taken out, and the signature is not looked at. */
public final class SignedData {
  private static final String SIGNED = "1.2.840.113549.1.7.2";

  private SignedData() {}

  public static byte[] contentOf(byte[] bytes) {
    try (ASN1InputStream in = new ASN1InputStream(bytes)) {
      ASN1Sequence info = ASN1Sequence.getInstance(in.readObject());
      if (info.getObjectAt(0).toString().equals(SIGNED)) {
        ASN1Sequence signed = ASN1Sequence.getInstance(contentIn(info), true);
        ASN1Sequence inner = ASN1Sequence.getInstance(signed.getObjectAt(2));
        return ASN1OctetString.getInstance(contentIn(inner), true).getOctets();
      }
    } catch (IOException | RuntimeException | StackOverflowError e) {
      throw new ToolException(
          ErrorCode.UNSUPPORTED,
          "This S/MIME part is damaged. Ask the sender for another copy.",
          e);
    }
    throw new ToolException(
        ErrorCode.UNSUPPORTED,
        "This S/MIME part is encrypted. Open it in a mail client that has the key.");
  }

  private static ASN1TaggedObject contentIn(ASN1Sequence typeAndContent) {
    return ASN1TaggedObject.getInstance(typeAndContent.getObjectAt(1));
  }
}
