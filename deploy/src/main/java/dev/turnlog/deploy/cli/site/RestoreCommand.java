package dev.turnlog.deploy.cli.site;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.turnlog.deploy.backup.BackupFolder;
import dev.turnlog.deploy.backup.RestoreRun;
import dev.turnlog.schemas.Text;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description =
        "Bring a backup into an empty site, and declare that to its players. If it is cut off, run it again.")
public final class RestoreCommand extends SiteCommand {
  @Parameters(paramLabel = "DIR", description = "A folder that 'turnlog backup' has written.")
  private Path folder;

  @Option(
      names = "--keep-access",
      description =
          "For a planned move, from a backup of the old site's last moment: let its tokens, sessions, invitations and named hosts go on.")
  private boolean keepAccess;

  @Override
  public Integer call() throws IOException {
    RestoreRun.Result result =
        new RestoreRun(api(), journals(), new BackupFolder(folder), keepAccess, console).run();
    Invitations.Round invitations =
        keepAccess ? Invitations.Round.NONE : new Invitations(api()).ofAllWhoNeedOne("");
    ObjectNode json = new ObjectMapper().valueToTree(result);
    json.putArray("invitations").addAll(invitations.made());
    return print(
        json,
        () -> {
          console.say(
              "Restored %s and %s from the backup of %s; %s new."
                  .formatted(
                      Text.count(result.games(), "game"),
                      Text.count(result.people(), "person", "people"),
                      time(result.taken()),
                      Text.count(
                          result.newEntries(), "journal entry was", "journal entries were")));
          if (keepAccess) return;
          console.say(
              "The backup's tokens, sessions and invitations no longer work, since some may have been ended after it. Make any later substitutions and erasures again, and give programs new tokens.");
          console.say(
              "A game's time waits until its seats are back in, or you say 'turnlog game start'.");
          if (!result.formerHosts().isEmpty())
            console.say(
                "These are no longer hosts, until you say 'turnlog person set ID --host': "
                    + String.join(", ", result.formerHosts()));
          if (result.people() > 0) invitations.words().forEach(console::say);
        });
  }
}
