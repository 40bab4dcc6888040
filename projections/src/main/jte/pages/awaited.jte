@import dev.turnlog.schemas.site.GameDescription
@param GameDescription game
@if(game.state().equals("paused"))<p class="muted">The host has paused this game. Orders are taken, and wait until it goes on.</p>@endif
@if(game.awaited() != null && !game.awaited().isEmpty())<p id="awaited">Waiting for ${Formats.names(game, game.awaited())}.</p>@endif
