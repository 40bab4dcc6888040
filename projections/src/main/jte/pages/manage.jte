@import java.time.Instant
@param Visitor visitor
@param ManagePage page
!{var game = page.game();}
!{var form = page.form();}
@template.pages.layout(visitor = visitor, title = "Manage " + game.heading(), body = @`
@template.pages.watch(page.path("manage"), page.path("pulse"), page.pulse(), page.error().isEmpty())
<h1>${game.heading()} @template.pages.status(game)</h1>
<p class="muted">${Names.ofRuleset(game.ruleset())}, rules version ${game.rulesVersion()} · id ${game.game()} · <a href="/games/${game.game()}">Standings</a> · <a href="${page.path("audit")}">Audit and journal</a></p>
@template.pages.feedback(form, page.error())
@if(Results.isIn(game))<p class="notice" id="result"><b>${game.over() ? "The game is over." : "A condition for the end holds; finish the game to confirm it."}</b> ${page.result()}</p>@endif
@if(game.suspended() && !game.over())<div class="notice bad"><b>The game is suspended.</b> @template.pages.resume(visitor, game, page.fault())</div>@endif
@template.pages.clockNotes(game)
<div class="columns">
  <div>@template.pages.manageSeats(visitor, page)</div>
  @if(!game.over())<div>@template.pages.manageTurn(visitor, page)</div>@endif
</div>
<div class="columns">
  @template.pages.manageScores(page)
  <div>
    <section class="card">
      <h2>Title</h2>
      <form id="title" method="post" action="${page.path("title")}">
        @template.pages.csrf(visitor)
        <input type="hidden" name="revision" value="${game.revision()}">
        <div class="row">
          <input class="grow" name="title" aria-label="Title" maxlength="120" value="${form.textOr("title", game.title())}">
          <button class="quiet">Save</button>
        </div>
        <label class="check"><input type="checkbox" name="anonymous" checked="${game.anonymous()}"> Hide the players' names until it is finished</label>
      </form>
    </section>
    <section class="card" id="end">
      <h2>The end</h2>
      <div class="row">
        @if(!game.over())
          <a class="button quiet" href="${page.path("ask/finish")}">Finish…</a>
        @elseif(game.state().equals("archived"))
          @template.pages.stateButton(visitor, page, "finished", "Take out of the archive")
        @else
          @template.pages.stateButton(visitor, page, "archived", "Archive")
        @endif
        <a class="button quiet bad" href="${page.path("ask/delete")}">Delete…</a>
      </div>
      <p class="muted">A finished game can be archived, which takes it off the site's lists. Its players keep it among theirs.</p>
    </section>
  </div>
</div>
<section class="card">
  <h2>Record</h2>
  <p>${game.journalTerms()}</p>
  <p class="row" id="journal">
    @if(!game.journal().equals("players"))<a class="button quiet" href="${page.path("ask/journal")}?to=players">Open it to the players only…</a>@endif
    @if(!game.journal().equals("everybody"))<a class="button quiet" href="${page.path("ask/journal")}?to=everybody">Open it to everybody…</a>@endif
  </p>
  @if(game.hosted() && page.creation() != null)<p>Options: ${page.options().isEmpty() ? "the defaults" : String.join(", ", page.options())}</p>@endif
  <details>
    <summary>Who has changed what</summary>
    <ul class="lines">
      @for(var line : page.history())<li><span class="muted">@template.pages.time(Instant.parse(line.at())) · ${line.by()}</span> ${line.what()}</li>@endfor
    </ul>
  </details>
</section>
`)
