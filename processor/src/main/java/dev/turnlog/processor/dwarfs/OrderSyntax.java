package dev.turnlog.processor.dwarfs;

import dev.turnlog.schemas.dwarfs.ArmOrder;
import dev.turnlog.schemas.dwarfs.Dwarfs;
import dev.turnlog.schemas.dwarfs.DwarfsOrder;
import dev.turnlog.schemas.dwarfs.Errand;
import dev.turnlog.schemas.dwarfs.FortifyOrder;
import dev.turnlog.schemas.dwarfs.HarvestOrder;
import dev.turnlog.schemas.dwarfs.LineFault;
import dev.turnlog.schemas.dwarfs.MoveOrder;
import dev.turnlog.schemas.dwarfs.Nameable;
import dev.turnlog.schemas.dwarfs.Purpose;
import dev.turnlog.schemas.dwarfs.RecruitOrder;
import dev.turnlog.schemas.dwarfs.RenameOrder;
import dev.turnlog.schemas.dwarfs.Resource;
import dev.turnlog.schemas.dwarfs.SendDwarfOrder;
import dev.turnlog.schemas.dwarfs.SendPartyOrder;
import dev.turnlog.schemas.dwarfs.Supplies;
import java.util.List;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The forms of an order. */
final class OrderSyntax {
  private static final int MAX_DIGITS = 6;
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

  /** In a form, {@code #} stands for digits and {@code $} for a quoted name. */
  private record Form(Pattern pattern, Function<MatchResult, DwarfsOrder> meaning) {
    Form(String form, Function<MatchResult, DwarfsOrder> meaning) {
      this(
          Pattern.compile(
              form.replace("#", "(\\d++)").replace("$", "\"([^\"]*+)\""), Pattern.CASE_INSENSITIVE),
          meaning);
    }
  }

  private static final List<Form> FORMS =
      List.of(
          new Form("N$", m -> rename(Nameable.CHARACTER, "", m.group(1))),
          new Form("T$", m -> rename(Nameable.TITLE, "", m.group(1))),
          new Form("E$", m -> rename(Nameable.EMPIRE, "", m.group(1))),
          new Form("P#N$", m -> rename(Nameable.PLATOON, m.group(1), m.group(2))),
          new Form("D#N$", m -> rename(Nameable.DWARF, String.valueOf(number(m, 1)), m.group(2))),
          new Form("P#J#P#", m -> new SendPartyOrder(m.group(1), count(m, 2), join(m.group(3)))),
          new Form("P#K#P#", m -> new SendPartyOrder(m.group(1), count(m, 2), attack(m.group(3)))),
          new Form("P#C#([FIG])#P#", m -> new SendPartyOrder(m.group(1), count(m, 2), carry(m, 3))),
          new Form("D#JP?#", m -> new SendDwarfOrder(number(m, 1), join(m.group(2)))),
          new Form("D#KP?#", m -> new SendDwarfOrder(number(m, 1), attack(m.group(2)))),
          new Form("D#C([FIG])#P#", m -> new SendDwarfOrder(number(m, 1), carry(m, 2))),
          new Form("P#MC?#", m -> new MoveOrder(m.group(1), number(m, 2))),
          new Form("P#([FIG])#", m -> new HarvestOrder(m.group(1), resource(m, 2), count(m, 3))),
          new Form("P#A#", m -> new ArmOrder(m.group(1), count(m, 2))),
          new Form("P#B", m -> new FortifyOrder(m.group(1))),
          new Form("P#R#", m -> new RecruitOrder(m.group(1), count(m, 2))));

  private OrderSyntax() {}

  /** Takes a line without its comment. Throws {@link BadLine} if it has no form. */
  static DwarfsOrder parse(String line) {
    for (Form form : FORMS) {
      Matcher matcher = form.pattern().matcher(line);
      if (matcher.matches()) return form.meaning().apply(matcher);
    }
    String unquoted = QUOTED.matcher(line).replaceAll("");
    BadLine.unless(!unquoted.contains("\""), LineFault.UNCLOSED_QUOTE);
    BadLine.unless(!unquoted.contains(" "), LineFault.SPACE_OUTSIDE_QUOTES);
    throw new BadLine(LineFault.UNKNOWN_ORDER);
  }

  static boolean fits(String line) {
    try {
      parse(line);
      return true;
    } catch (BadLine none) {
      return false;
    }
  }

  private static RenameOrder rename(Nameable subject, String id, String quoted) {
    String name = quoted.trim();
    BadLine.unless(!name.isEmpty() && name.length() <= Dwarfs.NAME_CHARS, LineFault.BAD_NAME);
    return new RenameOrder(subject, id, name);
  }

  private static Errand join(String target) {
    return new Errand(Purpose.JOIN, target, Amounts.NOTHING);
  }

  private static Errand attack(String target) {
    return new Errand(Purpose.ATTACK, target, Amounts.NOTHING);
  }

  /** From three groups in a row: resource, amount and target. */
  private static Errand carry(MatchResult match, int first) {
    Supplies cargo = Amounts.only(resource(match, first), count(match, first + 1));
    return new Errand(Purpose.JOIN, match.group(first + 2), cargo);
  }

  private static Resource resource(MatchResult match, int group) {
    return switch (match.group(group)) {
      case "F", "f" -> Resource.FOOD;
      case "I", "i" -> Resource.IRON;
      default -> Resource.GOLD;
    };
  }

  private static int count(MatchResult match, int group) {
    int count = number(match, group);
    BadLine.unless(count > 0, LineFault.BAD_NUMBER);
    return count;
  }

  private static int number(MatchResult match, int group) {
    BadLine.unless(match.group(group).length() <= MAX_DIGITS, LineFault.BAD_NUMBER);
    return Integer.parseInt(match.group(group));
  }
}
