@param Visitor visitor
@param HostPages.Overview page
@template.pages.layout(visitor = visitor, title = "Host", body = @`
<h1>Host</h1>
<div class="columns">
  <section class="card">
    <h2>Suspended games</h2>
    @if(page.suspended().isEmpty())<p class="muted">None. A game is suspended if its rules fail on an input.</p>@endif
    @for(var game : page.suspended())
      <form class="row" method="post" action="/games/${game.game()}/resume">
        <input type="hidden" name="csrf" value="${visitor.csrf()}">
        <input type="hidden" name="sequence" value="${game.sequence()}">
        <span class="grow"><a href="/games/${game.game()}">${game.game()}</a> since entry ${game.sequence()}</span>
        <button>Resume</button>
      </form>
    @endfor
  </section>
  <section class="card">
    <h2>Give a seat a token</h2>
    <form class="row" id="issue" method="post" action="/host/token">
      <input type="hidden" name="csrf" value="${visitor.csrf()}">
      <input name="game" aria-label="Game" placeholder="Game" required>
      <input name="player" aria-label="Player" placeholder="Player" type="number" min="1" required>
      <button>Issue</button>
    </form>
  </section>
</div>
<section class="card">
  <h2>Games</h2>
  <div class="scroll">
    <table>
      <thead><tr><th>Game</th><th>Ruleset</th><th class="num">Open turn</th><th>Status</th><th>Audit</th><th></th></tr></thead>
      <tbody>
      @for(var game : page.games().games())
        <tr>
          <td><a href="/games/${game.game()}">${game.heading()}</a></td>
          <td>${game.ruleset()}</td>
          <td class="num">${game.openTurn()}</td>
          <td>@template.pages.status(game)</td>
          <td class="wide"><a class="audit" href="/api/games/${game.game()}/audit">check</a></td>
          <td><a href="/api/games/${game.game()}/journal">journal</a></td>
        </tr>
      @endfor
      </tbody>
    </table>
  </div>
  @if(page.games().next() != null)<p><a href="/host?after=${page.games().next()}">More games</a></p>@endif
</section>
<section class="card">
  <h2>Dead letters</h2>
  @if(page.deadLetters().isEmpty())
    <p class="muted">None. Records that no game can take end up here.</p>
  @else
    <div class="scroll">
      <table id="dead-letters">
        <thead><tr><th>Origin</th><th>Defect</th><th>Detail</th></tr></thead>
        <tbody>
        @for(var letter : page.deadLetters())
          <tr><td><code>${letter.topic()}-${letter.partition()}${"@"}${letter.offset()}</code></td><td>${letter.defect()}</td><td class="wide">${letter.detail()}</td></tr>
        @endfor
        </tbody>
      </table>
    </div>
  @endif
</section>
<script src="/static/audit.js"></script>
`)
