@param Visitor visitor
@param SeatingPages.Seating page
!{var game = page.game();}
!{var seat = page.seat();}
!{String path = "/games/" + game.game() + "/seats/" + seat.player();}
!{String style = seat.taken() ? "danger" : "";}
@template.pages.layout(visitor = visitor, title = "Seat " + seat.player() + " of " + game.heading(), body = @`
<section class="card narrow">
  <h1>${seat.taken() ? "Replace " + Names.of(game, seat.player()) : "Who takes seat " + seat.player()} in ${game.heading()}?</h1>
  @template.pages.feedback(Form.EMPTY, page.error())
  @if(seat.taken())<p class="notice warn">${seat.name()} loses the seat at once, and its token stops working. The substitute sees all its earlier reports.</p>@endif
  @if(page.found().hasMore() || !page.form().text("q").isEmpty())@template.pages.peopleSearch(path, page.form(), page.found())@endif
  @if(!page.found().people().isEmpty())
    <form class="row" id="known" method="post" action="${path}">
      @template.pages.csrf(visitor)
      @template.pages.basis(Basis.of(seat))
      <label class="grow">Somebody whom the site knows
        <select name="person" required>
          <option value="">Choose a person</option>
          @for(var person : page.found().people())<option value="${person.id()}">${person.name()}${game.seats().stream().anyMatch(other -> person.id().equals(other.person())) ? ", who has a seat in this game" : ""}</option>@endfor
        </select>
      </label>
      <button class="${style}" name="holder" value="person">Seat them</button>
    </form>
  @endif
  <h2>A new person</h2>
  <form class="row" id="new" method="post" action="${path}">
    @template.pages.csrf(visitor)
    @template.pages.basis(Basis.of(seat))
    @template.pages.personFields(page.form().text("name"), page.form().text("email"))
    <button class="${style}" name="holder" value="new">Add and seat</button>
  </form>
  <form class="row" id="other" method="post" action="${path}">
    @template.pages.csrf(visitor)
    @template.pages.basis(Basis.of(seat))
    @if(game.hosted() && !seat.computer())<button class="quiet" name="holder" value="computer">Seat a computer</button>@endif
    @if(seat.taken())<button class="quiet" name="holder" value="nobody">Leave it empty</button>@endif
    <a href="${ManagePage.pathOf(game.game())}">Go back</a>
  </form>
  <details>
    <summary>A token, for a program or a terminal</summary>
    <p class="muted">${page.hasToken() ? "The seat has a token, which stops working if you make a new one or revoke it." : "The seat has no token."}</p>
    <form class="row" id="issue" method="post" action="/host/token">
      @template.pages.csrf(visitor)
      @template.pages.basis(Basis.of(seat))
      <input type="hidden" name="game" value="${game.game()}">
      <input type="hidden" name="player" value="${seat.player()}">
      <button class="quiet">Make a new token</button>
      @if(page.hasToken())<button class="quiet bad" name="revoke" value="yes">Revoke it</button>@endif
    </form>
  </details>
</section>
`)
