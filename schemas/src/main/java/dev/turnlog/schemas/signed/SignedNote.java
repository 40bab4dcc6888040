package dev.turnlog.schemas.signed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.turnlog.schemas.BadInputException;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;

/** A claim with its signatures, in the signed-note format of C2SP. */
public record SignedNote(Claim claim, List<Line> signatures) {
  /** {@code base64} is of the key's id, and then the signature. */
  public record Line(String keyName, String base64) {}

  /**
   * Returns a known key that has signed. Signatures of other keys are ignored.
   *
   * @throws BadInputException if none has, or if a known key's signature does not fit
   */
  public VerifierKey signerAmong(List<VerifierKey> known) {
    VerifierKey signer = null;
    for (Line line : signatures) {
      byte[] bytes = Base64.getDecoder().decode(line.base64());
      String id = HexFormat.of().formatHex(bytes, 0, VerifierKey.ID_BYTES);
      for (VerifierKey key : known) {
        if (!key.name().equals(line.keyName()) || !key.id().equals(id)) continue;
        if (!key.verifies(
            claim.text(), Arrays.copyOfRange(bytes, VerifierKey.ID_BYTES, bytes.length)))
          throw new BadInputException(
              "its signature does not fit its text, so it is forged or damaged");
        signer = key;
      }
    }
    if (signer == null)
      throw new BadInputException(
          "none of the keys given has signed it, so it is forged, damaged, or of another key");
    return signer;
  }

  public String text() {
    return signatures.stream()
        .map(line -> "\u2014 " + line.keyName() + " " + line.base64() + "\n")
        .collect(joining("", claim.text() + "\n", ""));
  }

  /** For a message of 40 ASCII columns. Each line is marked, so what a client adds does no harm. */
  public List<String> messageLines() {
    String all = Base64.getEncoder().encodeToString(text().getBytes(UTF_8));
    return Pattern.compile(".{1,36}")
        .matcher(all)
        .results()
        .map(part -> NoteReader.MESSAGE_MARK + part.group())
        .toList();
  }
}
