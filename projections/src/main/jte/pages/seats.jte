@import java.util.List
@param Visitor visitor
@param List<PersonPages.OwnSeat> page
@template.pages.layout(visitor = visitor, title = "Your games", body = @`
<h1>Your games</h1>
@if(page.isEmpty())<p class="card muted">Your host has not given you a seat yet.</p>@endif
<div class="tiles" id="seats">
  @for(var seat : page)
    !{var game = seat.game();}
    !{String path = "/games/" + game.game() + "/players/" + seat.player();}
    <section class="card">
      <h2><a href="${path}">${game.heading()}</a> @template.pages.status(game)</h2>
      <p class="muted">${game.ruleset()}, seat ${seat.player()} @if(!game.over()) · turn ${game.openTurn()}${Formats.deadline(game)}@endif</p>
      @if(seat.isAwaited())<p class="good">It is your move.</p>@endif
      <details>
        <summary>Play at a terminal, or by a program</summary>
        <form method="post" action="${path}/token">
          <input type="hidden" name="csrf" value="${visitor.csrf()}">
          <p><button class="quiet">Make a new token for this seat</button></p>
        </form>
      </details>
    </section>
  @endfor
</div>
`)
