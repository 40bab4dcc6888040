package dev.turnlog.ingest.mail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.schemas.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Random orders in random layouts, over up to three levels of quoted mail. */
class ReplyLayoutsTest {
  private static final int SEEDS = Integer.getInteger("layouts.seeds", 60);

  /** How much the site knows of what is quoted. */
  enum Memory {
    ALL,
    ALL_BUT_IN_REPLY_TO,
    LETTER,
    NOTHING
  }

  static Stream<Arguments> cases() {
    return Stream.of(MailedGame.values())
        .flatMap(game -> Stream.of(Memory.values()).map(memory -> Arguments.of(game, memory)));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void noQuotedOrderIsPlayedAndNoNewOneIsLostWithoutAWord(MailedGame game, Memory memory) {
    String letter = game.letter();

    for (int seed = 0; seed < SEEDS; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      MailProgram.Body body = new MailProgram.Body(letter, null);
      List<Correspondence.Sent> sent = new ArrayList<>();
      for (int level = 0; level < 3; level++) {
        MailProgram program = new MailProgram(random);
        List<String> orders = level > 0 && random.nextInt(5) == 0 ? List.of() : game.orders(random);
        body = program.reply(body, level == 0, orders);
        MailedGame.Outcome outcome =
            game.read(
                body.texts(),
                memory == Memory.NOTHING ? List.of() : List.of(letter),
                sent,
                parentOf(level, memory));
        String what =
            "seed %s, level %s, %s, new %s:%n%s%nplayed %s%n%s"
                .formatted(
                    seed,
                    level,
                    program,
                    orders,
                    body.plain(),
                    outcome.commands(),
                    outcome.answer());

        List<String> played = withoutHead(outcome.commands().stream().flatMap(String::lines));
        List<String> meant = withoutHead(orders.stream());
        if (!played.isEmpty()) assertThat(meant).as(what).containsSubsequence(played);
        for (String order : meant)
          if (!played.contains(order))
            assertThat(outcome.answer()).as(what).contains(Text.quote(order));
        if (!played.isEmpty() && game != MailedGame.CACTUS)
          assertThat(played).as(what).isEqualTo(meant);
        if (program.place == MailProgram.Place.TOP) assertThat(played).as(what).isEqualTo(meant);

        sent.replaceAll(mail -> new Correspondence.Sent(mail.words(), true, false));
        if (memory == Memory.ALL || memory == Memory.ALL_BUT_IN_REPLY_TO)
          outcome
              .words()
              .forEach(
                  words -> sent.add(new Correspondence.Sent(words, true, memory == Memory.ALL)));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void noRunOfWordsFromTheSitesOwnMailIsACommand(MailedGame game) {
    List<String> words = List.of(game.letter().split("\\s+", 0));
    for (int from = 0; from < words.size(); from++)
      for (int to = from + 1; to <= Math.min(words.size(), from + 12); to++) {
        String fragment = String.join(" ", words.subList(from, to));
        // Of a sheet, which has no effect without its end.
        if (game == MailedGame.DWARFS) assertThat(fragment).doesNotMatch("(?i)end ?commands\\.?");
        else
          assertThat(game.reader.lookOf(fragment)).as(fragment).isNotEqualTo(MailOrders.Look.ORDER);
      }
  }

  private static Correspondence.Parent parentOf(int level, Memory memory) {
    if (memory == Memory.ALL_BUT_IN_REPLY_TO) return Correspondence.Parent.NOTHING;
    if (level == 0 && memory != Memory.NOTHING) return Correspondence.Parent.LETTER;
    return memory == Memory.ALL ? Correspondence.Parent.KNOWN_MAIL : Correspondence.Parent.UNKNOWN;
  }

  private static List<String> withoutHead(Stream<String> lines) {
    return lines.filter(line -> !line.matches("Player .*|Turn .*|StartCommands")).toList();
  }
}
