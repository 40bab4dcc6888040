@import dev.turnlog.schemas.site.GameDescription
@param Visitor visitor
@param GameDescription game
@param String cause
<p>The rules failed on entry ${game.sequence()}, which had no effect: <code>${cause}</code></p>
<form method="post" action="/games/${game.game()}/resume">
  @template.pages.csrf(visitor)
  <input type="hidden" name="sequence" value="${game.sequence()}">
  <button class="small">Resume</button>
</form>
