package dev.turnlog.projections.feed;

import io.micronaut.http.HttpStatus;
import io.micronaut.http.exceptions.HttpStatusException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Shares a node's open feeds out, so that no client can take them all, least of all the host's. */
final class FeedSlots {
  private static final int PER_NODE = 1000;
  private static final int PER_CLIENT = 200;

  private final Map<String, Integer> byClient = new HashMap<>();
  private int limited;
  private int trusted;

  /** {@code client} is empty for the host and auditors, who have as many slots again. */
  synchronized void requireRoom(Optional<String> client) {
    if ((client.isPresent() ? limited : trusted) >= PER_NODE)
      throw new HttpStatusException(
          HttpStatus.SERVICE_UNAVAILABLE, "this node has " + PER_NODE + " feeds open");
    if (client.map(byClient::get).orElse(0) >= PER_CLIENT)
      throw new HttpStatusException(
          HttpStatus.TOO_MANY_REQUESTS,
          "one client may have " + PER_CLIENT + " feeds open; an auditor's token opens more");
  }

  /** {@code change} is 1 as a feed opens, and -1 as it ends. */
  synchronized void count(Optional<String> client, int change) {
    if (client.isEmpty()) {
      trusted += change;
      return;
    }
    limited += change;
    if (byClient.merge(client.get(), change, Integer::sum) == 0) byClient.remove(client.get());
  }
}
