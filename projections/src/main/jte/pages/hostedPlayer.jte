@import dev.turnlog.schemas.site.GameDescription
@param Visitor visitor
@param PlayerPages.Hosted page
@param GameDescription game
@template.pages.layout(visitor = visitor, title = game.nameOf(page.player()), body = @`
<h1><span class="dot ${Formats.colour(page.player())}"></span>${game.nameOf(page.player())} @template.pages.status(game)</h1>
<p class="muted"><a href="/games/${game.game()}">${game.heading()}</a> · ${game.ruleset()} · ${page.ledger().score()} points</p>
<section class="card">
  <h2>Report</h2>
  <pre id="report">${String.join("\n", page.view().lines())}</pre>
</section>
@if(!game.over())
  <section class="card" id="orders">
    <h2>Orders for turn ${game.openTurn()}${Formats.deadline(game)}</h2>
    @template.pages.awaited(game)
    @if(page.sent().size() < page.view().sent().size())<p class="muted">The last ${page.sent().size()} of ${page.view().sent().size()} commands:</p>@endif
    @for(var sent : page.sent())
      <pre class="sent">${sent.text() + "\n\n" + String.join("\n", sent.answer())}</pre>
    @endfor
    @if(game.ordersComplete())<p class="good">All orders are in. <a href="/games/${game.game()}/players/${page.player()}">See what came of them.</a></p>@endif
    @if(visitor.mayPlay(game.game(), page.player()))
      <form method="post" action="/games/${game.game()}/players/${page.player()}">
        @template.pages.commandFields(visitor, game.openTurn())
        <textarea name="text" rows="6" aria-label="Orders" spellcheck="false" autocapitalize="off" required></textarea>
        <p><button>Send</button></p>
      </form>
    @endif
    <details><summary>How to write orders</summary><pre>${String.join("\n", page.view().help())}</pre></details>
  </section>
@endif
<section class="card">
  <h2>Ledger</h2>
  @if(page.lines().size() < page.ledger().lines().size())
    <p class="muted">The last ${page.lines().size()} lines of <a href="/api/games/${game.game()}/players/${page.player()}/ledger">the whole ledger</a>:</p>
  @endif
  @template.pages.ledger(page.lines())
</section>
`)
