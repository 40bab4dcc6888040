package dev.turnlog.projections.pages;

import dev.turnlog.processor.site.Person;
import dev.turnlog.projections.access.Sessions;
import dev.turnlog.projections.status.GameDescriptions;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.site.Caller;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import io.micronaut.http.annotation.PathVariable;
import io.micronaut.security.annotation.Secured;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.List;
import java.util.function.Function;

/** The host's pages of people. */
@Hidden
@Controller(value = "/host/people", produces = PageRenderer.HTML)
@Secured(Caller.HOST)
public record PeoplePages(
    GameDescriptions games, GameCatalog catalog, Sessions sessions, PageRenderer pages) {

  private static final int PEOPLE_SHOWN = 200;

  record Found(List<Person> people, boolean hasMore) {
    String words() {
      return hasMore
          ? "These are the first " + people.size() + " people; search to find others."
          : Text.count(people.size(), "person", "people");
    }
  }

  record Listing(Found found, Function<Person, Access> access, Form form, String error) {}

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

  /** Those that a form's search field finds. */
  Found find(Form form) {
    List<Person> found = games.site().people().search(form.text("q"), PEOPLE_SHOWN + 1);
    return new Found(
        found.subList(0, Math.min(PEOPLE_SHOWN, found.size())), found.size() > PEOPLE_SHOWN);
  }

  public String listing(HttpRequest<?> request, Form form, String error) {
    return pages.render(
        "pages/people", request, new Listing(find(form), Access.by(sessions), form, error));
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
