@import dev.turnlog.schemas.Text
@import java.util.Locale
@param Visitor visitor
@param RankingPages.Table page
@template.pages.layout(visitor = visitor, title = "Rankings: " + Names.ofRuleset(page.ruleset()), body = @`
<h1>Rankings</h1>
<nav class="row" aria-label="Rulesets">
  @for(String ruleset : page.rulesets())
    <a class="button${ruleset.equals(page.ruleset()) ? "" : " quiet"}" href="/rankings/${ruleset}" aria-current="${ruleset.equals(page.ruleset()) ? "page" : "false"}">${Names.ofRuleset(ruleset)}</a>
  @endfor
</nav>
<section class="card">
  <h2>${Names.ofRuleset(page.ruleset())}, after ${Text.count(page.games(), "finished game")}</h2>
  @if(page.people().isEmpty())
    <p class="muted">Nobody is ranked here. A person is, once they hold a seat at the end of a game.</p>
  @else
    <table id="ranking">
      <thead><tr><th class="num" aria-label="Rank">#</th><th>Player</th><th class="num">Rating</th><th class="num">Games won</th><th class="num">Best</th></tr></thead>
      <tbody>
      @for(var line : page.people())
        <tr>
          <td class="num muted">${line.rank()}</td>
          <td>${line.name()}</td>
          <td class="num score">${String.format(Locale.ROOT, "%.1f", line.rating())}</td>
          <td class="num">${line.won()} of ${line.played()}</td>
          <td class="num">${line.best()}</td>
        </tr>
      @endfor
      </tbody>
    </table>
  @endif
</section>
@if(page.next() != null)<p><a class="button quiet" rel="next" href="/rankings/${page.ruleset()}?after=${page.next()}">More players</a></p>@endif
<p class="muted">Everybody starts at 0. A rating rises most with places ahead of strong players, and a little with each game, as the site grows surer of it.
  A game counts for whoever holds the seat at its end. Computer players are opponents, and are not ranked.
  A game for one player moves no rating, so the best score decides there.</p>
`)
