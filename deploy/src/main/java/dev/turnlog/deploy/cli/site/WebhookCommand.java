package dev.turnlog.deploy.cli.site;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.site.WebhookDescription;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Have a site send its public events to a chat or another service.")
public final class WebhookCommand extends SiteCommand {
  @Command(
      name = "add",
      description =
          "Send the events from now on to a URL, and print the secret that they are signed with.")
  int add(
      @Parameters(
              index = "0",
              paramLabel = "NAME",
              description = "What to call it. One of that name is changed.")
          String name,
      @Parameters(index = "1", paramLabel = "URL", description = "Where to post them.") String url,
      @Option(
              names = "--type",
              split = ",",
              paramLabel = "TYPE",
              description = "Only these of turn, score, vote, state, seats and result.")
          @Nullable List<String> types,
      @Option(names = "--game", split = ",", paramLabel = "ID", description = "Only these games.")
          @Nullable List<String> games,
      @Option(
              names = "--discord",
              description = "Post short messages in words, to a Discord channel's webhook.")
          boolean discord)
      throws IOException {
    JsonNode added =
        api()
            .send(
                "PUT",
                pathOf(name),
                Map.of(
                    "url",
                    url,
                    "types",
                    requireNonNullElse(types, List.of()),
                    "games",
                    requireNonNullElse(games, List.of()),
                    "discord",
                    discord));
    String gets =
        "Webhook " + name + " gets " + api().webhook(added.path("webhook")).events() + ".";
    return print(
        added,
        () -> {
          console.say(discord ? gets : added.path("secret").asText());
          if (!discord) note(gets + " Its receiver checks their signatures with this secret.");
        });
  }

  @Command(name = "list", description = "List the webhooks, and say why any fails.")
  int list() throws IOException {
    JsonNode all = api().get("/api/webhooks");
    List<List<String>> rows = new ArrayList<>();
    for (JsonNode json : all) {
      WebhookDescription hook = api().webhook(json);
      String since = hook.failingSince() == null ? "" : " since " + time(hook.failingSince());
      rows.add(
          List.of(
              hook.name(),
              hook.site(),
              hook.events(),
              hook.state() + since + (hook.needsAttention() ? ": " + hook.fault() : "")));
    }
    return print(
        all,
        () ->
            table(
                "There is no webhook. 'turnlog webhook add' makes one.",
                List.of("Name", "Goes to", "Gets", "State"),
                rows));
  }

  @Command(name = "retry", description = "Try a failing or stopped webhook again at once.")
  int retry(@Parameters(paramLabel = "NAME", description = "The webhook.") String name)
      throws IOException {
    return print(
        api().send("POST", pathOf(name) + "/retry", null),
        () ->
            console.say(
                "Webhook "
                    + name
                    + " is being tried. 'turnlog webhook list' shows how that went."));
  }

  @Command(name = "remove", description = "Remove a webhook. What it has not been sent is dropped.")
  int remove(@Parameters(paramLabel = "NAME", description = "The webhook.") String name)
      throws IOException {
    api().send("DELETE", pathOf(name), null);
    return print(
        Map.of("name", name, "removed", true),
        () -> console.say("Webhook " + name + " is removed."));
  }

  /** The name is not repeated, since it is the URL if the two were swapped. */
  private static String pathOf(String name) {
    if (!GameId.isValid(name))
      throw new BadInputException("a webhook's name must be " + GameId.RULE);
    return "/api/webhooks/" + name;
  }
}
