package dev.turnlog.schemas.signed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Sha256;
import dev.turnlog.schemas.Text;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.PublicKey;
import java.security.Signature;
import java.security.spec.X509EncodedKeySpec;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The public half of a signing key, written as Go's checksum database writes it. */
public record VerifierKey(String name, PublicKey key) {
  static final String ALGORITHM = "Ed25519";
  static final String NAME = "[^\\s+\\p{Cntrl}]{1,200}";
  static final int ID_BYTES = 4;

  /** Stands before a key's 32 bytes, and says that it is for Ed25519. */
  static final byte KIND = 1;

  private static final int KEY_BYTES = 32;
  private static final byte[] X509_HEAD = HexFormat.of().parseHex("302a300506032b6570032100");
  private static final Pattern FORM =
      Pattern.compile("(" + NAME + ")\\+(\\p{XDigit}{8})\\+([A-Za-z0-9+/]{44})");

  /** Every verifier key in a text, which may hold a signing key and comments too. */
  public static List<VerifierKey> allIn(String text) {
    List<VerifierKey> keys =
        text.lines()
            .map(String::strip)
            .filter(
                line ->
                    !line.isEmpty() && !line.startsWith("#") && !line.startsWith(SigningKey.MARK))
            .map(VerifierKey::parse)
            .toList();
    if (keys.isEmpty()) throw new BadInputException("it holds no verifier key");
    return keys;
  }

  /** The line is not quoted in an error, since it may be a damaged signing key. */
  private static VerifierKey parse(String line) {
    Matcher parts = FORM.matcher(line);
    if (!parts.matches())
      throw new BadInputException("a verifier key is one line of the form NAME+ID+KEY");
    byte[] bytes = Base64.getDecoder().decode(parts.group(3));
    try {
      byte[] encoded =
          ByteBuffer.allocate(X509_HEAD.length + KEY_BYTES)
              .put(X509_HEAD)
              .put(bytes, 1, KEY_BYTES)
              .array();
      VerifierKey key =
          new VerifierKey(
              parts.group(1),
              KeyFactory.getInstance(ALGORITHM).generatePublic(new X509EncodedKeySpec(encoded)));
      if (bytes[0] != KIND || !key.id().equalsIgnoreCase(parts.group(2)))
        throw new InvalidKeyException("it does not fit its id");
      return key;
    } catch (GeneralSecurityException e) {
      throw new BadInputException(
          "the verifier key " + Text.quote(parts.group(1) + "+" + parts.group(2)) + " is damaged",
          e);
    }
  }

  /** Enough to tell it from other keys. */
  public String shortName() {
    return name + "+" + id();
  }

  /** As 8 hex digits. */
  public String id() {
    byte[] prefix = (name + "\n").getBytes(UTF_8);
    return Sha256.hex(
            ByteBuffer.allocate(prefix.length + 1 + KEY_BYTES).put(prefix).put(bytes()).array())
        .substring(0, 2 * ID_BYTES);
  }

  boolean verifies(String text, byte[] signature) {
    try {
      Signature check = Signature.getInstance(ALGORITHM);
      check.initVerify(key);
      check.update(text.getBytes(UTF_8));
      return check.verify(signature);
    } catch (GeneralSecurityException malformed) {
      return false;
    }
  }

  @Override
  public String toString() {
    return shortName() + "+" + Base64.getEncoder().encodeToString(bytes());
  }

  private byte[] bytes() {
    return ByteBuffer.allocate(1 + KEY_BYTES)
        .put(KIND)
        .put(key.getEncoded(), X509_HEAD.length, KEY_BYTES)
        .array();
  }
}
