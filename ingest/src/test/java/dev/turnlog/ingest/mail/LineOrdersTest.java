package dev.turnlog.ingest.mail;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.schemas.mail.QuoteMarks;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineOrdersTest {
  private static final Pattern ORDER = Pattern.compile("build \\d+");
  private static final String REPORT =
      QuoteMarks.START + "\nbuild 7\n-- \n" + QuoteMarks.END + "\n";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "build 1\nbuild 2",
        "build 1\nbuild 2\n\nVon: Ann <ann@example.org>\nBetreff: orders\n\nbuild 7\n" + REPORT,
        "\uFEFF build\u00a01 \r\n\r\nbuild  2\r\n",
        "build 1\nbuild 2\n\nOn Monday, games@example.org wrote:\n> build 7",
        "build 1\n> build 7\nbuild 2\n-- \nbuild 8",
        "build 1\nbuild 2\n-- \nAnn\n\n-----Original Message-----\nSent: Monday\n" + REPORT,
        "-----Original Message-----\nSubject: your turn\n" + REPORT + "build 1\nbuild 2",
        "build 1\nbuild 2\n" + QuoteMarks.START + "\nbuild 7"
      })
  void onlyThePlayersOwnLinesCount(String text) {
    MailOrders.Found found = MailOrders.lines(text, ORDER);

    assertThat(found.commands()).containsExactly("build 1", "build 2");
    assertThat(found.ignored()).isEmpty();
  }
}
