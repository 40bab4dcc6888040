@param Visitor visitor
@param PeoplePages.Details page
!{var person = page.person();}
!{String path = PeoplePages.pathOf(person.id());}
@template.pages.layout(visitor = visitor, title = person.name(), body = @`
<h1>${person.name()} <span class="badge">${page.access().words()}</span></h1>
<p class="muted">Id ${person.id()} · <a href="/host/people">All people</a></p>
@template.pages.feedback(page.form(), page.error())
<div class="columns">
  <section class="card">
    <h2>Details</h2>
    <form class="row" id="details" method="post" action="${path}">
      @template.pages.csrf(visitor)
      <input type="hidden" name="revision" value="${person.revision()}">
      @template.pages.personFields(page.form().textOr("name", person.name()), page.form().textOr("email", java.util.Objects.toString(person.details().email(), "")))
      <label class="check"><input type="checkbox" name="host" checked="${page.form().has("revision") ? page.form().has("host") : page.host()}"> A host, who may do everything and read every secret</label>
      <button class="quiet">Save</button>
    </form>
    @if(page.mailOff())<p class="warn">They have switched the site's mail off.</p>@endif
    <p class="muted">An invitation signs one device in. From there, they can add others themselves.</p>
    @template.pages.inviteButton(visitor, person.id(), page.access(), path)
    <details>
      <summary>They have lost a device</summary>
      <form method="post" action="${path}/signout">
        @template.pages.csrf(visitor)
        <p class="muted">They will need a new link on every device, and their seats' tokens end too.</p>
        <button class="quiet bad">Sign them out everywhere</button>
      </form>
    </details>
    <p><a class="bad" href="${path}/erase">Erase this person…</a></p>
  </section>
  <section class="card">
    <h2>Seats</h2>
    @if(page.held().seats().isEmpty())<p class="muted">None. Seats are given out on a game's page.</p>@endif
    <ul class="lines">
      @for(var seat : page.held().seats())
        <li><a href="${ManagePage.pathOf(seat.game().game())}">${seat.game().heading()}</a>, seat ${seat.player()} @template.pages.status(seat.game())</li>
      @endfor
    </ul>
    @template.pages.earlierSeats(page.held(), path)
  </section>
</div>
`)
