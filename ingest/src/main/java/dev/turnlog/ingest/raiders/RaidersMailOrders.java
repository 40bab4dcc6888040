package dev.turnlog.ingest.raiders;

import dev.turnlog.ingest.mail.MailOrders;
import dev.turnlog.schemas.BadInputException;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.raiders.Raiders;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commander's orders. They make one command, which the rules take or refuse whole. */
public final class RaidersMailOrders implements MailOrders {
  private static final String SHIP = "(?:s|defender-)\\d{1,3}";
  private static final Pattern RUN = Pattern.compile("r(?: \\d{1,9})?");

  /** What follows the ships is for the rules to judge, if it is as short as a target or a place. */
  private static final Pattern ORDER =
      Pattern.compile(
          RUN + "|wt(?: " + SHIP + ")*+|(?:at|mv|vs)(?: " + SHIP + ")++(?: \\S++){0,2}");

  private static final Pattern GAP = Pattern.compile("[ ,()]+");

  /** With the letters that are typed for 0 and 1. */
  private static final Pattern VESSEL =
      Pattern.compile("(?:[sec]\\d++){1,9}|\\d++[sec]|(?:defender|raider)-?\\w{1,2}|e[ol]");

  private static final Pattern WORD = Pattern.compile("[\\p{L}\\d][\\p{L}\\d-]*+");

  /** No sentence begins so. */
  private static final Pattern NO_WORD =
      Pattern.compile("(?:mv|wt)\\w?|(?:at|mv|vs|wt)[sec]\\d.*|r\\d+");

  private static final Pattern VERB = Pattern.compile("at+|vs|r+|run|attack|move|wait|hold|tw|w");
  private static final Pattern NUMBER = Pattern.compile("\\d++h?|hours?");

  @Override
  public String ruleset() {
    return Raiders.RULESET;
  }

  @Override
  public Look lookOf(String line) {
    List<String> orders = ordersIn(line).map(RaidersMailOrders::plain).toList();
    if (!orders.isEmpty() && orders.stream().allMatch(ORDER.asMatchPredicate())) return Look.ORDER;
    return orders.stream().anyMatch(RaidersMailOrders::isNearlyAnOrder) ? Look.GARBLED : Look.PROSE;
  }

  @Override
  public boolean isAllOrNothing() {
    return true;
  }

  @Override
  public Found in(String text) {
    Found lines = MailOrders.lines(text, line -> lookOf(line) == Look.ORDER);
    List<String> orders = lines.commands().stream().flatMap(RaidersMailOrders::ordersIn).toList();
    if (orders.size() > Raiders.ORDERS_PER_COMMAND)
      throw new BadInputException(
          "a mail may hold " + Raiders.ORDERS_PER_COMMAND + " orders at most");
    // The rules would play it before the run, which is hardly what was meant.
    for (int i = 1; i < orders.size(); i++)
      if (RUN.matcher(plain(orders.get(i - 1))).matches())
        throw new BadInputException(
            Text.quote(orders.get(i))
                + " comes after the order that runs the turn; send it first, or in the next turn");
    return lines.as(List.of(String.join("\n", orders)));
  }

  private static Stream<String> ordersIn(String line) {
    return Stream.of(line.split(";", 0))
        .map(order -> MailOrders.withoutFullStop(order.strip()))
        .filter(order -> !order.isEmpty());
  }

  private static String plain(String order) {
    return GAP.matcher(order.toLowerCase(Locale.ROOT)).replaceAll(" ").strip();
  }

  /** It has little but verbs, vessels and numbers. A sentence that mentions a ship has more. */
  private static boolean isNearlyAnOrder(String text) {
    List<String> words = WORD.matcher(text).results().map(MatchResult::group).toList();
    if (words.isEmpty()) return false;
    if (NO_WORD.matcher(words.get(0)).matches()) return true;
    long vessels = words.stream().filter(VESSEL.asMatchPredicate()).count();
    long others = words.size() - vessels - words.stream().filter(NUMBER.asMatchPredicate()).count();
    boolean verb = VERB.matcher(words.get(0)).matches();
    if (verb) return vessels > 0 || others == 1;
    // "London E1" ends a signature, and "ta e1" or "mvoe s0 3 4" is a slip.
    boolean slip = words.get(0).length() <= 2 || words.size() - others - vessels > 0;
    return vessels > 1 ? others <= 3 : vessels == 1 && others <= 2 && slip;
  }
}
