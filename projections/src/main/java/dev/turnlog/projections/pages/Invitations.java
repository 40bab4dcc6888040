package dev.turnlog.projections.pages;

import io.micronaut.http.HttpRequest;
import java.util.Optional;

/** The links by which people sign in. Each works once, until it expires. */
public interface Invitations {
  /** The display name of whom a link is for; empty if it does not work. */
  Optional<String> nameFor(String secret);

  /** Uses a link up; empty if it does not work. */
  Optional<SignIn.Session> accept(HttpRequest<?> request, String secret);
}
