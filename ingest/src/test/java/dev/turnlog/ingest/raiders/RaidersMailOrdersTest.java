package dev.turnlog.ingest.raiders;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.ingest.mail.MailOrders;
import org.junit.jupiter.api.Test;

class RaidersMailOrdersTest {
  @Test
  void ordersAreToldFromSentencesAndInitials() {
    MailOrders.Found found =
        new RaidersMailOrders()
            .in("At home this week\nAt s0 e0\nmv Valiant 3 4; wt\nat last it works!\nr\nR");

    assertThat(found.commands()).containsExactly("At s0 e0", "mv Valiant 3 4; wt", "r");
    assertThat(found.ignored()).containsExactly("At home this week", "at last it works!", "R");
  }
}
