package dev.turnlog.deploy.cli.site;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.turnlog.ingest.site.TokenActs;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.GameId;
import dev.turnlog.schemas.site.Caller;
import java.io.IOException;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "List a site's tokens, and give auditors and host programs theirs.")
public final class TokenCommand extends SiteCommand {
  @Command(
      name = "list",
      description =
          "List the tokens that work, but for the host's own. The site keeps only their hashes.")
  int list() throws IOException {
    return printList(
        api().get("/api/tokens"),
        "No token is issued.",
        List.of("Holder", "Role", "Issued", "SHA-256 starts", "Until", "Games"),
        token ->
            List.of(
                token.path("holder").asText(),
                token.path("role").asText(),
                time(token.path("issued").asText()),
                token.path("fingerprint").asText(),
                token.hasNonNull("expires") ? time(token.path("expires").asText()) : "",
                token.path("games").valueStream().map(JsonNode::asText).collect(joining(" "))));
  }

  @Command(
      name = "auditor",
      description = "Print a new token that reads journals and reports, and changes nothing.")
  int auditor(
      @Parameters(paramLabel = "NAME", description = "The auditor.") String name,
      @Option(
              names = "--game",
              paramLabel = "ID",
              split = ",",
              description = "A game that it opens; may be repeated (default: all).")
          @Nullable List<String> games,
      @Option(
              names = "--valid-for",
              paramLabel = "LENGTH",
              description = "How long it holds, such as 14d (default: until it is revoked).")
          @Nullable String validFor,
      @Option(names = "--revoke", description = "End the auditor's token, and make no new one.")
          boolean revoke)
      throws IOException {
    Caller auditor = TokenActs.auditor(name, List.of());
    if (revoke && (games != null || validFor != null))
      throw new BadInputException(
          "--revoke ends the whole token, and takes neither --game nor --valid-for");
    StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
    if (games != null)
      query.add("game=" + games.stream().map(GameId::checked).collect(joining(",")));
    if (validFor != null) query.add("seconds=" + secondsIn("--valid-for", validFor));
    return issueOrRevoke("/api/auditors/" + name + "/token" + query, auditor, revoke);
  }

  @Command(
      name = "scorer",
      description =
          "Print a new token for a host program, which creates cactus games and scores their turns.")
  int scorer(
      @Parameters(paramLabel = "NAME", description = "The host program or its machine.")
          String name,
      @Option(names = "--revoke", description = "End the scorer's token, and make no new one.")
          boolean revoke)
      throws IOException {
    Caller scorer = TokenActs.scorer(name);
    return issueOrRevoke("/api/scorers/" + name + "/token", scorer, revoke);
  }
}
