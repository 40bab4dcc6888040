package dev.turnlog.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A reader of Server-Sent Events. Heartbeats are left out, but their ids count. */
public final class Feed implements AutoCloseable {
  public record Told(String id, String name, JsonNode data) {
    /** Such as "state PAUSED" or "score 2". */
    public String brief() {
      return switch (name) {
        case "state" -> "state " + data.get("state").asText();
        case "score", "vote" -> name + " " + data.get("turn");
        case "seats" -> "seats " + data.findValuesAsText("name");
        case "result" -> "result " + data.findValuesAsText("name");
        default -> name;
      };
    }
  }

  private final Stream<String> body;
  private final BlockingQueue<Told> events = new LinkedBlockingQueue<>();
  private volatile String lastId;

  public Feed(Http client, String path, String... headers) throws Exception {
    HttpResponse<Stream<String>> response =
        Http.CLIENT.send(
            client.as(null).request("GET", path, null, headers).build(),
            HttpResponse.BodyHandlers.ofLines());
    assertThat(response.statusCode()).isEqualTo(200);
    assertThat(response.headers().firstValue("Content-Type")).contains("text/event-stream");
    body = response.body();
    Thread reader = new Thread(this::read);
    reader.setDaemon(true);
    reader.start();
  }

  public Told next() throws InterruptedException {
    Told next = events.poll(2, TimeUnit.MINUTES);
    assertThat(next).as("an event").isNotNull();
    return next;
  }

  /** Up to and with the first event whose brief is this. */
  public List<Told> until(String brief) throws InterruptedException {
    List<Told> told = new ArrayList<>(List.of(next()));
    while (!told.get(told.size() - 1).brief().equals(brief)) told.add(next());
    return told;
  }

  /** What a browser would send as Last-Event-ID. */
  public String awaitId() throws Exception {
    Eventually.holds("the feed has sent an id", () -> lastId != null);
    return lastId;
  }

  @Override
  public void close() {
    body.close();
  }

  private void read() {
    Map<String, String> fields = new HashMap<>();
    try {
      for (Iterator<String> lines = body.iterator(); lines.hasNext(); ) {
        String[] field = lines.next().split(": ?", 2);
        if (field.length == 2) {
          fields.put(field[0], field[1]);
          continue;
        }
        String name = fields.getOrDefault("event", "message");
        if (fields.containsKey("id")) lastId = fields.get("id");
        if (!name.equals("heartbeat"))
          events.add(new Told(fields.get("id"), name, Http.JSON.readTree(fields.get("data"))));
        fields.clear();
      }
    } catch (IOException | UncheckedIOException ended) {
      // Whoever waits for a further event fails.
    }
  }
}
