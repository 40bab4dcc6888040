@import dev.turnlog.schemas.site.GameDescription
@param GameDescription game
<span class="badge ${Formats.status(game)}">${Formats.status(game)}</span>
