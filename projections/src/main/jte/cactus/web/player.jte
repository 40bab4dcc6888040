@import dev.turnlog.schemas.site.GameDescription
@import dev.turnlog.projections.pages.Formats
@import dev.turnlog.projections.pages.Visitor
@param Visitor visitor
@param CactusPlayerPage page
@param GameDescription game
!{var scored = page.scored();}
!{String name = scored == null ? game.nameOf(page.player()) : Formats.name(game, page.player(), scored.report().empire());}
@template.pages.layout(visitor = visitor, title = name, body = @`
<h1><span class="dot ${Formats.colour(page.player())}"></span>${name} @template.pages.status(game)</h1>
@if(scored == null)
  <p class="muted">No turn of <a href="/games/${page.game().game()}">${game.heading()}</a> has been scored yet.</p>
  @if(!game.over())@template.cactus.web.orders(visitor, page)@endif
@else
  !{var report = scored.report();}
  !{String files = "/api" + page.path() + "/reports/" + report.turn();}
  <p class="muted">
    <a href="/games/${report.game()}">${game.heading()}</a> after turn ${report.turn()}
    @if(scored.earlier() != null) · <a href="?turn=${scored.earlier()}">earlier</a>@endif
    @if(scored.later() != null) · <a href="?turn=${scored.later()}">later</a>@endif
  </p>
  @if(report.status() == null)
    <p class="card muted">This player was not active in that turn, and got no status report.</p>
  @else
    !{var status = report.status();}
    <dl class="figures">
      <div class="card"><dt>Score</dt><dd><span id="score">${status.score()}</span> <small class="${status.change() < 0 ? "bad" : "good"}">${Formats.signed(status.change())}</small></dd></div>
      <div class="card"><dt>Rank</dt><dd>${status.rank()}</dd></div>
      <div class="card"><dt>Owned / built</dt><dd>${status.owned()} / ${status.built()}</dd></div>
      <div class="card"><dt>Vote</dt><dd>${status.votesYes() ? "End" : "Play on"}</dd></div>
    </dl>
  @endif
  <div class="columns">
    <section class="card">
      <h2>Star map</h2>
      @template.cactus.web.starMap(scored.map())
    </section>
    <div>
      @if(!game.over())@template.cactus.web.orders(visitor, page)@endif
      <section class="card">
        <h2>Cactuses and stumps</h2>
        @if(report.cactuses().isEmpty())<p class="muted">None yet.</p>@endif
        <ul class="chips" id="cactuses">
          @for(var site : report.cactuses())
            !{String kind = site.holding().name().toLowerCase(java.util.Locale.ROOT);}
            <li title="${kind}"><span class="dot ${kind.equals("cactus") ? "" : "square"} ${kind}"></span>${site.name()}</li>
          @endfor
        </ul>
      </section>
    </div>
  </div>
  <section class="card">
    <h2>Ledger of turn ${report.turn()}</h2>
    @template.pages.ledger(scored.ledger())
  </section>
  <section class="card">
    <h2>Planet advice</h2>
    @template.cactus.web.advice(scored.advice())
  </section>
  <section class="card">
    <h2>Messages and files</h2>
    <details>
      <summary>${report.messages().size()} messages</summary>
      <div class="tiles">
        @for(var message : report.messages())<pre>${String.join("\n", message)}</pre>@endfor
      </div>
    </details>
    <p><a href="${files}/util.dat">util${report.player()}.dat</a> · <a href="${files}/randmax.ini">randmax.ini</a> · <a href="/api${page.path()}/ledger">the whole ledger as JSON</a></p>
    @if(report.proof() != null)<p class="muted">Keep this proof to hold the host to its history: <code>${report.proof()}</code></p>@endif
  </section>
@endif
`)
