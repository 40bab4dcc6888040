package dev.turnlog.projections.dwarfs;

import dev.turnlog.processor.dwarfs.ComputerPlayer;
import dev.turnlog.processor.dwarfs.OrderSheet;
import dev.turnlog.processor.dwarfs.SheetInMail;
import dev.turnlog.processor.site.RefusedException;
import dev.turnlog.projections.pages.Form;
import dev.turnlog.projections.pages.OrderBox;
import dev.turnlog.projections.pages.RulesetPages;
import dev.turnlog.projections.pages.SeatPage;
import dev.turnlog.projections.store.GameView;
import dev.turnlog.schemas.Entry;
import dev.turnlog.schemas.Limits;
import dev.turnlog.schemas.Text;
import dev.turnlog.schemas.dwarfs.Dwarfs;
import dev.turnlog.schemas.dwarfs.DwarfsEvent;
import dev.turnlog.schemas.dwarfs.SheetAccepted;
import dev.turnlog.schemas.dwarfs.SheetRejected;
import dev.turnlog.schemas.dwarfs.TurnReport;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A kingdom's page, and the last look at a sheet before it is sent. */
public record DwarfsPages() implements RulesetPages {
  @Override
  public String ruleset() {
    return Dwarfs.RULESET;
  }

  @Override
  public Optional<String> howItEnded(GameView view) {
    List<TurnReport> reports = view.opening().all(TurnReport.class);
    long fallen = reports.stream().filter(report -> KingdomPage.dwarfsIn(report) == 0).count();
    int turn = reports.get(0).turn();
    return Optional.of(
        fallen == 0
            ? "Both kingdoms lasted all " + Text.count(turn, "turn") + ", so the points decided."
            : (fallen == 1
                    ? "A kingdom lost its last dwarf"
                    : "Both kingdoms lost their last dwarfs")
                + " in turn "
                + turn
                + ".");
  }

  @Override
  public Page seatPage(SeatPage seat) {
    return new Page("dwarfs/seat", KingdomPage.of(seat));
  }

  @Override
  public String commandIn(Form form) {
    return SheetInMail.withPlainHead(SheetForm.sheetIn(form));
  }

  /** A sheet that is accepted may complete the turn, and then it is too late to mend a line. */
  @Override
  public Optional<OrderBox> review(GameView view, int player, String sheet, Form form) {
    TurnReport report =
        DwarfsPresenter.viewOf(view.opening(), player)
            .orElseThrow(() -> RefusedException.notFound("player " + player));
    if (sheet.length() > Limits.COMMAND_CHARS)
      return Optional.of(
          OrderBox.keeping(
              sheet, "a sheet may have " + Limits.COMMAND_CHARS + " characters at most"));
    Optional<String> gap = SheetForm.gapIn(form);
    if (gap.isPresent()) return gap.map(why -> OrderBox.keeping(sheet, why));
    Optional<Entry> inForce =
        view.openCommandsOf(player).filter(SeatPage::counts).reduce((earlier, later) -> later);
    if (form.has("replaces")
        && inForce
            .filter(
                entry ->
                    entry.sequence() != form.number("replaces")
                        && !SeatPage.textOf(entry).equals(sheet))
            .isPresent())
      return Optional.of(
          OrderBox.keeping(
              sheet,
              "another sheet has come in since this page was loaded; look at it, and send again to replace it"));
    if (form.has("suggest"))
      return Optional.of(
          OrderBox.keeping(
              SheetForm.with(sheet, SheetForm.forIdle(sheet, ComputerPlayer.orders(report))), ""));
    DwarfsEvent answer = OrderSheet.read(sheet, report);
    if (answer instanceof SheetRejected rejected)
      return Optional.of(OrderBox.keeping(sheet, Answers.advice(rejected)));
    SheetAccepted accepted = (SheetAccepted) answer;
    List<String> problems =
        Stream.of(
                accepted.skipped().stream().map(DwarfsPresenter::words).toList(),
                OutsideLines.in(sheet),
                SheetConflicts.in(accepted, report),
                SheetCosts.in(accepted, report))
            .flatMap(List::stream)
            .toList();
    if (problems.isEmpty() || form.has("anyway"))
      return form.has("add") ? Optional.of(OrderBox.keeping(sheet, "")) : Optional.empty();
    return Optional.of(
        new OrderBox(
            sheet,
            Text.count(problems.size(), "line") + " of your sheet would not work",
            problems,
            true));
  }

  @Override
  public String carriedOver(String sheet, int openTurn) {
    return SheetForm.forTurn(sheet, openTurn);
  }
}
