package dev.turnlog.projections.pages;

import dev.turnlog.schemas.mail.Letters;
import dev.turnlog.schemas.mail.MailChoices;
import dev.turnlog.schemas.mail.MailSecrets;
import dev.turnlog.schemas.mail.Outbox;
import dev.turnlog.schemas.mail.SiteMail;
import dev.turnlog.schemas.service.Caller;
import dev.turnlog.schemas.service.NotFoundException;
import dev.turnlog.schemas.site.Letter;
import dev.turnlog.schemas.site.LetterKind;
import dev.turnlog.schemas.site.LetterState;
import dev.turnlog.schemas.site.Person;
import dev.turnlog.schemas.site.Site;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.http.annotation.QueryValue;
import io.micronaut.security.annotation.Secured;
import io.micronaut.security.rules.SecurityRule;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** The host's view of the outbox, and the page on which a person switches their mail off. */
@Hidden
@Controller(
    produces = PageRenderer.HTML,
    consumes = {MediaType.APPLICATION_FORM_URLENCODED, MediaType.MULTIPART_FORM_DATA})
record MailPages(Optional<SiteMail> mail, Site site, MailChoices choices, PageRenderer pages) {
  record Choice(String path, String name, boolean on, boolean hasAddress) {}

  @Post("/host/mail")
  @Secured(Caller.HOST)
  HttpResponse<String> sendAgain(HttpRequest<?> request, @Body Map<String, String> body) {
    pages.checked(request, body);
    Outbox outbox = required().outbox();
    outbox.refused().stream()
        .sorted(Comparator.comparingLong(Letter::atEpochMillis))
        .forEach(letter -> outbox.put(Letters.changed(letter, LetterState.WAITING, "")));
    return FormReplies.goTo("/host#mail");
  }

  /** It only asks, since mail scanners open every link that they see. */
  @Get("/mail/{key}/{secret}")
  @Secured(SecurityRule.IS_ANONYMOUS)
  String choice(HttpRequest<?> request, @PathVariable String key, @PathVariable String secret) {
    Person person = personOf(key, secret);
    return pages.render(
        "pages/mailChoice",
        request,
        new Choice(
            required().choicePath(key),
            person.name(),
            !site.people().hasMailOff(key),
            person.details().email() != null));
  }

  /** Without a query it switches off, as a mail program's own button expects (RFC 8058). */
  @Post("/mail/{key}/{secret}")
  @Secured(SecurityRule.IS_ANONYMOUS)
  String choose(
      HttpRequest<?> request,
      @PathVariable String key,
      @PathVariable String secret,
      @QueryValue(defaultValue = "false") boolean on) {
    Person person = personOf(key, secret);
    boolean wasOn = site.people().getsMail(person);
    choices.setMail(person, on);
    if (wasOn && !on) required().outbox().put(Letters.to(key, LetterKind.SWITCHED_OFF));
    return choice(request, key, secret);
  }

  private Person personOf(String key, String secret) {
    return site.people()
        .withKey(key)
        .filter(person -> MailSecrets.same(secret, required().secrets().choice(key)))
        .orElseThrow(() -> new NotFoundException("such person; use the link in a newer mail"));
  }

  private SiteMail required() {
    return mail.orElseThrow(() -> new NotFoundException("mail on this site"));
  }
}
