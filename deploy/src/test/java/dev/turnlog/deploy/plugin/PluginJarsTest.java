package dev.turnlog.deploy.plugin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.deploy.Cli;
import dev.turnlog.deploy.dwarfs.DwarfsGame;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import org.example.undercut.Faulty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginJarsTest {
  @TempDir Path root;
  private Path plugins;

  @BeforeEach
  void makeFolder() throws IOException {
    plugins = Files.createDirectory(root.resolve("plugins"));
  }

  @Test
  void eachBadJarIsRefusedByNameAndTheGoodOneIsTaken() throws Exception {
    byte[] whole = Files.readAllBytes(ExampleJar.write(plugins.resolve("undercut.jar")));
    Files.write(plugins.resolve("undercut2.jar"), whole);
    Files.write(plugins.resolve("._undercut.jar"), new byte[4]);
    Files.writeString(plugins.resolve("README.txt"), "no jar");
    Files.write(plugins.resolve("cut.jar"), Arrays.copyOf(whole, whole.length / 2));
    whole[whole.length / 2] ^= 0x55;
    Files.write(plugins.resolve("flipped.jar"), whole);
    Files.createFile(plugins.resolve("empty.jar"));
    Files.createDirectory(plugins.resolve("folder.jar"));
    String main = "org/example/undercut/Undercut.class";
    spoil("library", files -> files.remove(ExampleJar.SERVICE));
    spoil("classless", files -> files.remove(main));
    spoil("partial", files -> files.remove("org/example/undercut/UndercutPresenter.class"));
    spoil("future", files -> files.get(main)[7] = 99);
    spoil("thawed", files -> files.remove(ExampleJar.FROZEN));
    spoil("borrowed", ExampleJar.naming(DwarfsGame.class));
    spoil("dwarfs", ExampleJar.replacing("\0\bundercut", "\0\6dwarfs"));
    spoil("eager", ExampleJar.naming(Faulty.ReadsTheRulebookAsItLoads.class));
    spoil("nameless", ExampleJar.naming(Faulty.HasNoTitle.class));

    Cli listed = ExampleJar.run(plugins, "", "plugins");

    assertThat(listed.status()).isEqualTo(2);
    assertThat(listed.out().replace(plugins + File.separator, ""))
        .contains(
            "undercut     rules 1, undercut.jar",
            "zerox        rules 3, built in",
            "undercut2.jar is refused: the name undercut is taken (undercut.jar)",
            "dwarfs.jar is refused: the name dwarfs is taken (built in)",
            "cut.jar is refused: it cannot be read as a jar",
            "flipped.jar is refused: it cannot be read as a jar",
            "empty.jar is refused: it cannot be read as a jar",
            "folder.jar is refused: it cannot be read as a jar",
            "library.jar is refused: it has no META-INF/services/",
            "classless.jar is refused: its code fails",
            "partial.jar is refused: its code fails",
            "future.jar is refused: it was compiled for a newer Java",
            "thawed.jar is refused: its records are not those frozen in " + ExampleJar.FROZEN,
            "borrowed.jar is refused: its META-INF/services/",
            "eager.jar is refused: its code fails",
            "games cannot be read while one is loaded",
            "nameless.jar is refused: its code fails")
        .doesNotContain("._undercut", "README", "\tat ");
  }

  @Test
  void aFolderThatIsNotThereIsNamedAndStopsNoOtherGame() throws Exception {
    Cli audit =
        ExampleJar.run(
            root.resolve("plugin"), "", "audit", "src/test/resources/golden/raiders-1.avro");
    assertThat(audit.succeeds().out())
        .contains("no plug-ins are read from " + root.resolve("plugin"), "OK");
  }

  @Test
  void aPluginIsPlayedAtTheTerminalAndItsJournalNamesIt() throws Exception {
    ExampleJar.write(plugins.resolve("undercut.jar"));
    Path journal = root.resolve("duel.avro");
    assertThat(
            ExampleJar.run(
                    plugins,
                    "help\nsix\n4\n",
                    "play",
                    "undercut",
                    "--set",
                    "Rounds=2",
                    "--journal",
                    journal)
                .succeeds()
                .out())
        .containsSubsequence("quit leaves", "That is no pick.", "Send a number", "You picked 4.")
        .doesNotContain("over");
    assertThat(
            ExampleJar.run(plugins, "1\n", "play", "undercut", "--journal", journal)
                .succeeds()
                .out())
        .containsSubsequence("You picked 1.", "The game is over.");
    assertThat(ExampleJar.run(plugins, "", "audit", journal).succeeds().out())
        .contains("OK", "8 entries up to turn 2");

    Cli.run("audit", journal).failsWith(2, "needs the plug-in 'undercut'");
    Cli.run("explain", journal, "--player", 1).failsWith(2, "needs the plug-in 'undercut'");
  }

  private void spoil(String name, Consumer<Map<String, byte[]>> change) throws IOException {
    ExampleJar.write(plugins.resolve(name + ".jar"), change);
  }
}
