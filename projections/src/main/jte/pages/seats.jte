@import dev.turnlog.schemas.Text
@param Visitor visitor
@param PersonPages.OwnSeats page
@template.pages.layout(visitor = visitor, title = "Your games", body = @`
@if(page.held().isFirstPage())@template.pages.watch("/me", "/me/pulse", page.pulse(), true)@endif
<h1>${page.held().isFirstPage() ? "Your games" : "Your earlier games"}</h1>
@if(page.held().isFirstPage() && page.held().seats().isEmpty())<p class="card muted">You have no seat yet. ${page.open().isEmpty() ? "No game has an open one just now; your host can give you one." : "Take one in a game below."}</p>@endif
<div class="tiles" id="seats">
  @for(var seat : page.held().seats())
    !{var game = seat.game();}
    !{String path = "/games/" + game.game() + "/players/" + seat.player();}
    <section class="card emblem look-${game.ruleset()} ${seat.isAwaited() ? "due" : ""}">
      <h2><a href="${path}">${game.heading()}</a> @template.pages.status(game)</h2>
      <p class="muted">
        ${Names.ofRuleset(game.ruleset())}, seat ${seat.player()}
        @if(seat.standing().isPresent()) · ${Text.count(seat.standing().get().total(), "point")}${seat.isRanked() ? ", rank " + seat.standing().get().rank() : ""}@endif
      </p>
      @if(Results.isIn(game))
        !{var rated = page.ratedByGame().get(game.game());}
        <p>${Results.sentence(game)} @if(rated != null && rated.change() != 0)Your rating: <b class="${Formats.tone(rated.change())}">${Formats.ratingChange(rated.change())}</b>@endif</p>
      @else
        <p>Turn ${game.openTurn()}: @template.pages.timeLeft(game)</p>
        @if(game.seats().get(seat.player() - 1).hasStandIn())<p class="warn">A computer stands in for you, until you send an order.</p>@endif
        @if(seat.isAwaited())
          <p class="row"><b class="good grow">It is your move.</b> <a class="button" href="${path}" aria-label="Play ${game.heading()}">Play</a></p>
        @else
          <p>${Names.waitingFor(game)}</p>
        @endif
      @endif
      @if(!game.over())
        <details>
          <summary>Play at a terminal, or by a program</summary>
          <form method="post" action="${path}/token">
            @template.pages.csrf(visitor)
            <p class="muted">That takes the seat's token. A new one ends the one that the seat has now.</p>
            <button class="quiet">Make a new token</button>
          </form>
        </details>
      @endif
    </section>
  @endfor
</div>
@template.pages.earlierSeats(page.held(), "/me")
@if(!page.open().isEmpty())
  <h2 class="part">Games with open seats</h2>
  <div class="tiles" id="open-games">@for(var game : page.open())@template.pages.tile(game)@endfor</div>
@endif
<p class="chips">@if(!page.careerPath().isEmpty())<a href="${page.careerPath()}">Your ratings</a>@endif <a href="${DevicePages.PATH}">Your devices</a>@if(!page.mailChoicePath().isEmpty()) <a href="${page.mailChoicePath()}">Switch the site's mail off or on</a>@endif</p>
`)
