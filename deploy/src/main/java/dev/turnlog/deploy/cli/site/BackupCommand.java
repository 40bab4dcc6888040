package dev.turnlog.deploy.cli.site;

import dev.turnlog.deploy.backup.BackupFolder;
import dev.turnlog.deploy.backup.BackupRun;
import dev.turnlog.schemas.Text;
import java.io.IOException;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Save a whole site to a folder. Run again, it fetches only what is new.")
public final class BackupCommand extends SiteCommand {
  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "DIR",
      description = "The folder: a new one, or this site's earlier backup.")
  private Path output;

  @Override
  public Integer call() throws IOException {
    BackupRun.Result result = new BackupRun(api(), new BackupFolder(output), console).run();
    return print(
        result,
        () ->
            console.say(
                "Backed up %s and %s to %s; fetched %s and %s. The backup does not hold the signing key: keep a copy of that file yourself."
                    .formatted(
                        Text.count(result.games(), "game"),
                        Text.count(result.people(), "person", "people"),
                        output,
                        Text.count(result.newEntries(), "journal entry", "journal entries"),
                        Text.count(
                            result.newSiteEntries(),
                            "change to the site",
                            "changes to the site"))));
  }
}
