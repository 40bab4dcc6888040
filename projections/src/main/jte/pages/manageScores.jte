@param ManagePage page
!{var game = page.game();}
!{var form = page.form();}
@if(page.creation() != null && (game.scores() != null || page.canUpgrade()))
  <section class="card">
    <h2>Put something right</h2>
    @if(page.canUpgrade())
      <p>This game runs under older rules${game.hosted() ? ", which may take no corrections" : ""}. <a href="${page.path("ask/upgrade")}">Upgrade them…</a></p>
    @endif
    @if(game.scores() != null)
      <form id="correct" action="${page.path("ask/correct")}">
        @template.pages.basis(page.basisOf("correct"))
        <div class="row">
          <label class="grow">Correct the score of
            <select name="player" required>
              <option value="">Choose a player</option>
              @for(var seat : game.seats())
                <option value="${seat.player()}" selected="${form.text("player").equals(String.valueOf(seat.player()))}">${Names.of(game, seat.player())}</option>
              @endfor
            </select>
          </label>
          <label class="short">Points, + or − <input name="points" type="number" min="-999999999" max="999999999" value="${form.text("points")}" required></label>
        </div>
        <div class="row">
          <label class="grow">Reason <input name="reason" maxlength="500" value="${form.text("reason")}" required></label>
          <button class="quiet">Correct…</button>
        </div>
        <p class="muted">Everybody sees the turn and the points. The reason is for the player, hosts and auditors, and for whoever may download the journal.</p>
      </form>
    @endif
    @if(page.canRehost())
      <form class="row" id="rehost" action="${page.path("ask/rehost")}">
        @template.pages.basis(page.basisOf("rehost"))
        <label class="grow">Go back, and run this turn again <input name="turn" type="number" min="${page.creation().firstTurn()}" max="${game.openTurn() - 1}" required></label>
        <button class="quiet">Run again…</button>
      </form>
    @endif
  </section>
@endif
