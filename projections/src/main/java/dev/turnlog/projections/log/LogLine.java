package dev.turnlog.projections.log;

import dev.turnlog.projections.Presenter;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a journal in words.
 *
 * @param player whose command or correction it is; otherwise null
 * @param details what it means for single players
 * @param voidedBy the rehost that has voided it; null if it counts
 */
public record LogLine(
    long entry,
    int turn,
    Kind kind,
    @Nullable Integer player,
    String text,
    List<Presenter.Detail> details,
    @Nullable Long voidedBy,
    String hash) {
  /** What an entry is. One on which the rules failed is a suspension, whatever its input. */
  public enum Kind {
    CREATION,
    COMMAND,
    CLOSE,
    REHOST,
    CORRECTION,
    ADOPTION,
    SUSPENSION,
    RESUMPTION,
    OTHER
  }

  /** What is about one player, which every close is; empty if nothing is. */
  public Optional<LogLine> about(int seat) {
    List<Presenter.Detail> own =
        details.stream().filter(detail -> detail.player() == seat).toList();
    return (player == null ? own.isEmpty() && kind != Kind.REHOST : player != seat)
        ? Optional.empty()
        : Optional.of(with(own));
  }

  /** Empty unless it is of one of the kinds. A close counts for the commands that came with it. */
  public Optional<LogLine> ofKind(Set<Kind> kinds) {
    if (kinds.contains(kind)) return Optional.of(this);
    List<Presenter.Detail> commands = details.stream().filter(Presenter.Detail::command).toList();
    return kinds.contains(Kind.COMMAND) && !commands.isEmpty()
        ? Optional.of(with(commands))
        : Optional.empty();
  }

  private LogLine with(List<Presenter.Detail> kept) {
    return new LogLine(entry, turn, kind, player, text, kept, voidedBy, hash);
  }
}
