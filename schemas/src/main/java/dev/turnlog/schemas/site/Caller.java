package dev.turnlog.schemas.site;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Whom a token or a session stands for. */
public sealed interface Caller {
  String HOST = "host";
  String SCORER = "scorer";
  String AUDITOR = "auditor";
  String SEAT = "seat";

  /** The attribute of a request's authentication that holds its caller. */
  String ATTRIBUTE = "caller";

  /** Some of the four above, the greatest first. */
  List<String> roles();

  /** The name under which a grant is stored. */
  String holder();

  default boolean actsAsHost() {
    return roles().contains(HOST);
  }

  /** Whether this is the caller's own seat. */
  default boolean holds(String game, int player) {
    return false;
  }

  /** Whether the caller may read every seat's secrets in a game. */
  default boolean oversees(String game) {
    return actsAsHost();
  }

  /** Has the host's token, and may do everything. */
  record Host() implements Caller {
    @Override
    public List<String> roles() {
      return List.of(HOST);
    }

    @Override
    public String holder() {
      return HOST;
    }
  }

  /** A host program. It may create the games that such programs run, and score their turns. */
  record Scorer(String name) implements Caller {
    @Override
    public List<String> roles() {
      return List.of(SCORER);
    }

    @Override
    public String holder() {
      return "+" + name;
    }
  }

  /** May read the journals of some games, or if none are named of all, and change nothing. */
  record Auditor(String name, List<String> games) implements Caller {
    public Auditor(String name) {
      this(name, List.of());
    }

    @Override
    public List<String> roles() {
      return List.of(AUDITOR);
    }

    @Override
    public String holder() {
      return "@" + name;
    }

    @Override
    public boolean oversees(String game) {
      return games.isEmpty() || games.contains(game);
    }
  }

  /** May read one player's reports, and send that player's commands. */
  record Seat(String game, int player) implements Caller {
    public static final Comparator<Seat> ORDER =
        Comparator.comparing(Seat::game).thenComparingInt(Seat::player);

    @Override
    public List<String> roles() {
      return List.of(SEAT);
    }

    @Override
    public String holder() {
      return game + "/" + player;
    }

    @Override
    public boolean holds(String game, int player) {
      return equals(new Seat(game, player));
    }
  }

  /**
   * A person, who may do what each of their seats may, and if they are a host all else too.
   *
   * @param seats in {@link Seat#ORDER}
   */
  record Invitee(String key, String name, List<Seat> seats, boolean host) implements Caller {
    @Override
    public List<String> roles() {
      return host ? List.of(HOST, SEAT) : List.of(SEAT);
    }

    @Override
    public String holder() {
      return holderOf(key);
    }

    @Override
    public boolean holds(String game, int player) {
      return Collections.binarySearch(seats, new Seat(game, player), Seat.ORDER) >= 0;
    }

    public static String holderOf(String key) {
      return "~" + key;
    }

    /** Empty if the holder is no person. */
    public static Optional<String> keyOf(String holder) {
      return holder.startsWith("~") ? Optional.of(holder.substring(1)) : Optional.empty();
    }
  }

  /** The auditor, scorer or seat that a grant names. An auditor's games are in the grant. */
  static Optional<Caller> named(String holder) {
    if (holder.startsWith("@")) return Optional.of(new Auditor(holder.substring(1)));
    if (holder.startsWith("+")) return Optional.of(new Scorer(holder.substring(1)));
    Matcher seat = Pattern.compile("(.+)/(\\d{1,2})").matcher(holder);
    return seat.matches()
        ? Optional.of(new Seat(seat.group(1), Integer.parseInt(seat.group(2))))
        : Optional.empty();
  }
}
