package dev.turnlog.schemas.signed;

import java.util.List;
import java.util.Optional;

/** Signs for a site. A cluster that was given no key signs nothing. */
public interface Notary {
  /** The text of the signed note; empty if the site has no key. */
  Optional<String> sign(Claim claim);

  /** The present key first, and then those that it has replaced. */
  List<VerifierKey> keys();
}
