package dev.turnlog.projections.pages;

import dev.turnlog.projections.query.GameDescriptions;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.mail.SiteMail;
import dev.turnlog.schemas.service.Caller;
import dev.turnlog.schemas.service.ConflictException;
import dev.turnlog.schemas.service.NotFoundException;
import dev.turnlog.schemas.site.HostActs;
import dev.turnlog.schemas.site.Person;
import dev.turnlog.schemas.site.StoredCredentials;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.MediaType;
import io.micronaut.http.annotation.Body;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.http.annotation.Post;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** The host's pages for adding, inviting and erasing people. */
@Hidden
@Controller(
    value = "/host/people",
    produces = PageRenderer.HTML,
    consumes = MediaType.APPLICATION_FORM_URLENCODED)
@Secured(Caller.HOST)
record PeoplePages(
    HostActs acts,
    GameDescriptions games,
    StoredCredentials credentials,
    Optional<SiteMail> mail,
    PageRenderer pages) {
  private static final int PEOPLE_SHOWN = 200;

  /** {@code found} counts those too that are not shown. */
  record Listing(
      List<Person> people, int found, Function<Person, Access> access, Form form, String error) {}

  record Details(
      Person person,
      Access access,
      boolean mailOff,
      List<PersonPages.OwnSeat> seats,
      Form form,
      String error) {}

  static String pathOf(String person) {
    return "/host/people/" + person;
  }

  @Get
  String list(HttpRequest<?> request) {
    return listing(request, Form.queryOf(request), "");
  }

  @Post
  HttpResponse<String> add(HttpRequest<?> request, @Body Map<String, String> body) {
    Form form = pages.checked(request, body);
    return FormReplies.now(
        () -> Done.SAVED.shownOn(pathOf(addFrom(form))), error -> listing(request, form, error));
  }

  @Get("/{person}")
  String show(HttpRequest<?> request, @PathVariable String person) {
    return details(request, person, Form.queryOf(request), "");
  }

  @Post("/{person}")
  HttpResponse<String> change(
      HttpRequest<?> request, @PathVariable String person, @Body Map<String, String> body) {
    Form form = pages.checked(request, body);
    return FormReplies.now(
        () -> {
          acts.describePerson(
              person, form.text("name"), form.text("email"), form.serial("revision"));
          return Done.SAVED.shownOn(pathOf(person));
        },
        error -> details(request, person, form, error));
  }

  @Post("/{person}/invitation")
  HttpResponse<String> invite(
      HttpRequest<?> request, @PathVariable String person, @Body Map<String, String> body) {
    Form form = pages.checked(request, body);
    String link = Addresses.siteOf(request) + "/invitation/" + acts.invite(person);
    String back = Addresses.ownPage(form.text("back")).orElse(pathOf(person));
    return FormReplies.goTo(
        new NewSecret(
                mail.isPresent() && games.site().people().getsMail(named(person))
                    ? NewSecret.Kind.MAILED_INVITATION
                    : NewSecret.Kind.INVITATION,
                named(person).name(),
                link,
                back)
            .pathFor(pages.visitorOf(request)));
  }

  @Post("/{person}/signout")
  HttpResponse<String> signOut(
      HttpRequest<?> request, @PathVariable String person, @Body Map<String, String> body) {
    pages.checked(request, body);
    credentials.endSessionsOf(named(person).key());
    return FormReplies.goTo(Done.SIGNED_OUT.shownOn(pathOf(person)));
  }

  @Get("/{person}/erase")
  String askToErase(HttpRequest<?> request, @PathVariable String person) {
    return pages.render("pages/question", request, Question.beforeErasing(named(person)));
  }

  @Post("/{person}/erase")
  HttpResponse<String> erase(
      HttpRequest<?> request, @PathVariable String person, @Body Map<String, String> body) {
    Basis.of(named(person)).requireIn(pages.checked(request, body));
    acts.erasePerson(person);
    return FormReplies.goTo(Done.ERASED.shownOn("/host/people"));
  }

  /** Returns the new person's id. Players could not tell two of one name apart. */
  String addFrom(Form form) {
    String name = form.text("name");
    if (byName().stream().anyMatch(known -> known.name().equalsIgnoreCase(name)))
      throw new ConflictException(
          "somebody is called "
              + name
              + " already; choose them from the list, or change the new name a little");
    String id =
        FreeIds.like(name, "person", taken -> games.site().people().withId(taken).isPresent());
    acts.describePerson(id, name, form.text("email"), 0);
    return id;
  }

  List<Person> byName() {
    SortedMap<String, Person> sorted = new TreeMap<>();
    for (Person person : games.site().people().after("", Integer.MAX_VALUE))
      sorted.put(NaturalOrder.keyOf(person.name()) + "\n" + person.id(), person);
    return List.copyOf(sorted.values());
  }

  private String listing(HttpRequest<?> request, Form form, String error) {
    String words = NaturalOrder.folded(form.text("q"));
    List<Person> found =
        byName().stream()
            .filter(
                person -> NaturalOrder.folded(person.name() + " " + person.id()).contains(words))
            .toList();
    return pages.render(
        "pages/people",
        request,
        new Listing(
            found.subList(0, Math.min(PEOPLE_SHOWN, found.size())),
            found.size(),
            Access.by(credentials),
            form,
            error));
  }

  private String details(HttpRequest<?> request, String id, Form form, String error) {
    Person person = named(id);
    List<PersonPages.OwnSeat> seats =
        games.site().seatsOf(person.key()).stream()
            .flatMap(
                seat ->
                    games.games().status(seat.game()).stream()
                        .map(
                            game ->
                                new PersonPages.OwnSeat(
                                    games.of(game.journal(), new Caller.Host()), seat.player())))
            .toList();
    return pages.render(
        "pages/person",
        request,
        new Details(
            person,
            Access.by(credentials).apply(person),
            games.site().people().hasMailOff(person.key()),
            seats,
            form,
            error));
  }

  private Person named(String id) {
    return games
        .site()
        .people()
        .withId(id)
        .orElseThrow(() -> new NotFoundException("person " + Text.quote(id)));
  }
}
