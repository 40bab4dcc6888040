package dev.turnlog.deploy.cli.site;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.turnlog.deploy.cli.client.ApiClient;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.site.Caller;
import dev.turnlog.schemas.site.PersonDescription;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Add, invite and erase the people who play on a site.")
public final class PersonCommand extends SiteCommand {
  @Command(name = "add", description = "Add a person.")
  int add(
      @Parameters(
              paramLabel = "ID",
              description = "What commands will call them. It is as public as the name.")
          String id,
      @Option(
              names = "--name",
              paramLabel = "TEXT",
              description = "The display name (default: the id).")
          @Nullable String name,
      @Option(
              names = "--email",
              paramLabel = "ADDRESS",
              defaultValue = "",
              description = "The mail address, which only the host sees.")
          String email,
      @Option(
              names = "--host",
              description = "Let them do all that the host's token does, under their own name.")
          boolean host)
      throws IOException {
    Map<String, Object> details =
        new HashMap<>(Map.of("name", requireNonNullElse(name, id), "email", email));
    if (host) details.put("host", true);
    JsonNode person = api().send("PUT", path(id), details, "If-None-Match", "*");
    return print(
        person,
        () ->
            console.say(
                person.path("name").asText()
                    + " is added. 'turnlog person invite "
                    + id
                    + "' makes their sign-in link."));
  }

  @Command(name = "set", description = "Change a person's name or address, or make them a host.")
  int set(
      @Parameters(paramLabel = "ID", description = "The person.") String id,
      @Option(names = "--name", paramLabel = "TEXT", description = "The display name.")
          @Nullable String name,
      @Option(
              names = "--email",
              paramLabel = "ADDRESS",
              description = "The mail address; empty for none.")
          @Nullable String email,
      @Option(
              names = "--host",
              negatable = true,
              description =
                  "Whether they may do all that the host's token does, under their own name.")
          @Nullable Boolean host)
      throws IOException {
    if (name == null && email == null && host == null)
      throw new BadInputException("name what to change: --name, --email or --[no-]host");
    PersonDescription before = ApiClient.read(api().get(path(id)), PersonDescription.class);
    JsonNode person =
        api()
            .send(
                "PUT",
                path(id),
                Map.of(
                    "name",
                    requireNonNullElse(name, before.name()),
                    "email",
                    email != null ? email : Objects.toString(before.email(), ""),
                    "host",
                    requireNonNullElse(host, before.host())),
                "If-Match",
                "\"" + before.revision() + "\"");
    return print(person, () -> tell(List.of(person)));
  }

  @Command(name = "list", description = "List the people, with their addresses and seats.")
  int list() throws IOException {
    JsonNode people = api().getAll("/api/people?", "people");
    return print(people, () -> tell(people));
  }

  @Command(
      name = "invite",
      description =
          "Print a link that signs one browser in as the person. It replaces their unused one. A site with mail sends it too.")
  int invite(
      @Parameters(paramLabel = "ID", arity = "0..1", description = "The person.")
          @Nullable String id,
      @Option(names = "--all", description = "Everybody who is neither signed in nor invited.")
          boolean all,
      @Option(
              names = "--valid-for",
              paramLabel = "LENGTH",
              defaultValue = "7d",
              description = "How long it holds (default: 7d).")
          String validFor)
      throws IOException {
    if (all == (id != null)) throw new BadInputException("name either a person or --all");
    String query = "?seconds=" + secondsIn("--valid-for", validFor);
    if (id == null) {
      Invitations.Round round = new Invitations(api()).ofAllWhoNeedOne(query);
      return print(round.made(), () -> round.words().forEach(console::say));
    }
    ObjectNode invitation = new Invitations(api()).of(checked(id), query);
    return print(
        invitation,
        () -> {
          console.say(invitation.path("link").asText());
          note(
              (invitation.path("mailed").asBoolean()
                      ? "The site is mailing this link to " + id
                      : "Send this link to " + id + " alone")
                  + ". It works once, until "
                  + time(invitation.path("expires").asText())
                  + ".");
        });
  }

  @Command(
      name = "sign-out",
      description = "End all of a person's sessions and tokens, as after a lost phone.")
  int signOut(@Parameters(paramLabel = "ID", description = "The person.") String id)
      throws IOException {
    api().send("DELETE", path(id) + "/sessions", null);
    return print(
        Map.of("person", id, "signedOut", true),
        () ->
            console.say(
                id
                    + " is signed out everywhere, and needs a new link. Their seats' tokens have ended too."));
  }

  @Command(
      name = "erase",
      description = "Remove a person's id, name and address for good, and end their access.")
  int erase(@Parameters(paramLabel = "ID", description = "The person.") String id)
      throws IOException {
    List<Caller.Seat> seats = ApiClient.read(api().get(path(id)), PersonDescription.class).seats();
    api().send("DELETE", path(id), null);
    return print(
        Map.of("person", id, "erased", true, "seats", seats),
        () -> {
          console.say(
              id
                  + " is erased. Your backup holds their name until you run 'turnlog backup' on it again.");
          if (!seats.isEmpty()) console.say("Nobody holds these seats now: " + spell(seats));
        });
  }

  private void tell(Iterable<JsonNode> people) throws IOException {
    List<List<String>> rows = new ArrayList<>();
    for (JsonNode json : people) {
      PersonDescription person = ApiClient.read(json, PersonDescription.class);
      rows.add(
          List.of(
              person.person(),
              person.name(),
              Objects.toString(person.email(), ""),
              person.invitedUntil() == null ? "" : time(person.invitedUntil()),
              spell(person.seats()),
              person.host() ? "host" : ""));
    }
    table(
        "There is nobody yet. 'turnlog person add' adds a person.",
        List.of("Person", "Name", "Address", "Invited until", "Seats", "Role"),
        rows);
  }

  private static String spell(List<Caller.Seat> seats) {
    return seats.stream().map(Caller.Seat::holder).collect(joining(" "));
  }

  private static String path(String id) {
    return "/api/people/" + checked(id);
  }

  private static String checked(String id) {
    if (!GameId.isValid(id))
      throw new BadInputException(Text.quote(id) + ": a person's id must be " + GameId.RULE);
    return id;
  }
}
