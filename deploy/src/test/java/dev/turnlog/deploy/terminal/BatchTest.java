package dev.turnlog.deploy.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchTest {
  private static final PrintWriter NOWHERE = new PrintWriter(Writer.nullWriter());
  private static final List<Integer> ITEMS = IntStream.range(0, 100).boxed().toList();
  private final Batch batch = new Batch(new Console(NOWHERE, NOWHERE, Map.of(), false), "", 2);

  @Test
  void resultsComeInTheItemsOrderThoughTheFirstEndsLast() throws IOException {
    CountDownLatch others = new CountDownLatch(ITEMS.size() - 1);

    List<Integer> results =
        batch.run(
            ITEMS,
            item -> {
              if (item == 0) others.await();
              else others.countDown();
              return item;
            });

    assertThat(results).isEqualTo(ITEMS);
  }

  @Test
  void afterAFailureNothingMoreBeginsAndTheEarliestIsThrown() {
    Set<Integer> begun = ConcurrentHashMap.newKeySet();
    CountDownLatch second = new CountDownLatch(1);

    assertThatThrownBy(
            () ->
                batch.run(
                    ITEMS,
                    item -> {
                      begun.add(item);
                      if (item == 0) second.await();
                      second.countDown();
                      throw new IOException("item " + item);
                    }))
        .isInstanceOf(IOException.class)
        .hasMessage("item 0");
    assertThat(begun).containsExactlyInAnyOrder(0, 1);
  }
}
