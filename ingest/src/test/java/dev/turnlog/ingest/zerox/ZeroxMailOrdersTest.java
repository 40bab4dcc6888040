package dev.turnlog.ingest.zerox;

import static org.assertj.core.api.Assertions.assertThat;

import dev.turnlog.ingest.mail.MailOrders;
import org.junit.jupiter.api.Test;

class ZeroxMailOrdersTest {
  @Test
  void actionsAreToldFromSentences() {
    MailOrders.Found found =
        new ZeroxMailOrders()
            .in("Wait for me\n2: split 1 -1\nMove_to 1 0 if free else too slow\nwait");

    assertThat(found.commands())
        .containsExactly("2: split 1 -1", "Move_to 1 0 if free else too slow", "wait");
  }
}
