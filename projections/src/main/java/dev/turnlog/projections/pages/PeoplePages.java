package dev.turnlog.projections.pages;

import dev.turnlog.processor.site.Person;
import dev.turnlog.projections.access.Sessions;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.schemas.site.Caller;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** The host's pages of people. */
@Hidden
@Controller(value = "/host/people", produces = PageRenderer.HTML)
@Secured(Caller.HOST)
public record PeoplePages(
    GameDescriptions games, GameCatalog catalog, Sessions sessions, PageRenderer pages) {

  private static final int PEOPLE_SHOWN = 200;

  /** {@code found} counts those too that are not shown. */
  record Listing(
      List<Person> people, int found, Function<Person, Access> access, Form form, String error) {}

  record Details(
      Person person,
      Access access,
      boolean mailOff,
      boolean host,
      HeldSeats held,
      Form form,
      String error) {}

  public static String pathOf(String person) {
    return "/host/people/" + person;
  }

  @Get
  String list(HttpRequest<?> request) {
    return listing(request, Form.queryOf(request), "");
  }

  @Get("/{person}")
  String show(HttpRequest<?> request, @PathVariable String person) {
    return details(request, person, Form.queryOf(request), "");
  }

  @Get("/{person}/erase")
  String askToErase(HttpRequest<?> request, @PathVariable String person) {
    return pages.render(
        "pages/question", request, Question.beforeErasing(games.site().people().get(person)));
  }

  public List<Person> byName() {
    SortedMap<String, Person> sorted = new TreeMap<>();
    for (Person person : games.site().people().after("", Integer.MAX_VALUE))
      sorted.put(NaturalOrder.keyOf(person.name()) + "\n" + person.id(), person);
    return List.copyOf(sorted.values());
  }

  public String listing(HttpRequest<?> request, Form form, String error) {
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
            Access.by(sessions),
            form,
            error));
  }

  public String details(HttpRequest<?> request, String id, Form form, String error) {
    Person person = games.site().people().get(id);
    HeldSeats seats =
        HeldSeats.of(person.key(), form.text("after"), new Caller.Host(), games, catalog);
    return pages.render(
        "pages/person",
        request,
        new Details(
            person,
            Access.by(sessions).apply(person),
            games.site().people().hasMailOff(person.key()),
            games.site().people().isHost(person.key()),
            seats,
            form,
            error));
  }
}
