@import dev.turnlog.schemas.site.GameDescription
@param GameDescription game
@if(!Results.isIn(game))
  <p data-live="deadline">Turn ${game.openTurn()} is open: @template.pages.timeLeft(game)</p>
  <p id="awaited" aria-live="polite">${Names.waitingFor(game)}</p>
@endif
