package dev.turnlog.schemas.signed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.BadInputException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.interfaces.EdECPrivateKey;
import java.security.spec.EdECPrivateKeySpec;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.Base64;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A private key, with the verifier keys of itself and of those that it has replaced. */
public final class SigningKey {
  static final String MARK = "PRIVATE+KEY+";

  private static final Pattern FORM =
      Pattern.compile(
          "(?m)^\\h*"
              + Pattern.quote(MARK)
              + "("
              + VerifierKey.NAME
              + "\\+\\p{XDigit}{8})\\+([A-Za-z0-9+/]{44})\\h*$");

  private final EdECPrivateKey secret;
  private final List<VerifierKey> verifiers;

  private SigningKey(EdECPrivateKey secret, List<VerifierKey> verifiers) {
    this.secret = secret;
    this.verifiers = verifiers;
  }

  /** {@code former} are the keys that the new one replaces. */
  public static SigningKey generate(String name, List<VerifierKey> former) {
    if (!name.matches("[!-~&&[^+#>]]{1,64}"))
      throw new BadInputException(
          "a key's name has 1 to 64 ASCII characters, without a blank, +, # or >");
    try {
      KeyPair pair = KeyPairGenerator.getInstance(VerifierKey.ALGORITHM).generateKeyPair();
      return new SigningKey(
          (EdECPrivateKey) pair.getPrivate(),
          Stream.concat(Stream.of(new VerifierKey(name, pair.getPublic())), former.stream())
              .toList());
    } catch (GeneralSecurityException e) {
      throw lacking(e);
    }
  }

  /** Reads what {@link #fileText} gives. */
  public static SigningKey parse(String text) {
    Matcher line = FORM.matcher(text);
    if (!line.find())
      throw new BadInputException(
          "it holds no signing key, which is a line that starts with " + MARK);
    byte[] bytes = Base64.getDecoder().decode(line.group(2));
    List<VerifierKey> verifiers =
        VerifierKey.allIn(text).stream()
            .sorted(Comparator.comparing(key -> !key.shortName().equals(line.group(1))))
            .toList();
    try {
      KeySpec seed =
          new EdECPrivateKeySpec(
              NamedParameterSpec.ED25519, Arrays.copyOfRange(bytes, 1, bytes.length));
      SigningKey key =
          new SigningKey(
              (EdECPrivateKey) KeyFactory.getInstance(VerifierKey.ALGORITHM).generatePrivate(seed),
              verifiers);
      if (!key.verifier().verifies("", key.signatureOf("")))
        throw new BadInputException(
            "its signing key is damaged, or its own verifier key is missing");
      return key;
    } catch (GeneralSecurityException e) {
      throw lacking(e);
    }
  }

  public VerifierKey verifier() {
    return verifiers.get(0);
  }

  /** Its own first. */
  public List<VerifierKey> verifiers() {
    return verifiers;
  }

  /** The same claim always gives the same bytes. */
  public SignedNote sign(Claim claim) {
    byte[] signature = signatureOf(claim.text());
    byte[] withId =
        ByteBuffer.allocate(VerifierKey.ID_BYTES + signature.length)
            .put(HexFormat.of().parseHex(verifier().id()))
            .put(signature)
            .array();
    return new SignedNote(
        claim,
        List.of(
            new SignedNote.Line(verifier().name(), Base64.getEncoder().encodeToString(withId))));
  }

  public String fileText() {
    byte[] seed = secret.getBytes().orElseThrow();
    byte[] bytes = ByteBuffer.allocate(1 + seed.length).put(VerifierKey.KIND).put(seed).array();
    return "# Keep this file secret. The lines after the first key are public.\n"
        + MARK
        + verifier().shortName()
        + "+"
        + Base64.getEncoder().encodeToString(bytes)
        + "\n"
        + verifiers.stream().map(key -> key + "\n").collect(joining());
  }

  private byte[] signatureOf(String text) {
    try {
      Signature signer = Signature.getInstance(VerifierKey.ALGORITHM);
      signer.initSign(secret);
      signer.update(text.getBytes(UTF_8));
      return signer.sign();
    } catch (GeneralSecurityException e) {
      throw lacking(e);
    }
  }

  private static IllegalStateException lacking(GeneralSecurityException cause) {
    return new IllegalStateException("this Java has no " + VerifierKey.ALGORITHM, cause);
  }
}
