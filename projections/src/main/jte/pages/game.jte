@param Visitor visitor
@param GamePage page
!{var game = page.game();}
@template.pages.layout(visitor = visitor, title = game.heading(), body = @`
<h1>${game.heading()} @template.pages.status(game)</h1>
<p class="muted">${game.ruleset()}, rules version ${game.rulesVersion()} @if(!game.over()) · turn ${game.openTurn()} is open${Formats.deadline(game)}@endif</p>
@template.pages.awaited(game)
@if(visitor.isHost() && page.isClosable())
  <form class="row" id="close" method="post" action="/games/${game.game()}/close">
    <input type="hidden" name="csrf" value="${visitor.csrf()}">
    <input type="hidden" name="turn" value="${game.openTurn()}">
    <button>Close turn ${game.openTurn()} now</button>
  </form>
@endif
@if(page.rows().isEmpty())
  <p class="card muted">No turn has been scored yet.</p>
@else
  <div class="columns">
    <section class="card">
      <h2>Standings after turn ${game.scores().turn()}</h2>
      <table id="standings">
        <thead><tr><th class="num">Rank</th><th>Player</th><th class="num">Score</th><th class="num">Change</th></tr></thead>
        <tbody>
        @for(var row : page.rows())
          !{var standing = row.standing();}
          <tr data-player="${standing.player()}">
            <td class="num muted">${standing.rank()}</td>
            <td>
              <span class="dot ${Formats.colour(standing.player())}"></span>
              @if(visitor.mayRead(game.game(), standing.player()))
                <a href="/games/${game.game()}/players/${standing.player()}">${row.name()}</a>
              @else
                ${row.name()}
              @endif
            </td>
            <td class="num score">${standing.total()}</td>
            <td class="num ${standing.change() < 0 ? "bad" : "good"}">${Formats.signed(standing.change())}</td>
          </tr>
        @endfor
        </tbody>
      </table>
    </section>
    <section class="card">
      <h2>Score by turn</h2>
      @template.pages.chart(page.chart(), game)
    </section>
  </div>
  <div class="columns">
    @for(var goal : page.goals())
      <section class="card">
        <h2>${goal.title()}</h2>
        <progress value="${Math.max(0, goal.reached())}" max="${Math.max(1, goal.needed())}" aria-label="${goal.title()}"></progress>
        <p class="muted">${goal.caption()}</p>
      </section>
    @endfor
  </div>
@endif
`)
