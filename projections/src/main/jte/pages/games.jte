@import dev.turnlog.projections.query.GameDescriptions
@param Visitor visitor
@param GameDescriptions.Page page
@template.pages.layout(visitor = visitor, title = "Games", body = @`
<h1>Games</h1>
@if(page.games().isEmpty())
  <p class="card muted">There are no games yet. <code>turnlog game create</code> makes one, and so does the first run of <code>turnlog host --server</code>.</p>
@endif
<div class="tiles">
  @for(var game : page.games())
    <a class="card tile" href="/games/${game.game()}">
      <h2>${game.heading()} @template.pages.status(game)</h2>
      <p class="muted">${game.ruleset()} · ${game.scores() == null ? "no turn scored yet" : "after turn " + game.scores().turn()}</p>
      @if(game.scores() != null && game.scores().standings().stream().filter(standing -> standing.rank() == 1).count() == 1)
        !{var best = game.scores().standings().get(0);}
        <p><span class="dot ${Formats.colour(best.player())}"></span>${game.nameOf(best.player())} leads with <b>${best.total()}</b></p>
      @endif
    </a>
  @endfor
</div>
@if(page.next() != null)<p><a href="/?after=${page.next()}">More games</a></p>@endif
`)
