@import dev.turnlog.schemas.site.GameDescription
@import java.time.Instant
@param GameDescription game
@if(game.secondsLeft() != null)
  ${Formats.span(1000 * game.secondsLeft())} left once the game goes on
@elseif(game.deadlineEpochMillis() != null)
  !{long left = game.deadlineEpochMillis() - System.currentTimeMillis();}
  <b data-left="${left}">${Formats.span(left)}</b> left, until @template.pages.time(Instant.ofEpochMilli(game.deadlineEpochMillis()))
@elseif(game.hosted())
  no deadline
@else
  it closes when the host's program runs it
@endif
